//! The search that can be watched, for the widget's search mode.

use alloc::string::String;

use curling_core::Square;
use curling_core::trace::{self, Branch, Event, Leg, Until, Walk};
use wasm_bindgen::prelude::*;

use crate::plain::{Plain, plain, send};
use crate::{arguments, errors, slice};

/// Each way of moving works for one slice of time, and returns whether it has arrived.
#[wasm_bindgen]
pub struct Trace(trace::Trace);

#[wasm_bindgen]
impl Trace {
    /// `order` has each of the letters U D L R once.
    #[wasm_bindgen(constructor)]
    pub fn new(board: &str, limit: f64, strategy: &str, order: &str) -> Result<Self, JsValue> {
        let (board, limit) = (arguments::board(board)?, arguments::limit(limit));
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
    #[wasm_bindgen(unchecked_return_type = "Moment")]
    pub fn moment(&self, levels: usize) -> JsValue {
        let now = self.0.now();
        send(&Moment(
            now,
            now.stack().len().saturating_sub(levels) as u32,
        ))
    }

    /// The lower bound on a square of the board, or `undefined` where there is no route.
    pub fn bound(&self, x: u8, y: u8) -> Option<u32> {
        self.0.bound(Square { x, y })
    }

    fn run(&mut self, until: Until) -> bool {
        slice::run(&mut || self.0.run(until, slice::BUDGET as u32))
    }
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
    fn write(&self, json: &mut String) {
        name(*self).write(json);
    }
}
