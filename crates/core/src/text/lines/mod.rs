//! Stage 1: bytes become lines of characters, one character for each column.

mod characters;
mod encoding;

pub use encoding::Transcoder;

use alloc::vec::Vec;
use core::mem::{replace, swap};

use super::error::Place;
use super::scan::BREAK;
use characters::first_character;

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

#[derive(Clone, Default)]
pub struct Lines {
    last: Line,
    /// The next line so far, and where it starts.
    bytes: Vec<u8>,
    pub place: Place,
    after_carriage_return: bool,
}

impl Lines {
    pub fn is_at_line_start(&self) -> bool {
        self.bytes.is_empty() && self.place.column == 0 && !self.after_carriage_return
    }

    /// Takes transcoded bytes from the front of `input`, until they complete a line.
    pub fn next(&mut self, input: &mut &[u8]) -> Option<&mut Line> {
        while self.bytes.len() < LONGEST_PIECE {
            let byte = *input.split_off_first()?;
            let after_carriage_return = replace(&mut self.after_carriage_return, byte == b'\r');
            match byte {
                b'\n' if after_carriage_return => return None,
                b'\n' | b'\r' => break,
                _ => self.bytes.push(byte),
            }
        }
        Some(self.take_line())
    }

    fn take_line(&mut self) -> &mut Line {
        let line = &mut self.last;
        swap(&mut line.bytes, &mut self.bytes);
        self.bytes.clear();
        line.text.clear();
        (line.place, line.is_cut) = (self.place, line.bytes.len() >= LONGEST_PIECE);
        let mut rest = match &line.bytes[..] {
            // A byte order mark has no column.
            [0xEF, 0xBB, 0xBF, rest @ ..] if line.place == Place::START => rest,
            all => all,
        };
        // A long line is cut after its last gap; better after its last tag, which may have gaps.
        let (mut columns, mut left_over, mut has_tag) = (usize::MAX, &[][..], false);
        while let Some(character) = first_character(&mut rest) {
            line.text.push(character);
            let is_gap = !has_tag && matches!(character, ' ' | '\t' | ',' | BREAK);
            if line.is_cut && rest.len() < LONGEST_PIECE / 2 && (is_gap || character == '>') {
                (columns, left_over, has_tag) = (line.text.len(), rest, !is_gap);
            }
        }
        line.text.truncate(columns);
        left_over.iter().for_each(|&byte| self.bytes.push(byte));
        self.place = match line.is_cut {
            true => line.place.right(line.text.len()),
            false => line.place.next_line(),
        };
        line
    }
}
