//! Reading and writing text.

use alloc::boxed::Box;
use alloc::string::String;
use alloc::vec::Vec;

use curling_core::Form;
use wasm_bindgen::prelude::*;

use crate::plain::send;
use crate::{arguments, errors};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "string[]")]
    pub type Texts;

    #[wasm_bindgen(method)]
    fn pop(texts: &Texts) -> Option<String>;
}

/// Takes text a chunk at a time, so that a large file never sits in wasm memory.
#[wasm_bindgen]
pub struct Reader(Option<Box<curling_core::Reader>>);

#[wasm_bindgen]
impl Reader {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self(Some(Box::default()))
    }

    /// Gives the boards that the next chunk completes. An empty one marks the end of the text.
    #[wasm_bindgen(unchecked_return_type = "Board[]")]
    pub fn push(&mut self, chunk: &[u8]) -> Result<JsValue, JsValue> {
        let mut boards = Vec::new();
        let append = |board| boards.push(board);
        let result = match chunk {
            [] => self.0.take().map(|reader| reader.finish(append)),
            _ => self.0.as_mut().map(|reader| reader.push(chunk, append)),
        };
        match result {
            Some(Err(error)) => Err(errors::bad_text(&error)),
            _ => Ok(send(&boards)),
        }
    }
}

/// Writes boards as judge text, or each on one line. It empties `last_first`.
#[wasm_bindgen]
pub fn format(last_first: &Texts, form: &str) -> Result<String, JsValue> {
    let form = match form {
        "judge" => Form::Judge,
        "line" => Form::Line,
        _ => return Err(errors::bad_argument(r#"form must be "judge" or "line""#)),
    };
    let mut boards = Vec::new();
    while let Some(text) = last_first.pop() {
        boards.push(arguments::board(&text)?);
    }
    Ok(curling_core::format(&boards, form))
}
