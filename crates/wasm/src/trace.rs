//! The search that can be watched, for the widget's search mode.

use curling_core as core;
use curling_core::trace::{self, Strategy, Until};
use js_sys::Error;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::results::{Direction, Square, send};
use crate::{arguments, slice};

/// What a step did. The core crate's `trace::Event` explains each.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum TraceEvent {
    Start,
    Blocked,
    Fell,
    Goal,
    Broke,
    Limit,
    NoBetter,
    TooFar,
    Restored,
    Done,
}

impl From<trace::Event> for TraceEvent {
    fn from(event: trace::Event) -> Self {
        match event {
            trace::Event::Start => Self::Start,
            trace::Event::Blocked => Self::Blocked,
            trace::Event::Fell => Self::Fell,
            trace::Event::Goal => Self::Goal,
            trace::Event::Broke => Self::Broke,
            trace::Event::Limit => Self::Limit,
            trace::Event::NoBetter => Self::NoBetter,
            trace::Event::TooFar => Self::TooFar,
            trace::Event::Restored => Self::Restored,
            trace::Event::Done => Self::Done,
        }
    }
}

/// A throw that the search has tried.
#[derive(Serialize, Tsify)]
pub struct Leg {
    direction: Direction,
    from: Square,
    to: Square,
    broken: Option<Square>,
}

impl From<&trace::Leg> for Leg {
    fn from(leg: &trace::Leg) -> Self {
        Self {
            direction: leg.direction.into(),
            from: leg.from.into(),
            to: leg.to.into(),
            broken: leg.broken.map(Square::from),
        }
    }
}

/// The search between two steps. `leg` is the throw that the last one tried or took back.
#[derive(Serialize, Tsify)]
pub struct Moment {
    step: f64,
    positions: f64,
    allowance: u32,
    event: TraceEvent,
    leg: Option<Leg>,
    stack: Vec<Leg>,
    best: Vec<Direction>,
}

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

    pub fn now(&self) -> Ts<Moment> {
        let now = self.0.now();
        send(&Moment {
            step: now.step() as f64,
            positions: now.positions() as f64,
            allowance: now.allowance(),
            event: now.event().into(),
            leg: now.leg().as_ref().map(Leg::from),
            stack: now.stack().iter().map(Leg::from).collect(),
            best: now.best().iter().copied().map(Direction::from).collect(),
        })
    }

    /// The lower bound on a square of the board, or `undefined` where there is no route.
    pub fn bound(&self, x: u8, y: u8) -> Option<u32> {
        self.0.bound(core::Square { x, y })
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
