//! A line, or a part of one, that is all data or all prose.

use core::ops::Range;

use crate::text::error::{Cause, ParseError, Place};
use crate::text::scan::*;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Kind {
    /// Headers, rows or answers, or nothing at all.
    #[default]
    Data,
    /// Each word is a board in the one-line form.
    Boards,
    Prose,
    /// Prose like "Sample Output".
    OutputHeading,
}

#[derive(Default)]
pub struct Segment<'a> {
    pub text: &'a [char],
    pub place: Place,
    pub kind: Kind,
    pub tally: Tally,
    /// A `#` was taken off its start.
    pub has_hash: bool,
    /// It goes on in the next piece of a long line.
    pub is_cut: bool,
}

/// What sorts of words a segment has.
#[derive(Default)]
pub struct Tally {
    pub words: usize,
    pub numbers: usize,
    pub first_numbers: [usize; 2],
    pub first_numbers_end: usize,
    /// Words that are one cell.
    pub cells: usize,
    /// Words that no form has.
    pub strays: usize,
    /// How many of the last words could be answers: -1, or 1 to 99.
    pub answers: usize,
    pub is_picture: bool,
}

impl Tally {
    fn add(&mut self, word: &[char], end: usize) {
        let is_cell = word.len() == 1 && has(word, CELL_DIGIT | DOT | HASH);
        let mut is_answer = word.len() == 2 && is_at(word, 0, "-1");
        if is_number(word) {
            if let Some(slot) = self.first_numbers.get_mut(self.numbers) {
                (*slot, self.first_numbers_end) = (value(word), end);
            }
            self.numbers += 1;
            is_answer = word.len() <= 2 && at(word, 0) != '0';
        } else if !(self.is_picture || is_cell || is_answer) {
            self.strays += usize::from(!has(word, SLASH) || cells(word) <= 2 * non_cells(word));
        }
        self.words += 1;
        self.cells += usize::from(is_cell);
        self.answers = if is_answer { self.answers + 1 } else { 0 };
    }
}

impl<'a> Segment<'a> {
    pub fn new(text: &'a [char], place: Place) -> Self {
        let mut segment = Self::default();
        (segment.text, segment.place) = (text, place);
        segment.tally.is_picture = has_only(text, GAP | SLASH | TILE) && has(text, TILE);
        let mut word = 0..0;
        while next_word(text, &mut word) {
            segment.tally.add(slice(text, word.clone()), word.end);
        }
        segment
    }

    pub fn has(&self, class: Class) -> bool {
        has(self.text, class)
    }

    pub fn is_prose(&self) -> bool {
        matches!(self.kind, Kind::Prose | Kind::OutputHeading)
    }

    pub fn is_data(&self) -> bool {
        self.tally.words > 0 && !self.is_prose()
    }

    /// Whether it is this many numbers and nothing else.
    pub fn is_numbers(&self, count: usize) -> bool {
        self.kind == Kind::Data && self.tally.words == count && self.tally.numbers == count
    }

    pub fn is_header(&self) -> bool {
        self.is_numbers(2) && !self.has(OPEN | CLOSE)
    }

    /// A line of `#` is a wall in a picture, and among digits an empty comment.
    pub fn is_hashes(&self) -> bool {
        self.tally.is_picture && !self.has(!(HASH | SPACE))
    }

    /// Whether it is like the headings `# 1` and `[1]`.
    pub fn is_numbering(&self) -> bool {
        let is_bracketed = || self.has(OPEN) && count(self.text, GAP & !SPACE) == 2;
        self.is_numbers(1) && self.tally.answers == 1 && (self.has_hash || is_bracketed())
    }

    pub fn first_word(&self) -> Place {
        self.place.right(skip(self.text, 0, GAP))
    }

    /// The error for a word that stands where one cell should.
    pub fn bad_word(&self, Range { start, end }: Range<usize>) -> ParseError {
        let shown = slice(self.text, start..end.min(start + 9));
        let (value, digits) = (value(shown), count(shown, DIGIT));
        if is_number(shown) {
            return (self.place.right(start)).error(Cause::BadValue { value, digits });
        }
        let index = skip(self.text, start, DIGIT | NO_WIDTH);
        let (character, place) = (at(self.text, index), self.place.right(index));
        place.error(Cause::BadCharacter { character })
    }
}
