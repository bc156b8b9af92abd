//! Reading and writing text.

use curling_core as core;
use js_sys::{Array, Error};
use wasm_bindgen::prelude::*;

use crate::results::{Board, send};
use crate::{arguments, errors};

/// Takes text a chunk at a time, so that a large file never sits in wasm memory.
#[wasm_bindgen]
pub struct Reader {
    reader: core::Reader,
    boards: Array,
}

#[wasm_bindgen]
impl Reader {
    /// Makes a reader that appends to `boards`.
    #[wasm_bindgen(constructor)]
    pub fn new(boards: Array) -> Self {
        let reader = core::Reader::new();
        Self { reader, boards }
    }

    /// Reads the next chunk. An empty one marks the end of the text.
    pub fn push(&mut self, chunk: &[u8]) -> Result<(), Error> {
        let mut append = |board: core::Board| {
            self.boards.push(&send(&Board::from(&board)).into());
        };
        let result = match chunk {
            [] => std::mem::take(&mut self.reader).finish(&mut append),
            _ => self.reader.push(chunk, &mut append),
        };
        result.map_err(|error| errors::bad_text(&error))
    }
}

/// Writes boards as judge text, or each on one line.
#[wasm_bindgen]
pub fn format(boards: &Array, form: &JsValue) -> Result<String, Error> {
    let form = match form.as_string().as_deref() {
        Some("judge") => core::Form::Judge,
        Some("line") => core::Form::Line,
        _ => return Err(errors::bad_argument(r#"form must be "judge" or "line""#)),
    };
    let mut checked = Vec::new();
    for text in boards.iter() {
        checked.push(arguments::board(&text.as_string().unwrap_or_default())?);
    }
    Ok(core::format(&checked, form))
}
