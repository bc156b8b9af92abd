//! The three stages, joined.

use alloc::vec::Vec;
use core::str::FromStr;

use super::boards::{Boards, Found, Output, one_line};
use super::error::{Cause, ParseError, Place, Result};
use super::lines::{Lines, Transcoder};
use super::segments::Segments;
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
    transcoder: Transcoder,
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
    pub fn push(&mut self, bytes: &[u8], mut found: impl FnMut(Board)) -> Result {
        self.advance(bytes, false, &mut |board, _| found(board))
    }

    /// Ends the text, and calls `found` with any board that was still open.
    pub fn finish(mut self, mut found: impl FnMut(Board)) -> Result {
        self.advance(&[], true, &mut |board, _| found(board))
    }

    /// Whether `0 0` has been read, so that a terminal need not be asked for more.
    #[doc(hidden)]
    pub fn is_ended(&self) -> bool {
        self.boards.is_ended()
    }

    #[doc(hidden)]
    pub fn bookmark(&self) -> Bookmark {
        Bookmark(self.transcoder.clone(), self.lines.clone())
    }

    fn advance(&mut self, bytes: &[u8], is_last: bool, found: Found) -> Result {
        if self.error.is_none() {
            let count = self.count;
            let mut output = Output { found, count };
            self.error = self.read(bytes, is_last, &mut output).err();
            self.count = output.count;
        }
        self.error.clone().map_or(Ok(()), Err)
    }

    fn read(&mut self, mut bytes: &[u8], is_last: bool, output: &mut Output) -> Result {
        while !bytes.is_empty() {
            // Transcoding copies, so it takes a little at a time.
            let (piece, rest) = bytes.split_at(bytes.len().min(64 * 1024));
            self.read_piece(piece, output)?;
            bytes = rest;
        }
        if is_last {
            self.read_piece(&[], output)?;
            self.boards.finish(output)?;
        }
        Ok(())
    }

    /// An empty piece ends the last line.
    fn read_piece(&mut self, piece: &[u8], output: &mut Output) -> Result {
        let (mut text, mut is_last) = (self.transcoder.convert(piece), piece.is_empty());
        while !text.is_empty() || is_last {
            if text.is_empty() {
                (text, is_last) = (b"\n", false);
            }
            // The widget leaves the short cut out: there, bytes count for more than speed.
            if cfg!(not(target_family = "wasm")) && self.lines.is_at_line_start() {
                self.boards.skim(&mut text, &mut self.lines.place, output)?;
            }
            if let Some(line) = self.lines.next(&mut text) {
                let before = output.count;
                (self.segments).cut(line, &mut |segment| self.boards.read(segment, output))?;
                if line.is_cut && output.count == before {
                    return Err(line.place.error(Cause::LineTooLong));
                }
            }
        }
        Ok(())
    }
}

/// A reader's place in its text, from which the command finds the line of an error again.
pub struct Bookmark(Transcoder, Lines);

impl Bookmark {
    /// Gives `take` each line of `bytes`, which follow the bookmark: the line and the column where
    /// it starts, counted from 0, its characters, and whether it is cut short.
    pub fn lines(&self, bytes: &[u8], mut take: impl FnMut(usize, usize, &[char], bool)) {
        let (mut transcoder, mut lines) = (self.0.clone(), self.1.clone());
        let mut text = Vec::new();
        if !bytes.is_empty() {
            text.extend(transcoder.convert(bytes));
        }
        text.extend(transcoder.convert(&[]).iter().chain(b"\n"));
        let mut rest = &text[..];
        while !rest.is_empty() {
            if let Some(line) = lines.next(&mut rest) {
                take(line.place.line, line.place.column, &line.text, line.is_cut);
            }
        }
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
pub fn parse(text: &[u8]) -> Result<Vec<Board>> {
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

    fn from_str(text: &str) -> Result<Self> {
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
