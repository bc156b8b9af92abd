//! The three stages, joined.

use alloc::vec::Vec;
use core::str::FromStr;

use super::boards::{Boards, Found, Output, one_line};
use super::error::{Cause, ParseError, Place};
use super::lines::{Bookmark, Lines};
use super::segments::{Segment, Segments};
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
    lines: Lines,
    segments: Segments,
    boards: Boards,
    count: usize,
    error: Option<ParseError>,
}

impl Reader {
    /// A reader at the start of a text.
    #[inline(never)]
    pub fn new() -> Self {
        Self::default()
    }

    /// Reads the next piece, and calls `found` with each board that it completes.
    pub fn push(&mut self, bytes: &[u8], mut found: impl FnMut(Board)) -> Result<(), ParseError> {
        self.advance(bytes, false, &mut |board, _| found(board))
    }

    /// Ends the text, and calls `found` with any board that was still open.
    #[inline(never)]
    pub fn finish(mut self, mut found: impl FnMut(Board)) -> Result<(), ParseError> {
        self.advance(&[], true, &mut |board, _| found(board))
    }

    /// Whether `0 0` has been read, so that a terminal need not be asked for more.
    #[doc(hidden)]
    pub fn is_ended(&self) -> bool {
        self.boards.is_ended()
    }

    #[doc(hidden)]
    pub fn bookmark(&self) -> Bookmark {
        Bookmark(self.lines.clone())
    }

    fn advance(&mut self, bytes: &[u8], is_last: bool, found: Found) -> Result<(), ParseError> {
        if self.error.is_none() {
            let count = self.count;
            let mut output = Output { found, count };
            self.error = self.read(bytes, is_last, &mut output).err();
            self.count = output.count;
        }
        self.error.clone().map_or(Ok(()), Err)
    }

    fn read(&mut self, bytes: &[u8], is_last: bool, output: &mut Output) -> Result<(), ParseError> {
        // Transcoding copies, so it takes a little at a time.
        for piece in bytes.chunks(64 * 1024) {
            let text = self.lines.transcoder.convert(piece);
            self.read_lines(&text, output)?;
        }
        if is_last {
            let text = self.lines.transcoder.finish();
            self.read_lines(&text, output)?;
            self.boards.finish(output)?;
        }
        Ok(())
    }

    fn read_lines(&mut self, mut text: &[u8], output: &mut Output) -> Result<(), ParseError> {
        while !text.is_empty() {
            // The widget leaves the short cut out: there, bytes count for more than speed.
            if cfg!(not(target_family = "wasm")) && self.lines.is_at_line_start() {
                self.boards.skim(&mut text, &mut self.lines.place, output)?;
            }
            if let Some(mut line) = self.lines.next(&mut text) {
                let before = output.count;
                let mut take = |segment: &Segment| self.boards.read(segment, output);
                self.segments.cut(&mut line, &mut take)?;
                if line.is_cut && output.count == before {
                    return Err(line.place.error(Cause::LineTooLong));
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
        let (mut first, mut second) = (None, None);
        let found = &mut |board, place| match first {
            None => first = Some(board),
            Some(_) => second = second.or(Some(place)),
        };
        if one_line(text.as_bytes(), &mut Output { found, count: 0 }).is_none() {
            Reader::new().advance(text.as_bytes(), true, found)?;
        }
        match second {
            Some(place) => Err(place.error(Cause::SeveralBoards)),
            None => first.ok_or_else(|| Place::START.error(Cause::NoBoard)),
        }
    }
}
