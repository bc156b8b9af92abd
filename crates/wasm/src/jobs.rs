//! Long work, a slice at a time: solving, what-if, generating and reading.

use alloc::boxed::Box;
use alloc::vec::Vec;

use curling_core::{GenerateError, Generator, Reader, Search, Verdict, WhatIf};
use wasm_bindgen::prelude::*;

use crate::plain::{object, send};
use crate::results::Known;
use crate::{arguments, errors, slice};

#[wasm_bindgen(typescript_custom_section)]
const SLICES: &str = "
export interface SearchSlice { done: boolean; verdict: Verdict; positions: number }
export interface WhatIfSlice { done: boolean; changes: Change[] }
export interface GenerateSlice { done: boolean; board?: Board }";

#[wasm_bindgen]
pub struct Job(Box<Slice>);

type Slice = dyn FnMut(&[u8]) -> Result<JsValue, JsValue>;

#[wasm_bindgen]
impl Job {
    /// Works for one slice, and returns what is known so far. Only reading takes any `input`.
    pub fn advance(&mut self, input: &[u8]) -> Result<JsValue, JsValue> {
        (self.0)(input)
    }
}

/// Gives a `SearchSlice` each time.
#[wasm_bindgen]
pub fn search(board: &[u8], limit: f64) -> Result<Job, JsValue> {
    let mut search = Search::new(&arguments::board(board)?, arguments::limit(limit));
    Ok(Job(Box::new(move |_| {
        let done = slice::run(&mut || {
            !matches!(search.advance(slice::BUDGET), Verdict::Unfinished { .. })
        });
        let verdict = search.advance(0);
        Ok(send(&object! {
            "done": done,
            "verdict": Known(&verdict, search.best_route()),
            "positions": search.positions(),
        }))
    })))
}

/// Gives a `WhatIfSlice` each time.
#[wasm_bindgen(js_name = whatIf)]
pub fn what_if(board: &[u8], limit: f64) -> Result<Job, JsValue> {
    let mut what_if = WhatIf::new(&arguments::board(board)?, arguments::limit(limit));
    Ok(Job(Box::new(move |_| {
        let done = slice::run(&mut || what_if.advance(slice::BUDGET));
        let mut changes = Vec::new();
        for change in what_if.changes() {
            changes.push(change);
        }
        Ok(send(&object! { "done": done, "changes": changes }))
    })))
}

/// Gives a `GenerateSlice` each time.
#[wasm_bindgen]
pub fn generate(width: f64, height: f64, throws: f64, seed: f64) -> Result<Job, JsValue> {
    let generator = Generator::new(width as usize, height as usize, throws as u32, seed as u64);
    let mut generator = generator.map_err(refusal)?;
    Ok(Job(Box::new(move |_| {
        let mut result = Ok(None);
        let done = slice::run(&mut || {
            result = generator.advance(slice::BUDGET);
            !matches!(result, Ok(None))
        });
        let board = result.map_err(refusal)?;
        Ok(send(&object! { "done": done, "board": board }))
    })))
}

/// Takes text a chunk at a time, so that a large file never sits in wasm memory, and gives the
/// boards that each completes. An empty chunk marks the end of the text.
#[wasm_bindgen]
pub fn reader() -> Job {
    let mut reader = Reader::new();
    Job(Box::new(move |chunk| match reader.read(chunk) {
        Ok(()) => Ok(send(&reader.take_boards())),
        Err(error) => Err(errors::bad_text(&error)),
    }))
}

fn refusal(error: GenerateError) -> JsValue {
    errors::coded("cannot-generate", error.message())
}
