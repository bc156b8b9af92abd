//! How a row was written: where it is, how long, and what its separators show of empty fields.

use crate::text::error::{Cause, ParseError, Place, Result};

#[derive(Clone, Copy, Default)]
pub struct Shape {
    pub length: usize,
    pub start: Place,
    /// Where it parts from the width: after its last cell, or at the first that is too many.
    pub end: Place,
    pub is_in_one_bracket: bool,
    /// How many empty fields stand before it, and how many separators it has in all.
    pub indent: usize,
    pub separators: usize,
    /// The separator since the last word, and how often it stands there. Spaces alone give `'\0'`.
    gap: char,
    repeats: usize,
    /// The separator before the last word.
    usual: char,
}

impl Shape {
    pub fn add_separator(&mut self, separator: char) {
        self.separators += 1;
        if separator == self.gap {
            self.repeats += 1;
        } else if separator != '\t' || self.repeats == 0 {
            // A tab beside a comma only lines things up.
            (self.gap, self.repeats) = (separator, 1);
        }
    }

    /// Fails if the gap before a word holds an empty field, or another separator as in `2,0;0,3`.
    pub fn add_word(&mut self, place: Place) -> Result {
        let (gap, repeats, usual) = (self.gap, self.repeats, self.usual);
        (self.gap, self.repeats, self.usual) = ('\0', 0, gap);
        match self.length {
            0 => self.indent = repeats,
            _ if repeats > 1 => return Err(place.error(Cause::EmptyCell)),
            _ if gap == usual => {}
            1 => self.indent = 0,
            _ if gap <= '\t' && usual <= '\t' => {}
            _ => return Err(place.error(Cause::MixedSeparators)),
        }
        Ok(())
    }

    /// Why the row is not like the one at `full`, which has `width` cells and so many separators.
    pub fn misfit(&self, width: usize, separators: usize, full: Place) -> ParseError {
        let (length, width_line) = (self.length, full.line.saturating_add(1));
        let has_every_field = self.separators == separators && separators + 1 >= width;
        if length < width && has_every_field && (length == 1 || self.usual != '\0') {
            return self.end.error(Cause::EmptyCell);
        }
        self.end.error(Cause::RowLength {
            length,
            width,
            width_line,
        })
    }
}
