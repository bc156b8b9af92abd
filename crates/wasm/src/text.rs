//! Reading text.

use alloc::boxed::Box;

use wasm_bindgen::prelude::*;

use crate::plain::send;
use crate::{arguments, errors};

/// Takes text a chunk at a time, so that a large file never sits in wasm memory.
#[wasm_bindgen]
pub struct Reader(Box<curling_core::Reader>);

#[wasm_bindgen]
impl Reader {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self(Box::new(curling_core::Reader::new()))
    }

    /// Gives the boards that the next chunk completes. An empty one marks the end of the text.
    #[wasm_bindgen(unchecked_return_type = "Board[]")]
    pub fn push(&mut self, chunk: &[u8]) -> Result<JsValue, JsValue> {
        match self.0.read(chunk) {
            Ok(()) => Ok(send(&self.0.take_boards())),
            Err(error) => Err(errors::bad_text(&error)),
        }
    }
}

/// Reads a text that holds exactly one board.
#[wasm_bindgen(js_name = readBoard, unchecked_return_type = "Board")]
pub fn read_board(text: &str) -> Result<JsValue, JsValue> {
    Ok(send(&arguments::board(text)?))
}
