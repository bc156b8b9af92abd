//! The search that can be watched, for the widget's search mode.

use curling_core as core;
use curling_core::trace::{self, Event, Until};
use js_sys::Error;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::results::{Direction, Square, send};
use crate::{arguments, errors, slice};

/// Each way of moving works for one slice of time, and returns whether it has arrived.
#[wasm_bindgen]
pub struct Trace(trace::Trace);

#[wasm_bindgen]
impl Trace {
    /// `order` has each of the letters U D L R once.
    #[wasm_bindgen(constructor)]
    pub fn new(board: &str, limit: &JsValue, strategy: &str, order: &str) -> Result<Self, Error> {
        let (board, limit) = (arguments::board(board)?, arguments::limit(limit)?);
        let strategy = match strategy {
            "plain" => trace::Strategy::Plain,
            "pruned" => trace::Strategy::Pruned,
            _ => trace::Strategy::Bounded,
        };
        let order = trace::Order::from_letters(order.as_bytes())
            .ok_or_else(|| errors::bad_argument("bad order"))?;
        Ok(Self(trace::Trace::new(&board, limit, strategy, order)))
    }

    /// A second search at the same step, which moves by itself.
    pub fn copy(&self) -> Self {
        Self(self.0.clone())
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
    pub fn win(&mut self) -> bool {
        self.run(Until::Goal)
    }

    /// The search as it stands, with its tree from at most `levels` throws above the stone.
    pub fn moment(&self, levels: usize) -> Ts<Moment> {
        let now = self.0.now();
        let moves = |legs: &[trace::Leg]| legs.iter().map(Move::from).collect();
        let top = now.stack().len().saturating_sub(levels) as u32;
        send(&Moment {
            step: now.step() as f64,
            positions: now.positions() as f64,
            allowance: now.allowance(),
            event: now.event().into(),
            last: now.leg().as_ref().map(Move::from),
            stack: moves(now.stack()),
            best: moves(now.best()),
            branches: now.branches(top).iter().map(Branch::from).collect(),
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

/// The search between two steps.
#[derive(Serialize, Tsify)]
pub struct Moment {
    step: f64,
    positions: f64,
    /// The most throws that this round of the bounded search allows.
    allowance: u32,
    event: TraceEvent,
    /// The throw that the last step tried or took back.
    last: Option<Move>,
    stack: Vec<Move>,
    /// Empty until a route is found.
    best: Vec<Move>,
    branches: Vec<Branch>,
}

/// What a step did. The core crate's `Event` explains each.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum TraceEvent {
    Start,
    Blocked,
    Fell,
    Goal,
    NotShorter,
    Broke,
    Limit,
    NoBetter,
    TooFar,
    Restored,
    Done,
}

impl From<Event> for TraceEvent {
    fn from(event: Event) -> Self {
        match event {
            Event::Start => Self::Start,
            Event::Blocked => Self::Blocked,
            Event::Fell => Self::Fell,
            Event::Goal => Self::Goal,
            Event::NotShorter => Self::NotShorter,
            Event::Broke => Self::Broke,
            Event::Limit => Self::Limit,
            Event::NoBetter => Self::NoBetter,
            Event::TooFar => Self::TooFar,
            Event::Restored => Self::Restored,
            Event::Done => Self::Done,
        }
    }
}

/// A throw and the way it was aimed. A blocked one ends where it began.
#[derive(Serialize, Tsify)]
pub struct Move {
    direction: Direction,
    #[tsify(type = "Throw['outcome']")]
    outcome: &'static str,
    from: Square,
    to: Square,
    #[tsify(optional)]
    broken: Option<Square>,
}

impl From<&trace::Leg> for Move {
    fn from(leg: &trace::Leg) -> Self {
        Self {
            direction: leg.direction.into(),
            outcome: match leg.event {
                Event::Blocked => "blocked",
                Event::Fell => "fell",
                Event::Broke => "stopped",
                _ => "goal",
            },
            from: leg.from.into(),
            to: leg.to.into(),
            broken: leg.broken.map(Square::from),
        }
    }
}

/// A node of the search's tree. The core crate's `Branch` explains the fields.
#[derive(Serialize, Tsify)]
pub struct Branch {
    depth: u32,
    direction: Option<Direction>,
    event: TraceEvent,
    step: f64,
    end: Option<f64>,
    positions: f64,
    best: Option<u32>,
}

impl From<&trace::Branch> for Branch {
    fn from(branch: &trace::Branch) -> Self {
        Self {
            depth: branch.depth,
            direction: branch.direction.map(Direction::from),
            event: branch.event.into(),
            step: branch.step as f64,
            end: branch.end.map(|step| step as f64),
            positions: branch.positions as f64,
            best: branch.best,
        }
    }
}
