//! Stage 1: bytes become lines of characters, one character for each column.

mod characters;
mod encoding;
mod excerpt;

pub use excerpt::{Bookmark, Excerpt};

use alloc::vec::Vec;
use core::mem::{replace, take};

use super::error::Place;
use super::scan::BREAK;
use characters::first_character;
use encoding::Transcoder;

/// A longer line is handed on in pieces of at most this many bytes.
const LONGEST_PIECE: usize = 64 * 1024;

/// A line, or a piece of a very long one.
pub struct Line {
    pub bytes: Vec<u8>,
    pub text: Vec<char>,
    pub place: Place,
    /// More of the line is still to come.
    pub is_cut: bool,
}

#[derive(Clone, Default)]
pub struct Lines {
    pub transcoder: Transcoder,
    /// The line so far, and where it starts.
    bytes: Vec<u8>,
    pub place: Place,
    after_carriage_return: bool,
}

impl Lines {
    pub fn is_at_line_start(&self) -> bool {
        self.bytes.is_empty() && self.place.column == 0 && !self.after_carriage_return
    }

    /// Takes transcoded bytes from the front of `input`, until they complete a line.
    pub fn next(&mut self, input: &mut &[u8]) -> Option<Line> {
        while let Some(&byte) = input.split_off_first() {
            let after_carriage_return = replace(&mut self.after_carriage_return, byte == b'\r');
            match byte {
                b'\n' if after_carriage_return => return None,
                b'\n' | b'\r' => return Some(self.take_line(false)),
                _ => self.bytes.push(byte),
            }
            if self.bytes.len() >= LONGEST_PIECE {
                return Some(self.take_line(true));
            }
        }
        None
    }

    fn take_line(&mut self, is_cut: bool) -> Line {
        let (bytes, place) = (take(&mut self.bytes), self.place);
        let mut rest = match &bytes[..] {
            // A byte order mark has no column.
            [0xEF, 0xBB, 0xBF, rest @ ..] if place == Place::START => rest,
            all => all,
        };
        let mut text = Vec::with_capacity(rest.len());
        // A long line is cut after its last gap; better after its last tag, which may have gaps.
        let (mut last_gap, mut last_tag) = (None, None);
        while let Some((character, length)) = first_character(rest) {
            text.push(character);
            rest = rest.get(length..).unwrap_or_default();
            match character {
                _ if bytes.len() - rest.len() <= LONGEST_PIECE / 2 => {}
                '>' => last_tag = Some((text.len(), rest)),
                ' ' | '\t' | ',' | BREAK => last_gap = Some((text.len(), rest)),
                _ => {}
            }
        }
        if is_cut {
            let (columns, rest) = last_tag.or(last_gap).unwrap_or((text.len(), &[]));
            text.truncate(columns);
            (self.bytes, self.place) = (rest.to_vec(), place.right(columns));
        } else {
            self.place = place.next_line();
        }
        Line {
            bytes,
            text,
            place,
            is_cut,
        }
    }
}
