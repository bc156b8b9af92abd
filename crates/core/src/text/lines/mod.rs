//! Stage 1: bytes become lines of characters, one character for each column.

mod characters;
mod encoding;

use super::*;

/// A longer line is handed on in pieces of at most this many bytes.
const LONGEST_PIECE: usize = 64 * 1024;

/// A line, or a piece of a very long one.
#[derive(Clone, Default)]
pub struct Line {
    pub bytes: Vec<u8>,
    pub text: Vec<char>,
    pub place: Place,
    /// More of the line is still to come.
    pub is_cut: bool,
}

#[doc(hidden)]
#[derive(Clone, Default)]
pub struct Lines {
    pub transcoder: encoding::Transcoder,
    /// The next line, as far as it has come.
    pub line: Line,
    pub after_carriage_return: bool,
}

impl Lines {
    /// Takes transcoded bytes from the front of `input`, until they complete a line.
    pub fn next_line(&mut self, input: &mut &[u8]) -> Option<Line> {
        while self.line.bytes.len() < LONGEST_PIECE {
            let byte = *input.split_off_first()?;
            let after_carriage_return = replace(&mut self.after_carriage_return, byte == b'\r');
            match byte {
                b'\n' if after_carriage_return => return None,
                b'\n' | b'\r' => break,
                _ => self.line.bytes.push(byte),
            }
        }
        let mut line = take(&mut self.line);
        let (text, is_cut) = (&mut line.text, line.bytes.len() >= LONGEST_PIECE);
        // A byte order mark has no column.
        let has_mark = line.place == Place::default() && line.bytes.starts_with(b"\xEF\xBB\xBF");
        let mut rest = &line.bytes[if has_mark { 3 } else { 0 }..];
        // A long line is cut after its last gap; better after its last tag, which may have gaps.
        let (mut columns, mut left_over, mut has_tag) = (usize::MAX, &[][..], false);
        while let Some(character) = characters::take_first(&mut rest) {
            text.push(character);
            let is_gap = !has_tag && matches!(character, ' ' | '\t' | ',' | BREAK);
            if is_cut && rest.len() < LONGEST_PIECE / 2 && (is_gap || character == '>') {
                (columns, left_over, has_tag) = (text.len(), rest, !is_gap);
            }
        }
        text.truncate(columns);
        self.line.bytes.extend_from_slice(left_over);
        let (cut, below) = (line.place.right(text.len()), line.place.next_line());
        self.line.place = if is_cut { cut } else { below };
        Some(Line { is_cut, ..line })
    }
}
