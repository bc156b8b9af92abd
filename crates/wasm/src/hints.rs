//! The editor's hints: what if, why not, and what would mend a board.

use curling_core as core;
use js_sys::Error;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::results::{Square, send};
use crate::{arguments, slice};

#[derive(Serialize, Tsify)]
pub struct Change {
    x: u8,
    y: u8,
    /// 0 if there is no route within the limit.
    throws: u32,
}

#[derive(Serialize, Tsify)]
pub struct Changes {
    changes: Vec<Change>,
    done: bool,
}

#[wasm_bindgen]
pub struct WhatIf(core::WhatIf);

#[wasm_bindgen]
impl WhatIf {
    #[wasm_bindgen(constructor)]
    pub fn new(board: &str, limit: &JsValue) -> Result<Self, Error> {
        let (board, limit) = (arguments::board(board)?, arguments::limit(limit)?);
        Ok(Self(core::WhatIf::new(&board, limit)))
    }

    /// Works for one slice of time, and returns all that is settled so far.
    pub fn advance(&mut self) -> Ts<Changes> {
        slice::run(&mut || self.0.advance(slice::BUDGET));
        let mut changes = Vec::new();
        for core::Change { square, throws } in self.0.changes() {
            let (x, y, throws) = (square.x, square.y, throws.unwrap_or(0));
            changes.push(Change { x, y, throws });
        }
        let done = self.0.advance(0);
        send(&Changes { changes, done })
    }
}

#[derive(Serialize, Tsify)]
pub struct Squares(Vec<Square>);

impl From<Vec<core::Square>> for Squares {
    fn from(squares: Vec<core::Square>) -> Self {
        Self(squares.into_iter().map(Square::from).collect())
    }
}

/// Why a board has no route. Unless `exact`, the stone may be unable to reach some of `stops`.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct WhyNot {
    #[tsify(type = r#""stuck" | "falls" | "no-line""#)]
    cause: &'static str,
    stops: Squares,
    exact: bool,
    in_line: Squares,
}

#[wasm_bindgen(js_name = whyNot)]
pub fn why_not(board: &str, limit: &JsValue) -> Result<Ts<WhyNot>, Error> {
    let why = core::why_not(&arguments::board(board)?, arguments::limit(limit)?);
    Ok(send(&WhyNot {
        cause: match why.cause {
            core::Cause::Stuck => "stuck",
            core::Cause::Falls => "falls",
            core::Cause::NoLine => "no-line",
        },
        stops: why.stops.into(),
        exact: why.exact,
        in_line: why.in_line.into(),
    }))
}

#[wasm_bindgen]
pub fn mend(board: &str, limit: &JsValue) -> Result<Option<Ts<Squares>>, Error> {
    let squares = core::mend(&arguments::board(board)?, arguments::limit(limit)?);
    Ok(squares.map(|squares| send(&squares.into())))
}
