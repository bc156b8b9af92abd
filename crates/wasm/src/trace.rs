//! The search that can be watched, and routes as the widget draws them.

use curling_core::trace::{self, Branch, Event, Leg, Order, Until};
use curling_core::{Direction, Square};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::board::BoardInput;
use crate::errors::{Failure, Result};
use crate::search::read_limit;
use crate::slice;

#[wasm_bindgen]
pub struct Trace(trace::Trace);

/// Where a run stops: at a step, on backing out of the position at a depth, or at the next win.
#[wasm_bindgen]
pub enum Destination {
    Step = "step",
    Leaving = "leaving",
    Goal = "goal",
}

/// When the search cuts a branch off.
#[wasm_bindgen]
pub enum Strategy {
    Plain = "plain",
    Pruned = "pruned",
    Bounded = "bounded",
}

#[wasm_bindgen]
impl Trace {
    #[wasm_bindgen(constructor)]
    pub fn new(board: &BoardInput, limit: f64, strategy: Strategy, order: &str) -> Result<Self> {
        let strategy = match strategy {
            Strategy::Plain => trace::Strategy::Plain,
            Strategy::Pruned => trace::Strategy::Pruned,
            Strategy::Bounded => trace::Strategy::Bounded,
            _ => return Err(Failure::bad_argument("unknown strategy")),
        };
        let order = Order::from_letters(order.as_bytes())
            .ok_or_else(|| Failure::bad_argument("order must have each of U, D, L and R once"))?;
        Ok(Self(trace::Trace::new(
            &board.read()?,
            read_limit(limit),
            strategy,
            order,
        )))
    }

    /// Works for one slice of time, and returns whether it has arrived. The end stops every run.
    pub fn run(&mut self, to: Destination, number: f64) -> Result<bool> {
        let until = match to {
            Destination::Step => Until::Step(number as u64),
            Destination::Leaving => Until::Leaving(number as usize),
            Destination::Goal => Until::Goal,
            _ => return Err(Failure::bad_argument("unknown destination")),
        };
        Ok(slice::run(|| self.0.run(until, slice::BUDGET as u32)))
    }

    /// Gets near to a step at once, from what another trace of the same search remembers.
    pub fn approach(&mut self, step: f64, other: &Self) {
        self.0.approach(step as u64, &other.0);
    }

    /// The search as it stands, with its tree from at most `levels` throws above the stone.
    pub fn moment(&self, levels: usize) -> Result<Ts<Moment>> {
        let walk = self.0.now();
        let top = walk.stack().len().saturating_sub(levels);
        let moment = Moment {
            step: walk.step(),
            positions: walk.positions(),
            allowance: walk.allowance(),
            event: walk.event(),
            last: walk.leg().as_ref().map(Move::from),
            stack: walk.stack().iter().map(Move::from).collect(),
            best: walk.best().iter().map(Move::from).collect(),
            branches: walk.branches(top as u32).to_vec(),
        };
        Ok(moment.into_ts()?)
    }

    /// The lower bound on a square of the board, which is infinite where there is no route.
    pub fn bound(&self, x: u8, y: u8) -> f64 {
        self.0
            .bound(Square { x, y })
            .map_or(f64::INFINITY, f64::from)
    }
}

/// Plays a route in letters, up to the throw that ends the game. One call, since each `step` of a
/// long route would carry a whole board there and back.
#[wasm_bindgen]
pub fn follow(board: &BoardInput, letters: &str) -> Result<Vec<Ts<Move>>> {
    let mut board = board.read()?;
    let mut moves = Vec::new();
    for letter in letters.chars() {
        let direction = Direction::try_from(letter).map_err(Failure::bad_argument)?;
        let leg = Leg::throw(&mut board, direction);
        moves.push(Move::from(&leg).into_ts()?);
        if matches!(leg.event, Event::Fell | Event::Goal) {
            break;
        }
    }
    Ok(moves)
}

/// A search between two steps. The core crate's `Walk` explains the fields.
#[derive(Serialize, Tsify)]
pub struct Moment {
    step: u64,
    positions: u64,
    allowance: u32,
    event: Event,
    last: Option<Move>,
    stack: Vec<Move>,
    best: Vec<Move>,
    branches: Vec<Branch>,
}

/// A throw, without the board that it leaves.
#[derive(Serialize, Tsify)]
pub struct Move {
    direction: Direction,
    #[tsify(type = "Throw['outcome']")]
    outcome: &'static str,
    from: Square,
    to: Square,
    broken: Option<Square>,
}

impl From<&Leg> for Move {
    fn from(leg: &Leg) -> Self {
        Self {
            direction: leg.direction,
            outcome: match leg.event {
                Event::Blocked => "blocked",
                Event::Fell => "fell",
                Event::Goal | Event::NotShorter => "goal",
                _ => "stopped",
            },
            from: leg.from,
            to: leg.to,
            broken: leg.broken,
        }
    }
}
