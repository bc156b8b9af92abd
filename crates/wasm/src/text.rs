//! Reading text.

use curling_core as core;
use js_sys::{Array, Error};
use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::results::{Board, send};
use crate::{arguments, errors};

/// Takes text a chunk at a time, so that a large file never sits in wasm memory.
#[wasm_bindgen]
pub struct Reader {
    /// `None` once the text has ended.
    reader: Option<Box<core::Reader>>,
    boards: Array,
}

#[wasm_bindgen]
impl Reader {
    /// Makes a reader that appends to `boards`.
    #[wasm_bindgen(constructor)]
    pub fn new(boards: Array) -> Self {
        let reader = Some(Box::new(core::Reader::new()));
        Self { reader, boards }
    }

    /// Reads the next chunk. An empty one marks the end of the text.
    pub fn push(&mut self, chunk: &[u8]) -> Result<(), Error> {
        let append = |board: core::Board| {
            self.boards.push(&send(&Board::from(&board)).into());
        };
        let result = match chunk {
            [] => self.reader.take().map(|reader| reader.finish(append)),
            _ => self
                .reader
                .as_mut()
                .map(|reader| reader.push(chunk, append)),
        };
        result
            .unwrap_or(Ok(()))
            .map_err(|error| errors::bad_text(&error))
    }
}

/// Reads a text that holds exactly one board.
#[wasm_bindgen]
pub fn read_board(text: &str) -> Result<Ts<Board>, Error> {
    Ok(send(&Board::from(&arguments::board(text)?)))
}
