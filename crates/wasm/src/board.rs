//! Boards, on their way in and out.
//!
//! A board's rows cross as one string, which JavaScript joins and splits. Copying each row by
//! itself takes longer than all the rest of a call.

use curling_core::BoardError;
use js_sys::{Array, JsString};
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use crate::errors::Result;

#[wasm_bindgen]
extern "C" {
    /// Text that holds one board, or the rows of a board object.
    #[wasm_bindgen(typescript_type = "string | readonly string[]")]
    pub type BoardInput;
}

impl BoardInput {
    pub fn read(&self) -> Result<curling_core::Board> {
        match self.as_string() {
            Some(text) => from_text(&text),
            None => from_rows(self.unchecked_ref()),
        }
    }
}

/// Nearly every text is in the plain one-line form, which has no need of the general reader.
pub fn from_text(text: &str) -> Result<curling_core::Board> {
    Ok(from_line(text).or_else(|_| text.parse())?)
}

fn from_rows(rows: &Array) -> Result<curling_core::Board> {
    let board = from_line(&String::from(rows.join("/")))?;
    // A "/" inside a row would have made two of it.
    if board.height() != rows.length() as usize {
        return Err(BoardError::CellCount.into());
    }
    Ok(board)
}

fn from_line(line: &str) -> std::result::Result<curling_core::Board, BoardError> {
    // One row too many is enough to be refused, however long the text is.
    let rows: Vec<&str> = line
        .splitn(curling_core::Board::MAX_SIDE + 1, '/')
        .collect();
    curling_core::Board::from_rows(&rows)
}

/// A board. Each row has a digit for each square: 0 ice, 1 block, 2 stone, 3 goal.
#[derive(Serialize, Tsify)]
pub struct Board {
    width: usize,
    height: usize,
    #[serde(with = "serde_wasm_bindgen::preserve")]
    #[tsify(type = "readonly string[]")]
    rows: Array,
}

impl From<&curling_core::Board> for Board {
    fn from(board: &curling_core::Board) -> Self {
        Self {
            width: board.width(),
            height: board.height(),
            rows: JsString::from(board.to_string()).split("/"),
        }
    }
}
