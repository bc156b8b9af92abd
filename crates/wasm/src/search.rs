//! The shortest route: all at once, or a slice at a time.

use curling_core::{Limit, Report, Verdict};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::board::BoardInput;
use crate::errors::Result;
use crate::slice;

/// Searches until the board is settled, or `max_positions` are tried.
#[wasm_bindgen]
pub fn solve(board: &BoardInput, limit: f64, max_positions: f64) -> Result<Ts<Report>> {
    let mut search = curling_core::Search::new(&board.read()?, read_limit(limit));
    let verdict = search.advance(max_positions as u64);
    Ok(Report::new(&verdict, search.best_route()).into_ts()?)
}

#[wasm_bindgen]
pub struct Search(curling_core::Search);

#[derive(Serialize, Tsify)]
pub struct SearchSlice {
    done: bool,
    #[tsify(type = "Verdict")]
    verdict: Report,
    positions: u64,
}

#[wasm_bindgen]
impl Search {
    #[wasm_bindgen(constructor)]
    pub fn new(board: &BoardInput, limit: f64) -> Result<Self> {
        Ok(Self(curling_core::Search::new(
            &board.read()?,
            read_limit(limit),
        )))
    }

    /// Works for one slice of time, and returns what is known so far.
    pub fn advance(&mut self) -> Result<Ts<SearchSlice>> {
        let search = &mut self.0;
        let done =
            slice::run(|| !matches!(search.advance(slice::BUDGET), Verdict::Unfinished { .. }));
        let slice = SearchSlice {
            done,
            verdict: Report::new(&search.advance(0), search.best_route()),
            positions: search.positions(),
        };
        Ok(slice.into_ts()?)
    }
}

/// `Infinity` is no limit, and so is any number too large to matter.
pub fn read_limit(throws: f64) -> Limit {
    u32::try_from(throws as u64).map_or(Limit::None, Limit::Throws)
}
