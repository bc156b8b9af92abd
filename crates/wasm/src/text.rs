//! Reading and writing boards as text.

use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::board::{Board, BoardInput};
use crate::errors::{Failure, Result};

/// Takes text a piece at a time, so that a large file never sits in wasm memory.
#[wasm_bindgen]
#[derive(Default)]
pub struct Reader(curling_core::Reader);

#[wasm_bindgen]
impl Reader {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// Reads the next piece, and returns the boards that it completes.
    pub fn push(&mut self, piece: &[u8]) -> Result<Vec<Ts<Board>>> {
        let mut boards = Vec::new();
        self.0.push(piece, |board| boards.push(board))?;
        to_objects(&boards)
    }

    /// Ends the text, and returns any board that was still open.
    pub fn finish(&mut self) -> Result<Vec<Ts<Board>>> {
        let mut boards = Vec::new();
        std::mem::take(&mut self.0).finish(|board| boards.push(board))?;
        to_objects(&boards)
    }
}

fn to_objects(boards: &[curling_core::Board]) -> Result<Vec<Ts<Board>>> {
    boards
        .iter()
        .map(|board| Ok(Board::from(board).into_ts()?))
        .collect()
}

#[wasm_bindgen]
pub enum Form {
    Judge = "judge",
    Line = "line",
}

#[wasm_bindgen]
pub fn format(boards: Vec<BoardInput>, form: Form) -> Result<String> {
    let form = match form {
        Form::Judge => curling_core::Form::Judge,
        Form::Line => curling_core::Form::Line,
        _ => return Err(Failure::bad_argument(r#"form must be "judge" or "line""#)),
    };
    let boards = boards
        .iter()
        .map(BoardInput::read)
        .collect::<Result<Vec<_>>>()?;
    Ok(curling_core::format(&boards, form))
}
