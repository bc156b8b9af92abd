//! The reader for bytes: UTF-8, or UTF-16 with a byte order mark.

use super::error::{ParseError, Result};
use super::reader::TextReader;
use crate::Board;

/// Turns pieces of bytes into text. What is not valid becomes U+FFFD.
pub struct Decoder(encoding_rs::Decoder);

impl Default for Decoder {
    fn default() -> Self {
        Self(encoding_rs::UTF_8.new_decoder())
    }
}

impl Decoder {
    /// The text of the next piece.
    pub fn decode(&mut self, bytes: &[u8], is_last: bool) -> String {
        let most = self.0.max_utf8_buffer_length(bytes.len());
        let mut text = String::with_capacity(most.unwrap_or_default());
        // There is room for all of it, so the result has nothing to tell.
        _ = self.0.decode_to_string(bytes, &mut text, is_last);
        text
    }
}

/// Reads boards from a text that arrives in pieces, in bounded memory.
///
/// Where the pieces are cut makes no difference. Each board is handed over as soon as its end is
/// certain, so the boards before a fault are not lost. After an error, every call returns it again.
///
/// ```
/// let (mut reader, mut widths) = (curling_core::Reader::new(), Vec::new());
/// reader.push(b"2 1\n3 2\n3 ", |board| widths.push(board.width()))?;
/// reader.push(b"1\n2 0 3", |board| widths.push(board.width()))?;
/// reader.finish(|board| widths.push(board.width()))?;
/// assert_eq!(widths, [2, 3]);
/// # Ok::<(), curling_core::ParseError>(())
/// ```
#[derive(Default)]
pub struct Reader {
    decoder: Decoder,
    reader: TextReader,
    error: Option<ParseError>,
}

impl Reader {
    /// A reader at the start of a text.
    pub fn new() -> Self {
        Self::default()
    }

    /// Reads the next piece, and calls `found` with each board that it completes.
    pub fn push(&mut self, bytes: &[u8], mut found: impl FnMut(Board)) -> Result {
        // A little at a time, since the boards of a piece wait until all of it is read.
        for piece in bytes.chunks(64 * 1024) {
            self.read(piece, false).for_each(&mut found);
        }
        self.error.clone().map_or(Ok(()), Err)
    }

    /// Ends the text, and calls `found` with any board that was still open.
    pub fn finish(mut self, found: impl FnMut(Board)) -> Result {
        self.read(&[], true).for_each(found);
        self.error.map_or(Ok(()), Err)
    }

    fn read(&mut self, piece: &[u8], is_last: bool) -> impl Iterator<Item = Board> + use<> {
        let mut boards = Vec::new();
        if self.error.is_none() {
            let text = self.decoder.decode(piece, is_last);
            let mut result = self.reader.push(&text, &mut boards);
            if is_last && result.is_ok() {
                result = self.reader.finish(&mut boards);
            }
            self.error = result.err();
        }
        boards.into_iter().map(|found| found.board)
    }
}

/// Reads every board of a text, in any form.
pub fn parse(text: &[u8]) -> Result<Vec<Board>> {
    let (mut reader, mut boards) = (Reader::new(), Vec::new());
    reader.push(text, |board| boards.push(board))?;
    reader.finish(|board| boards.push(board))?;
    Ok(boards)
}
