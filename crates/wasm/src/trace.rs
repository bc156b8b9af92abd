//! The search that can be watched, and routes as the widget draws them.

use alloc::vec::Vec;

use curling_core::trace::{self, Branch, Event, Leg, Until, Walk};
use curling_core::{Direction, Square};
use wasm_bindgen::prelude::*;

use crate::plain::{Json, Plain, plain, send};
use crate::{arguments, errors, slice};

/// When the search cuts a branch off.
#[wasm_bindgen]
pub enum Strategy {
    Plain = "plain",
    Pruned = "pruned",
    Bounded = "bounded",
}

/// Where a run stops: at a step, on backing out of the position at a depth, or at the next win.
#[wasm_bindgen]
pub enum Destination {
    Step = "step",
    Leaving = "leaving",
    Goal = "goal",
}

/// Every method borrows mutably, since each kind of borrow brings its own glue code.
#[wasm_bindgen]
pub struct Trace(trace::Trace);

#[wasm_bindgen]
impl Trace {
    /// `order` has each of the letters U D L R once.
    #[wasm_bindgen(constructor)]
    pub fn new(
        board: &[u8],
        limit: f64,
        strategy: Strategy,
        order: &[u8],
    ) -> Result<Self, JsValue> {
        let (board, limit) = (arguments::board(board)?, arguments::limit(limit));
        let strategy = match strategy {
            Strategy::Plain => trace::Strategy::Plain,
            Strategy::Pruned => trace::Strategy::Pruned,
            _ => trace::Strategy::Bounded,
        };
        let order =
            trace::Order::from_letters(order).ok_or_else(|| errors::bad_argument("bad order"))?;
        Ok(Self(trace::Trace::new(&board, limit, strategy, order)))
    }

    /// Works for one slice of time, and returns whether it has arrived. The end stops every run.
    pub fn run(&mut self, to: Destination, number: f64) -> bool {
        let until = match to {
            Destination::Step => Until::Step(number as u64),
            Destination::Leaving => Until::Leaving(number as usize),
            _ => Until::Goal,
        };
        slice::run(&mut || self.0.run(until, slice::BUDGET as u32))
    }

    /// Gets near to a step at once, from what another trace of the same search remembers.
    pub fn approach(&mut self, step: f64, other: &mut Self) {
        self.0.approach(step as u64, &other.0);
    }

    /// The search as it stands, with its tree from at most `levels` throws above the stone.
    #[wasm_bindgen(unchecked_return_type = "Moment")]
    pub fn moment(&mut self, levels: usize) -> JsValue {
        let now = self.0.now();
        send(&Moment(
            now,
            now.stack().len().saturating_sub(levels) as u32,
        ))
    }

    /// The lower bound on a square of the board, which is infinite where there is no route.
    pub fn bound(&mut self, x: u8, y: u8) -> f64 {
        self.0
            .bound(Square { x, y })
            .map_or(f64::INFINITY, f64::from)
    }
}

/// Plays a route in letters, up to the throw that ends the game. One call, since each `step` of a
/// long route would carry a whole board there and back.
#[wasm_bindgen(unchecked_return_type = "Move[]")]
pub fn follow(board: &[u8], letters: &[u8]) -> Result<JsValue, JsValue> {
    let (mut board, mut legs) = (arguments::board(board)?, Vec::new());
    let named = |&letter| (Direction::ALL.iter()).find(|way| way.letter() == char::from(letter));
    for &direction in letters.iter().map_while(named) {
        let leg = Leg::throw(&mut board, direction);
        legs.push(leg);
        if matches!(leg.event, Event::Fell | Event::Goal) {
            break;
        }
    }
    Ok(send(&legs))
}

/// A walk, and the depth at which its tree is to start. The core crate explains all these fields.
struct Moment<'a>(&'a Walk, u32);

plain!("Moment" for Moment<'_>, |moment| {
    "step": "number" = moment.0.step(),
    "positions": "number" = moment.0.positions(),
    "allowance": "number" = moment.0.allowance(),
    "event": "TraceEvent" = moment.0.event(),
    "last": "Move | undefined" = moment.0.leg(),
    "stack": "Move[]" = moment.0.stack(),
    "best": "Move[]" = moment.0.best(),
    "branches": "Branch[]" = moment.0.branches(moment.1),
});

plain!("Move" for Leg, |leg| {
    "direction": "Direction" = leg.direction,
    "outcome": "Throw['outcome']" = match leg.event {
        Event::Broke => "stopped",
        Event::NotShorter => "goal",
        event => name(event),
    },
    "from": "Square" = leg.from,
    "to": "Square" = leg.to,
    "broken": "Square | undefined" = leg.broken,
});

plain!("Branch" for Branch, |branch| {
    "depth": "number" = branch.depth,
    "direction": "Direction | undefined" = branch.direction,
    "event": "TraceEvent" = branch.event,
    "step": "number" = branch.step,
    "end": "number | undefined" = branch.end,
    "positions": "number" = branch.positions,
    "best": "number | undefined" = branch.best,
});

#[wasm_bindgen(typescript_custom_section)]
const EVENT: &str = r#"export type TraceEvent = "start" | "blocked" | "fell" | "goal" | "notShorter"
  | "broke" | "limit" | "noBetter" | "tooFar" | "restored" | "done";"#;

fn name(event: Event) -> &'static str {
    match event {
        Event::Start => "start",
        Event::Blocked => "blocked",
        Event::Fell => "fell",
        Event::Goal => "goal",
        Event::NotShorter => "notShorter",
        Event::Broke => "broke",
        Event::Limit => "limit",
        Event::NoBetter => "noBetter",
        Event::TooFar => "tooFar",
        Event::Restored => "restored",
        Event::Done => "done",
    }
}

impl Plain for Event {
    fn write(&self, json: &mut Json) {
        name(*self).write(json);
    }
}
