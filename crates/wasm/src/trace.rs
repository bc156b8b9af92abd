//! The search that can be watched, for the widget's search mode.

use curling_core::Square;
use curling_core::trace::{self, Strategy, Until};
use js_sys::{Array, Error};
use wasm_bindgen::prelude::*;

use crate::{arguments, slice};

/// Each way of moving works for one slice of time, and returns whether it has arrived.
#[wasm_bindgen]
pub struct Trace(trace::Trace);

#[wasm_bindgen]
impl Trace {
    /// `strategy` is an index into the engine's list of them.
    #[wasm_bindgen(constructor)]
    pub fn new(board: &str, limit: &JsValue, strategy: u8) -> Result<Self, Error> {
        let (board, limit) = (arguments::board(board)?, arguments::limit(limit)?);
        let strategy = match strategy {
            0 => Strategy::Plain,
            1 => Strategy::Pruned,
            _ => Strategy::Bounded,
        };
        Ok(Self(trace::Trace::new(&board, limit, strategy)))
    }

    /// Moves to a step, earlier or later. Past the end means the end.
    pub fn seek(&mut self, step: f64) -> bool {
        self.run(Until::Step(step as u64))
    }

    /// Runs until the search backs out of the position that is `depth` throws deep.
    pub fn leave(&mut self, depth: usize) -> bool {
        self.run(Until::Leaving(depth))
    }

    /// Runs to the next throw that reaches the goal.
    #[wasm_bindgen(js_name = findGoal)]
    pub fn find_goal(&mut self) -> bool {
        self.run(Until::Goal)
    }

    /// The search as it stands, which the engine's `momentOf` turns into objects. Serialising
    /// them here would take more of the script's bytes, and more of every frame.
    pub fn numbers(&self) -> Array {
        let now = self.0.now();
        let numbers = Array::new();
        let put = |number: f64| numbers.push(&number.into());
        let put_square = |square: Square| {
            put(square.x.into());
            put(square.y.into());
        };
        put(now.step() as f64);
        put(now.positions() as f64);
        put(now.allowance().into());
        put((now.event() as u8).into());
        for legs in [now.leg().as_slice(), now.stack(), now.best()] {
            put(legs.len() as f64);
            for leg in legs {
                put((leg.direction as u8).into());
                put_square(leg.from);
                put_square(leg.to);
                put(leg.broken.is_some().into());
                if let Some(block) = leg.broken {
                    put_square(block);
                }
            }
        }
        numbers
    }

    /// The lower bound on a square of the board, or `undefined` where there is no route.
    pub fn bound(&self, x: u8, y: u8) -> Option<u32> {
        self.0.bound(Square { x, y })
    }

    fn run(&mut self, until: Until) -> bool {
        let mut arrived = false;
        slice::run(&mut || {
            arrived = self.0.run(until, slice::BUDGET as u32);
            arrived
        });
        arrived
    }
}
