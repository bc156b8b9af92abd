//! The editor's hints: what a changed square does, why there is no route, and what would mend it.

use curling_core::{Square, WhyNot};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::board::BoardInput;
use crate::errors::Result;
use crate::search::read_limit;
use crate::slice;

#[wasm_bindgen]
pub struct WhatIf(curling_core::WhatIf);

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct WhatIfSlice {
    done: bool,
    changes: Vec<Change>,
}

/// A square whose block, added or removed, gives these `throws`: null for no route within the limit.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Change {
    x: u8,
    y: u8,
    throws: Option<u32>,
}

#[wasm_bindgen]
impl WhatIf {
    #[wasm_bindgen(constructor)]
    pub fn new(board: &BoardInput, limit: f64) -> Result<Self> {
        Ok(Self(curling_core::WhatIf::new(
            &board.read()?,
            read_limit(limit),
        )))
    }

    /// Works for one slice of time, and returns all the changes that are settled so far.
    pub fn advance(&mut self) -> Result<Ts<WhatIfSlice>> {
        let done = slice::run(|| self.0.advance(slice::BUDGET));
        let changes = self.0.changes().map(Change::from).collect();
        Ok(WhatIfSlice { done, changes }.into_ts()?)
    }
}

impl From<curling_core::Change> for Change {
    fn from(change: curling_core::Change) -> Self {
        Self {
            x: change.square.x,
            y: change.square.y,
            throws: change.throws,
        }
    }
}

#[wasm_bindgen(js_name = whyNot)]
pub fn why_not(board: &BoardInput, limit: f64) -> Result<Ts<WhyNot>> {
    Ok(curling_core::why_not(&board.read()?, read_limit(limit)).into_ts()?)
}

#[derive(Serialize, Tsify)]
pub struct Mending(Option<Vec<Square>>);

#[wasm_bindgen]
pub fn mend(board: &BoardInput, limit: f64) -> Result<Ts<Mending>> {
    Ok(Mending(curling_core::mend(&board.read()?, read_limit(limit))).into_ts()?)
}
