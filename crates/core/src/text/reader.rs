//! The three stages, joined.

use alloc::vec::Vec;
use core::mem::take;
use core::str::FromStr;

use super::boards::{Boards, one_line};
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
        // A little at a time, since the boards of a piece wait until it is read.
        for piece in bytes.chunks(64 * 1024) {
            self.hand_over(piece, &mut found);
        }
        self.error.clone().map_or(Ok(()), Err)
    }

    /// Ends the text, and calls `found` with any board that was still open.
    pub fn finish(mut self, found: impl FnMut(Board)) -> Result {
        self.hand_over(&[], found);
        self.error.map_or(Ok(()), Err)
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

    fn hand_over(&mut self, piece: &[u8], found: impl FnMut(Board)) {
        if self.error.is_none() {
            self.error = self.read(piece).err();
            self.take_boards().into_iter().for_each(found);
        }
    }

    /// The boards that [`Self::read`] has completed. The widget uses these two, which are less code.
    #[doc(hidden)]
    pub fn take_boards(&mut self) -> Vec<Board> {
        take(&mut self.boards.draft().boards)
    }

    /// Reads a piece. An empty one ends the text.
    #[doc(hidden)]
    pub fn read(&mut self, piece: &[u8]) -> Result {
        let (mut text, mut is_last) = (self.transcoder.convert(piece), piece.is_empty());
        while !text.is_empty() || take(&mut is_last) {
            if text.is_empty() {
                text = b"\n";
            }
            // The widget leaves the short cut out: there, bytes count for more than speed.
            if cfg!(not(target_family = "wasm")) && self.lines.is_at_line_start() {
                self.boards.skim(&mut text, &mut self.lines.place)?;
            }
            if let Some(line) = self.lines.next(&mut text) {
                let before = self.boards.draft().count;
                (self.segments).cut(line, &mut |segment| self.boards.read(segment))?;
                if line.is_cut && self.boards.draft().count == before {
                    return Err(line.place.error(Cause::LineTooLong));
                }
            }
        }
        match piece {
            [] => self.boards.finish(),
            _ => Ok(()),
        }
    }
}

/// A reader's place in its text, from which the command finds the line of an error again.
pub struct Bookmark(Transcoder, Lines);

impl Bookmark {
    /// Gives `show` each line of `bytes`, which follow the bookmark: the line and the column where
    /// it starts, counted from 0, its characters, and whether it is cut short.
    pub fn lines(&self, bytes: &[u8], mut show: impl FnMut(usize, usize, &[char], bool)) {
        let (mut transcoder, mut lines) = (self.0.clone(), self.1.clone());
        let mut text = transcoder.convert(bytes).to_vec();
        if !bytes.is_empty() {
            text.extend(transcoder.convert(&[]));
        }
        text.push(b'\n');
        let mut rest = &text[..];
        while !rest.is_empty() {
            if let Some(line) = lines.next(&mut rest) {
                show(line.place.line, line.place.column, &line.text, line.is_cut);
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
    let (mut reader, mut boards) = (Reader::new(), Vec::new());
    reader.push(text, |board| boards.push(board))?;
    reader.finish(|board| boards.push(board))?;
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
        let mut reader = Reader::new();
        let draft = reader.boards.draft();
        draft.is_single = true;
        if one_line(text.as_bytes(), draft).is_none() {
            draft.clear();
            reader.read(text.as_bytes())?;
            reader.read(&[])?;
        }
        let only = reader.boards.draft().boards.pop();
        only.ok_or_else(|| Place::START.error(Cause::NoBoard))
    }
}
