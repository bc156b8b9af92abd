//! Making a board that needs a chosen number of throws.

use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::board::Board;
use crate::errors::Result;
use crate::slice;

#[wasm_bindgen]
pub struct BoardGenerator(curling_core::Generator);

#[wasm_bindgen]
impl BoardGenerator {
    /// The arguments are `f64` so that one that is too large is refused, and does not wrap round.
    #[wasm_bindgen(constructor)]
    pub fn new(width: f64, height: f64, throws: f64, seed: f64) -> Result<Self> {
        let generator = curling_core::Generator::new(
            width as usize,
            height as usize,
            throws as u32,
            seed as u64,
        )?;
        Ok(Self(generator))
    }

    /// Works for one slice of time, and returns the board once there is one.
    pub fn advance(&mut self) -> Result<Option<Ts<Board>>> {
        let mut found = Ok(None);
        slice::run(|| {
            found = self.0.advance(slice::BUDGET);
            !matches!(found, Ok(None))
        });
        Ok(found?
            .map(|board| Board::from(&board).into_ts())
            .transpose()?)
    }
}
