//! Finds boards in the one-line form that share their line with words, as in `Board 1: 201/003`.
//!
//! `203` is a board in `Board 2: 203`, but `2013` is a year in `Year: 2013`. So such a word waits,
//! and is read only if some word in the same list is surely a board.

use crate::text::*;

/// A list of so many words that could be boards is boards.
const LONGEST_DOUBT: usize = 16;
/// The mark of a label that ends in a plain word or number.
const WORD: char = 'a';

/// Lines whose labels end in the same mark, such as a colon, with no data between them.
#[derive(Default)]
pub struct List {
    mark: char,
    is_sure: bool,
    waiting: Vec<Segment>,
}

impl List {
    /// Adds a segment to `segments`, and after it any boards that it shows to be boards.
    pub fn add(&mut self, segment: Segment, segments: &mut Vec<Segment>) {
        segments.push(segment.clone());
        let (text, is_prose, mut is_first) = (&segment.text[..], segment.is_prose(), true);
        for (mut start, mut word) in words(text).take_while(|_| is_prose) {
            let is_last = next_mark(text, start + word.len()) == BREAK;
            let has_rows = has_rows(word, is_last);
            // A label may touch its board, but `12:32` is a time.
            let colon = find(word, 0, ":");
            if !has_rows && colon + 3 < word.len() {
                (start, word) = (start + colon + 1, slice(word, colon + 1..word.len()));
            }
            if !has_rows && !is_whole_board(word) {
                continue;
            }
            let label = slice(text, 0..start);
            let mark = match before(text, start, !SPACE) {
                ',' if !is_first => self.mark,
                mark if is(mark, LETTER | START_GOAL | DIGIT) => WORD,
                mark => mark,
            };
            if mark != self.mark {
                *self = Self::default();
            }
            (self.mark, is_first) = (mark, false);
            let mut board = Segment::new(word, segment.place.right(start));
            (board.kind, board.has_hash) = (Kind::Boards, segment.has_hash);
            self.waiting.push(board);
            self.is_sure |= has_rows || self.waiting.len() == LONGEST_DOUBT;
            self.is_sure |= is_last && count(word, !SLASH) > 2 && names_board(label);
            if self.is_sure {
                segments.append(&mut self.waiting);
            }
        }
        if segment.is_data() || is_prose && is_first && self.mark == WORD {
            *self = Self::default();
        }
    }
}

/// Tells a board of several rows, even a mistyped one, from a date or a fraction.
fn has_rows(word: &[char], is_last: bool) -> bool {
    let width = skip(word, 0, DIGIT);
    if at(word, width) != '/' || !has(word, TWO | THREE) {
        return false;
    }
    let second = skip(word, width + 1, DIGIT) - width - 1;
    let (cells, others) = cells_and_others(word);
    let is_even = second == width && cells == width * (count(word, SLASH) + 1);
    width.min(second) >= 3 && cells > 2 * others || is_last && is_even && others == 0 && cells >= 4
}

/// Whether its rows are as long as each other, and it has two cells that are a start or a goal.
fn is_whole_board(word: &[char]) -> bool {
    let is_even = (find(word, 0, "/") + 1) * (count(word, SLASH) + 1) == word.len() + 1;
    let is_digits = has_only(word, CELL_DIGIT | SLASH) && count(word, TWO) == 1;
    let is_picture = has_only(word, TILE | SLASH) && word.len() > 2;
    is_even && count(word, PIECE) == 2 && (is_digits || is_picture)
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
