//! Solving, at once or a slice at a time.

use curling_core as core;
use js_sys::Error;
use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::results::{Verdict, send};
use crate::{arguments, slice};

/// Searches until the board is settled, or `max_positions` are tried.
#[wasm_bindgen]
pub fn solve(board: &str, limit: &JsValue, max_positions: &JsValue) -> Result<Ts<Verdict>, Error> {
    let message = "maxPositions must be a whole number from 0, or Infinity";
    let budget = arguments::count(max_positions, message)?;
    let Search(mut search) = Search::new(board, limit)?;
    search.advance(budget);
    Ok(send(&(&mut search).into()))
}

#[wasm_bindgen]
pub struct Search(core::Search);

#[wasm_bindgen]
impl Search {
    #[wasm_bindgen(constructor)]
    pub fn new(board: &str, limit: &JsValue) -> Result<Self, Error> {
        let (board, limit) = (arguments::board(board)?, arguments::limit(limit)?);
        Ok(Self(core::Search::new(&board, limit)))
    }

    /// Searches for one slice of time, and returns what is known so far.
    pub fn advance(&mut self) -> Ts<Verdict> {
        slice::run(&mut || {
            let verdict = self.0.advance(slice::BUDGET);
            !matches!(verdict, core::Verdict::Unfinished { .. })
        });
        send(&(&mut self.0).into())
    }

    pub fn positions(&self) -> f64 {
        self.0.positions() as f64
    }
}
