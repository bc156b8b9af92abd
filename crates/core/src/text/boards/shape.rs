//! How a row was written: where it is, how long, and what its separators show of empty fields.

use core::mem::take;

use crate::text::error::{Cause, ParseError, Place};

/// The separator of words that have only spaces between them.
const NONE: char = '\0';

#[derive(Clone, Copy, Default)]
pub struct Shape {
    pub length: usize,
    /// Its first cell, and just after its last.
    pub start: Place,
    pub end: Place,
    pub is_in_one_bracket: bool,
    pub separators: usize,
    /// The first gap that holds an empty field, or has another separator as in `2,0;0,3`.
    pub odd_gap: Option<(Place, Cause)>,
    /// The separator before the first word and since the last, and how often it stands there.
    leading: (char, usize),
    gap: (char, usize),
    /// The separator between the first two words.
    usual: Option<char>,
}

impl Shape {
    pub fn add_separator(&mut self, separator: char) {
        self.separators += 1;
        match self.gap {
            (same, count) if same == separator => self.gap = (same, count + 1),
            // A tab beside a comma only lines things up.
            (_, 1..) if separator == '\t' => {}
            _ => self.gap = (separator, 1),
        }
    }

    pub fn add_word(&mut self, place: Place) {
        let (separator, count) = take(&mut self.gap);
        if self.length == 0 {
            self.leading = (separator, count);
            return;
        }
        let cause = match (*self.usual.get_or_insert(separator), separator) {
            _ if count > 1 => Cause::EmptyCell,
            (NONE, '\t') | ('\t', NONE) => return,
            (usual, _) if usual == separator => return,
            _ => Cause::MixedSeparators,
        };
        self.odd_gap.get_or_insert((place, cause));
    }

    /// How many empty fields stand before the row.
    pub fn indent(&self) -> usize {
        let (separator, count) = self.leading;
        let is_field = self.usual == Some(separator) || self.length == 1;
        if is_field { count } else { 0 }
    }

    /// Why the row is not like a full one, which has `width` cells and so many separators.
    pub fn misfit(&self, width: usize, separators: usize, full: Place) -> ParseError {
        let has_every_field = self.separators == separators && separators + 1 >= width;
        let (length, width_line) = (self.length, full.line.saturating_add(1));
        if length < width && has_every_field && self.usual != Some(NONE) {
            return self.end.error(Cause::EmptyCell);
        }
        self.end.error(Cause::RowLength {
            length,
            width,
            width_line,
        })
    }
}
