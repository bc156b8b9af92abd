//! Generating, a slice at a time.

use curling_core as core;
use js_sys::Error;
use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::results::{Board, send};
use crate::{arguments, errors, slice};

#[wasm_bindgen]
pub struct Generator(core::Generator);

#[wasm_bindgen]
impl Generator {
    #[wasm_bindgen(constructor)]
    pub fn new(
        width: &JsValue,
        height: &JsValue,
        throws: &JsValue,
        seed: &JsValue,
    ) -> Result<Self, Error> {
        let message = "width, height, throws and seed must be whole numbers from 0";
        let count = |value| arguments::count(value, message);
        let small = |value| count(value).map(|n| u32::try_from(n).unwrap_or(u32::MAX));
        let (width, height) = (small(width)? as usize, small(height)? as usize);
        let generator = core::Generator::new(width, height, small(throws)?, count(seed)?);
        generator.map(Self).map_err(refusal)
    }

    /// Works for one slice of time, and returns the board once there is one.
    pub fn advance(&mut self) -> Result<Option<Ts<Board>>, Error> {
        let mut result = Ok(None);
        slice::run(&mut || {
            result = self.0.advance(slice::BUDGET);
            !matches!(result, Ok(None))
        });
        Ok(result.map_err(refusal)?.map(|board| send(&(&board).into())))
    }
}

fn refusal(error: core::GenerateError) -> Error {
    errors::coded("cannot-generate", error.message())
}
