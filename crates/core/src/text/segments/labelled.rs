//! Finds boards in the one-line form that share their line with words, as in `Board 1: 201/003`.
//!
//! `203` is a board in `Board 2: 203`, but `2013` is a year in `Year: 2013`. So there is one rule
//! for such words: a list of them is read whole as soon as one of them is surely a board.

use alloc::vec::Vec;
use core::ops::Range;

use super::Take;
use super::segment::{Kind, Segment};
use crate::text::error::{Place, Result};
use crate::text::scan::*;

/// A list of so many words that could be boards is boards.
const LONGEST_DOUBT: usize = 16;
/// The mark of a board that follows a plain word or number.
const WORD: char = 'a';

/// Lines whose labels end in the same mark, such as a colon, with no data between them.
#[derive(Default)]
pub struct List {
    mark: char,
    is_sure: bool,
    /// The words that are not read yet, with a space before each, and where they stood.
    waiting: Vec<char>,
    places: Vec<Place>,
}

impl List {
    pub fn read(&mut self, prose: &Segment, take: &mut Take) -> Result {
        let (text, mut is_first) = (prose.text, true);
        let mut range = 0..0;
        while next_word(text, &mut range) {
            let Range { mut start, end } = range;
            let is_last = next_mark(text, end) == BREAK;
            let has_rows = has_rows(slice(text, start..end), is_last);
            // A label may touch its board, but `12:32` is a time.
            let colon = find(slice(text, 0..end), start, ":");
            if !has_rows && colon + 3 < end {
                start = colon + 1;
            }
            let (label, word) = (slice(text, 0..start), slice(text, start..end));
            if !has_rows && !is_whole_board(word) {
                continue;
            }
            let mark = at(label, last(label, !SPACE));
            let is_in_word = is(mark, LETTER | START_GOAL | DIGIT);
            let mark = if is_in_word { WORD } else { mark };
            if mark != self.mark && (is_first || mark != ',') {
                self.restart(mark);
            }
            is_first = false;
            self.waiting.push(' ');
            word.iter().for_each(|&next| self.waiting.push(next));
            self.places.push(prose.place.right(start));
            self.is_sure |= has_rows || self.places.len() == LONGEST_DOUBT;
            self.is_sure |= is_last && count(word, !SLASH) > 2 && names_board(label);
            if self.is_sure {
                self.hand_on(prose, take)?;
            }
        }
        if is_first && self.mark == WORD {
            self.restart(WORD);
        }
        Ok(())
    }

    pub fn restart(&mut self, mark: char) {
        (self.mark, self.is_sure) = (mark, false);
        self.waiting.clear();
        self.places.clear();
    }

    fn hand_on(&mut self, prose: &Segment, take: &mut Take) -> Result {
        let mut word = 0..0;
        for &place in &self.places {
            next_word(&self.waiting, &mut word);
            let mut board = Segment::new(slice(&self.waiting, word.clone()), place);
            (board.kind, board.has_hash) = (Kind::Boards, prose.has_hash);
            take(&board)?;
        }
        self.waiting.clear();
        self.places.clear();
        Ok(())
    }
}

/// Tells a board of several rows, even a mistyped one, from a date or a fraction.
fn has_rows(word: &[char], is_last: bool) -> bool {
    let width = skip(word, 0, DIGIT);
    if at(word, width) != '/' || !has(word, TWO_THREE) {
        return false;
    }
    let second = skip(word, width + 1, DIGIT) - width - 1;
    let (cells, others) = (cells(word), non_cells(word));
    let is_even = second == width && cells == width * (count(word, SLASH) + 1);
    width.min(second) >= 3 && cells > 2 * others || is_last && is_even && others == 0 && cells >= 4
}

/// Whether its rows are as long as each other, and it has two cells that are a start or a goal.
fn is_whole_board(word: &[char]) -> bool {
    let is_even = (find(word, 0, "/") + 1) * (count(word, SLASH) + 1) == word.len() + 1;
    let is_digits = has_only(word, CELL_DIGIT | SLASH) && occurrences(word, '2') == 1;
    let is_picture = has_only(word, TILE | SLASH) && word.len() > 2;
    is_even && count(word, TWO_THREE | START_GOAL) == 2 && (is_digits || is_picture)
}

/// Whether a label is like `-`, `2.`, `Level 2:` or `Board:`.
fn names_board(label: &[char]) -> bool {
    let end = last(label, !SPACE);
    let is_numbered = is(at(label, end.wrapping_sub(1)), DIGIT);
    match at(label, end) {
        '-' => !has(label, LETTER | DIGIT),
        ':' | '=' | '.' | ')' => is_numbered || contains(label, "board"),
        _ => false,
    }
}
