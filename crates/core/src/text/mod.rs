//! Reading and writing boards.

mod write;

use std::{fmt, str::FromStr};

use crate::{Board, Cell};
pub use write::{Form, format};

/// Why some text is not boards, and where.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ParseError {
    line: usize,
}

impl ParseError {
    /// A stable name for the cause.
    pub fn code(&self) -> &'static str {
        "no-board"
    }
    /// The line, from 1.
    pub fn line(&self) -> usize {
        self.line
    }
    /// The column, from 1.
    pub fn column(&self) -> usize {
        1
    }
    /// The place and the cause.
    pub fn message(&self) -> String {
        let mut text = String::from("line ");
        write::push_number(&mut text, self.line);
        text + ", column 1: the text holds no board"
    }
    #[doc(hidden)]
    pub fn values(&self) -> Vec<String> {
        Vec::new()
    }
}

impl fmt::Display for ParseError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message())
    }
}

impl std::error::Error for ParseError {}

/// Reads boards from text that arrives in pieces.
#[derive(Default)]
pub struct Reader {
    text: Vec<u8>,
}

impl Reader {
    /// A reader at the start of a text.
    pub fn new() -> Self {
        Self::default()
    }

    /// Reads the next piece, and calls `found` with each board that it completes.
    pub fn push(&mut self, bytes: &[u8], _found: impl FnMut(Board)) -> Result<(), ParseError> {
        self.text.extend(bytes);
        Ok(())
    }

    /// Ends the text, and calls `found` with the boards that were still open.
    pub fn finish(self, mut found: impl FnMut(Board)) -> Result<(), ParseError> {
        let text = String::from_utf8_lossy(&self.text);
        let mut lines = text
            .lines()
            .zip(1..)
            .filter(|(text, _)| !text.trim().is_empty())
            .peekable();
        lines.peek().ok_or(ParseError { line: 1 })?;
        while let Some((text, line)) = lines.next() {
            let error = ParseError { line };
            let header: Vec<usize> = text
                .split_whitespace()
                .map_while(|word| word.parse().ok())
                .collect();
            let rows: Vec<&str> = match header[..] {
                [0, 0] => break,
                [_, height] => lines.by_ref().take(height).map(|(row, _)| row).collect(),
                _ => text.split('/').collect(),
            };
            let cell = |digit: char| {
                [Cell::Ice, Cell::Block, Cell::Stone, Cell::Goal]
                    .get(digit.to_digit(4)? as usize)
                    .copied()
            };
            let cells: Option<Vec<Cell>> = rows
                .concat()
                .chars()
                .filter(|c| *c != ' ')
                .map(cell)
                .collect();
            let cells = cells.ok_or(error.clone())?;
            found(Board::new(cells.len() / rows.len().max(1), rows.len(), &cells).or(Err(error))?);
        }
        Ok(())
    }
}

/// Reads every board of a text.
pub fn parse(text: &[u8]) -> Result<Vec<Board>, ParseError> {
    let mut boards = Vec::new();
    let mut reader = Reader::new();
    reader.push(text, |board| boards.push(board))?;
    reader.finish(|board| boards.push(board))?;
    Ok(boards)
}

impl FromStr for Board {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let mut boards = parse(text.as_bytes())?;
        boards
            .pop()
            .filter(|_| boards.is_empty())
            .ok_or(ParseError { line: 1 })
    }
}
