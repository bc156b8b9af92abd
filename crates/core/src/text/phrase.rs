//! What the third stage hands to the fourth: a line, or a part of one, with its words counted.

use super::ParseError;
use super::class::*;
use super::decode::characters;
use super::error::{Cause, Place};

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Kind {
    #[default]
    Data,
    /// Each word is a board in the one-line form.
    Boards,
    Prose,
    /// Prose like "Sample Output".
    OutputHeading,
}

#[derive(Default)]
pub struct Phrase<'a> {
    pub text: &'a [u8],
    pub place: Place,
    pub kind: Kind,
    pub tally: Tally,
    /// A `#` was stripped from its start.
    pub has_hash: bool,
    /// It goes on in the next piece of a long line.
    pub is_cut: bool,
    /// The line as it came, and how many of its characters stand before `text`.
    pub source: (&'a [u8], usize),
}

#[derive(Default)]
pub struct Tally {
    pub words: usize,
    pub numbers: usize,
    pub first_numbers: [usize; 2],
    /// Words that are one cell.
    pub cells: usize,
    /// Words that no form has.
    pub strays: usize,
    /// How many of the last words could be answers: -1, or 1 to 99.
    pub answers: usize,
    pub is_picture: bool,
}

impl Tally {
    pub fn of(text: &[u8]) -> Self {
        let is_picture = skip(text, 0, GAP | SLASH | TILE) == text.len() && has(text, TILE);
        let mut tally = Self {
            is_picture,
            ..Self::default()
        };
        let mut start = skip(text, 0, GAP);
        while start < text.len() {
            let end = word_end(text, start);
            let word = between(text, start, end);
            let is_cell = word.len() == 1 && is(word[0], CELL_DIGIT | DOT | HASH);
            let is_minus_one = word.len() == 2 && is_at(word, 0, b"-1");
            let mut is_answer = is_minus_one;
            if is_number(word) {
                if let Some(slot) = tally.first_numbers.get_mut(tally.numbers) {
                    *slot = number(word);
                }
                tally.numbers += 1;
                is_answer = word.len() <= 2 && at(word, 0) != b'0';
            } else if !(is_picture || is_cell || is_minus_one) {
                let (cells, others) = cells_and_others(word);
                tally.strays += usize::from(!has(word, SLASH) || cells <= 2 * others);
            }
            tally.words += 1;
            tally.cells += usize::from(is_cell);
            tally.answers = if is_answer { tally.answers + 1 } else { 0 };
            start = skip(text, end, GAP);
        }
        tally
    }
}

pub fn is_number(word: &[u8]) -> bool {
    skip(word, 0, DIGIT | NO_WIDTH) == word.len()
}

/// How many characters could be cells of one board, and how many could not.
pub fn cells_and_others(text: &[u8]) -> (usize, usize) {
    let cells = count(text, CELL_DIGIT).max(count(text, TILE));
    (cells, count(text, !(GAP | SLASH)) - cells)
}

impl Phrase<'_> {
    pub fn has(&self, class: Class) -> bool {
        has(self.text, class)
    }

    pub fn is_prose(&self) -> bool {
        matches!(self.kind, Kind::Prose | Kind::OutputHeading)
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
        self.is_numbers(1)
            && self.tally.answers == 1
            && (self.has_hash || self.has(OPEN) && count(self.text, GAP & !SPACE) == 2)
    }

    /// The width of a board in which this prose could be a row with a slip in it, or 0.
    pub fn could_be_row(&self) -> usize {
        let (cells, others) = cells_and_others(self.text);
        let width = cells + others;
        // The letter O may have been typed for every zero.
        let alike = cells + self.text.iter().filter(|&&byte| byte == b'O').count();
        let is_row = match self.tally.words {
            1 => 2 * alike >= width,
            words => words == width && 3 * alike >= width,
        };
        if is_row { width } else { 0 }
    }

    pub fn first_word(&self) -> Place {
        self.place.right(skip(self.text, 0, GAP))
    }

    /// The error for prose that stands within a board.
    pub fn intrusion(&self) -> ParseError {
        let cells = if count(self.text, TILE) > count(self.text, !(TILE | GAP)) {
            TILE
        } else {
            DIGIT
        };
        let index = skip(self.text, 0, GAP | cells);
        self.bad_character(if index < self.text.len() {
            index
        } else {
            skip(self.text, 0, GAP)
        })
    }

    #[inline(never)]
    pub fn bad_character(&self, index: usize) -> ParseError {
        let (bytes, before) = self.source;
        let character = match at(self.text, index) {
            FOREIGN => characters(bytes)
                .nth(before + index)
                .unwrap_or(char::REPLACEMENT_CHARACTER),
            byte => byte.into(),
        };
        self.place
            .right(index)
            .error_with(Cause::BadCharacter, character as usize, 0)
    }

    /// The error for a word of several cells where there should be one.
    pub fn bad_value(&self, start: usize, end: usize) -> ParseError {
        let word = between(self.text, start, end.min(start + 9));
        if !is_number(word) {
            return self.bad_character(skip(self.text, start, DIGIT));
        }
        let zeros = word
            .iter()
            .take_while(|&&byte| byte == b'0')
            .count()
            .min(word.len() - 1);
        self.place
            .right(start)
            .error_with(Cause::BadValue, number(word), zeros)
    }
}
