//! The stages, joined.

use std::str::FromStr;

use super::decode::{Line, Lines};
use super::encoding::Transcoder;
use super::error::{Cause, ParseError, Place};
use super::read::{Found, Text};
use super::recognise::recognise;

use crate::Board;

/// Reads boards from a text that arrives in pieces, in bounded memory.
///
/// Where the pieces are cut makes no difference. Each board is handed over as soon as its end is
/// certain, so the boards before a fault are not lost. After an error, every call returns it again.
///
/// ```
/// use curling_core::Reader;
///
/// let mut widths = Vec::new();
/// let mut reader = Reader::new();
/// reader.push(b"2 1\n3 2\n3 ", |board| widths.push(board.width()))?;
/// assert_eq!(widths, [2]);
/// reader.push(b"1\n2 0 3", |board| widths.push(board.width()))?;
/// reader.finish(|board| widths.push(board.width()))?;
/// assert_eq!(widths, [2, 3]);
/// # Ok::<(), curling_core::ParseError>(())
/// ```
#[derive(Default)]
pub struct Reader {
    pub(super) transcoder: Transcoder,
    pub(super) lines: Lines,
    line: Line,
    text: Text,
    error: Option<ParseError>,
}

impl Reader {
    /// A reader at the start of a text.
    pub fn new() -> Self {
        Self::default()
    }

    /// Reads the next piece, and calls `found` with each board that it completes.
    pub fn push(&mut self, bytes: &[u8], mut found: impl FnMut(Board)) -> Result<(), ParseError> {
        self.advance(bytes, false, &mut |board, _| found(board))
    }

    /// Ends the text, and calls `found` with any board that was still open.
    pub fn finish(mut self, mut found: impl FnMut(Board)) -> Result<(), ParseError> {
        self.advance(&[], true, &mut |board, _| found(board))
    }

    /// Whether `0 0` has been read, so that a terminal need not be asked for more.
    #[doc(hidden)]
    pub fn is_ended(&self) -> bool {
        self.text.is_ended()
    }

    fn advance(
        &mut self,
        bytes: &[u8],
        is_last: bool,
        found: &mut Found,
    ) -> Result<(), ParseError> {
        if self.error.is_none() {
            self.error = self.transcode(bytes, is_last, found).err();
        }
        self.error.clone().map_or(Ok(()), Err)
    }

    fn transcode(
        &mut self,
        mut bytes: &[u8],
        is_last: bool,
        found: &mut Found,
    ) -> Result<(), ParseError> {
        let mut scratch = Vec::new();
        while !bytes.is_empty() {
            let bytes = self.transcoder.next(&mut bytes, &mut scratch);
            self.read(bytes, found)?;
        }
        if is_last {
            let mut rest = self.transcoder.rest();
            rest.push(b'\n');
            self.read(&rest, found)?;
            self.text.finish(found)?;
        }
        Ok(())
    }

    fn read(&mut self, mut bytes: &[u8], found: &mut Found) -> Result<(), ParseError> {
        while !bytes.is_empty() {
            if self.lines.is_at_line_start() {
                self.text.skim(&mut bytes, &mut self.lines.place, found)?;
            }
            if self.lines.next(&mut bytes, &mut self.line) {
                let before = self.text.boards();
                recognise(&mut self.line, &mut |phrase| {
                    self.text.phrase(phrase, found)
                })?;
                if self.line.is_cut && self.text.boards() == before {
                    return Err(self.line.place.error(Cause::LineTooLong));
                }
            }
        }
        Ok(())
    }
}

/// Reads every board of a text, in any form and encoding.
///
/// ```
/// use curling_core::parse;
///
/// let judge = parse(b"Sample Input\n3 2\n2 0 1\n0 0 3\n0 0\n")?;
/// assert_eq!(judge, parse(b"201/003")?);
/// assert_eq!(judge, parse(b"[[2, 0, 1], [0, 0, 3]]")?);
/// assert_eq!(judge, parse(b"S.#\n..G\n")?);
/// # Ok::<(), curling_core::ParseError>(())
/// ```
pub fn parse(text: &[u8]) -> Result<Vec<Board>, ParseError> {
    let mut boards = Vec::new();
    Reader::new().advance(text, true, &mut |board, _| boards.push(board))?;
    Ok(boards)
}

/// Reads a text that holds exactly one board, in any form.
///
/// ```
/// use curling_core::Board;
///
/// assert_eq!("2 1\n3 2".parse::<Board>()?.to_string(), "32");
/// assert_eq!("20/03\n21/03".parse::<Board>().unwrap_err().code(), "several-boards");
/// # Ok::<(), curling_core::ParseError>(())
/// ```
impl FromStr for Board {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        if let Some(board) = super::line::read(text.as_bytes()) {
            return Ok(board);
        }
        let (mut first, mut second) = (None, None);
        Reader::new().advance(text.as_bytes(), true, &mut |board, place| match first {
            None => first = Some(board),
            Some(_) => second = second.or(Some(place)),
        })?;
        match second {
            Some(place) => Err(place.error(Cause::SeveralBoards)),
            None => first.ok_or_else(|| Place::START.error(Cause::NoBoard)),
        }
    }
}
