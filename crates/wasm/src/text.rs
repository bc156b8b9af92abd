//! Reading and writing boards as text.

use curling_core::{Source, TextReader};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::board::{Board, BoardInput};
use crate::errors::{Failure, Result};

/// A board of a text, with the fields of its link or the attributes of its tag.
#[derive(Serialize, Tsify)]
pub struct Found {
    board: Board,
    #[tsify(optional)]
    link: Option<Vec<(String, String)>>,
    #[tsify(optional)]
    tag: Option<Vec<(String, String)>>,
}

impl From<curling_core::Found> for Found {
    fn from(found: curling_core::Found) -> Self {
        let (link, tag) = match found.source {
            Source::Plain => (None, None),
            Source::Link(fields) => (Some(fields), None),
            Source::Tag(attributes) => (None, Some(attributes)),
        };
        let board = Board::from(&found.board);
        Self { board, link, tag }
    }
}

/// Takes text a piece at a time, so that a large file never sits in wasm memory.
#[wasm_bindgen]
#[derive(Default)]
pub struct Reader(TextReader);

#[wasm_bindgen]
impl Reader {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// Reads the next piece, and returns the boards that it completes.
    pub fn push(&mut self, piece: &str) -> Result<Vec<Ts<Found>>> {
        let mut boards = Vec::new();
        self.0.push(piece, &mut boards)?;
        to_objects(boards)
    }

    /// Ends the text, and returns any board that was still open.
    pub fn finish(&mut self) -> Result<Vec<Ts<Found>>> {
        let mut boards = Vec::new();
        self.0.finish(&mut boards)?;
        to_objects(boards)
    }
}

fn to_objects(boards: Vec<curling_core::Found>) -> Result<Vec<Ts<Found>>> {
    boards
        .into_iter()
        .map(|found| Ok(Found::from(found).into_ts()?))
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
