//! Finds boards in the one-line form that share their line with words, as in `Board 1: 201/003`.
//!
//! `203` is a board in `Board 2: 203`, but `2013` is none in `Year: 2013`. So such a word counts
//! only after a clear label, or in a list whose other boards follow the same mark.

use alloc::vec::Vec;
use core::ops::Range;

use super::Take;
use super::segment::{Kind, Segment};
use crate::text::error::{Place, Result};
use crate::text::scan::*;

/// So many words that could be boards, all after the same mark, are boards.
const LONGEST_DOUBT: usize = 16;
/// The mark of a board that follows a plain word or number.
const WORD: char = 'a';

/// A run of labelled lines.
#[derive(Default)]
pub struct List {
    /// What stands before each of its boards, such as a colon.
    mark: char,
    has_board: bool,
    /// Words that are boards if a sure one follows.
    waiting: Vec<(Vec<char>, Place)>,
}

impl List {
    pub fn read(&mut self, prose: &Segment, take: &mut Take) -> Result {
        let (text, mut has_any) = (prose.text, false);
        for Range { mut start, end } in words(text) {
            let is_last = next_mark(text, end) == BREAK;
            let has_rows = has_rows(slice(text, start..end), is_last);
            // A label may touch its board, but `12:32` is a time.
            let colon = find(slice(text, 0..end), start, ":");
            if !has_rows && colon + 3 < end {
                start = colon + 1;
            }
            let (label, word) = (slice(text, 0..start), slice(text, start..end));
            if !has_rows && !could_be_board(word) {
                continue;
            }
            let mark = at(label, last(label, !SPACE));
            let is_in_word = is(mark, LETTER | START_GOAL | DIGIT);
            let mark = if is_in_word { WORD } else { mark };
            if mark != self.mark && !(mark == ',' && has_any) {
                self.restart(mark);
            }
            self.waiting.push((word.to_vec(), prose.place.right(start)));
            has_any = true;
            self.has_board |= has_rows || is_last && count(word, !SLASH) > 2 && is_clear(label);
            self.has_board |= self.waiting.len() == LONGEST_DOUBT;
            if self.has_board {
                for (word, place) in &self.waiting {
                    let mut board = Segment::new(word, *place);
                    (board.kind, board.has_hash) = (Kind::Boards, prose.has_hash);
                    take(&board)?;
                }
                self.waiting.clear();
            }
        }
        if !has_any && self.mark == WORD {
            self.restart(WORD);
        }
        Ok(())
    }

    pub fn restart(&mut self, mark: char) {
        (self.mark, self.has_board) = (mark, false);
        self.waiting.clear();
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

fn could_be_board(word: &[char]) -> bool {
    let is_even = (find(word, 0, "/") + 1) * (count(word, SLASH) + 1) == word.len() + 1;
    let is_digits = has_only(word, CELL_DIGIT | SLASH) && occurrences(word, '2') == 1;
    let is_picture = has_only(word, TILE | SLASH) && word.len() > 2;
    is_even && count(word, TWO_THREE | START_GOAL) == 2 && (is_digits || is_picture)
}

/// Whether a label is like `-`, `2.`, `Level 2:` or `Board:`.
fn is_clear(label: &[char]) -> bool {
    let end = last(label, !SPACE);
    let is_numbered = is(at(label, end.wrapping_sub(1)), DIGIT);
    match at(label, end) {
        '-' => !has(label, LETTER | DIGIT),
        ':' | '=' | '.' | ')' => is_numbered || contains(label, "board"),
        _ => false,
    }
}
