//! Finds boards in the one-line form that share their line with words, as in `Board 1: 201/003`.
//!
//! `203` is a board in `Easy: 203`, but `2013` is a year in `since 2013`. Where the label does not
//! tell, the word waits, and is read only if another word in the same list is.

use crate::text::*;

/// A list of so many words that could be boards is boards.
const LONGEST_DOUBT: usize = 16;
/// The mark of a label that ends in a plain word or number.
const WORD: char = 'a';

/// Lines whose labels end in the same mark, such as a colon, with no data between them.
#[derive(Default)]
pub struct List {
    mark: char,
    has_board: bool,
    waiting: Vec<Segment>,
}

impl List {
    /// Adds a segment to `segments`, and after it any boards that it shows to be boards.
    pub fn add(&mut self, segment: Segment, segments: &mut Vec<Segment>) {
        segments.push(segment.clone());
        let (text, is_prose, mut is_first) = (&segment.text[..], segment.is_prose(), true);
        for (mut start, mut word) in words(text).take_while(|_| is_prose) {
            let next = next_mark(text, start + word.len());
            // A label may touch its board, but `12:32` is a time.
            let colon = find(word, 0, ":");
            if !has_rows(word, next) && colon + 3 < word.len() {
                (start, word) = (start + colon + 1, slice(word, colon + 1..word.len()));
            }
            let label = slice(text, start.saturating_sub(60)..start);
            let is_year = contains(slice(text, start.saturating_sub(8)..start), "year");
            let is_certain = has_rows(word, next) || is_named(label, word, next);
            if !(is_certain || is_whole_board(word) && !is_year) {
                continue;
            }
            let mark = match before(text, start, !SPACE) {
                ',' if !is_first => self.mark,
                mark if is(mark, LETTER | START_GOAL | DIGIT) => WORD,
                mark => mark,
            };
            if mark != self.mark {
                *self = Self::default();
            }
            (self.mark, is_first) = (mark, false);
            let kind = (is_certain.then_some(Kind::Boards)).or(kind(label, word, next));
            let mut board = Segment::new(word, segment.place.right(start));
            (board.kind, board.has_hash) = (kind.unwrap_or(Kind::LikelyBoard), segment.has_hash);
            self.waiting.push(board);
            self.has_board |= kind.is_some() || self.waiting.len() == LONGEST_DOUBT;
            if self.has_board {
                segments.append(&mut self.waiting);
            }
        }
        if segment.is_data() || is_prose && is_first && self.mark == WORD {
            *self = Self::default();
        }
    }
}

/// Tells a board of several rows, even a mistyped one, from a date or a fraction.
fn has_rows(word: &[char], next: char) -> bool {
    let width = skip(word, 0, DIGIT);
    if at(word, width) != '/' || !has(word, TWO | THREE) {
        return false;
    }
    let second = skip(word, width + 1, DIGIT) - width - 1;
    let (cells, others) = cells_and_others(word);
    let is_even = second == width && cells == width * (count(word, SLASH) + 1);
    let is_no_date = cells > 8 || is_even && cells >= 4;
    width.min(second) >= 3 && cells > 2 * others || next == BREAK && others == 0 && is_no_date
}

/// Whether its rows are as long as each other, and it has two cells that are a start or a goal.
fn is_whole_board(word: &[char]) -> bool {
    let is_even = (find(word, 0, "/") + 1) * (count(word, SLASH) + 1) == word.len() + 1;
    let is_digits = has_only(word, CELL_DIGIT | SLASH) && count(word, TWO) == 1;
    let is_picture = has_only(word, TILE | SLASH) && word.len() > 2;
    is_even && count(word, PIECE) == 2 && (is_digits || is_picture)
}

/// Whether a line is a label like `Board 2` and most of a board, which can mean nothing else.
fn is_named(label: &[char], word: &[char], next: char) -> bool {
    let is_numbered = is_at(label, 0, "board") && label.len() <= 10 && has(label, DIGIT);
    is_numbered && next == BREAK && count(word, CELL_DIGIT) >= 3 && has(word, PIECE)
}

/// What a word is, if the end of its label and the `next` mark tell.
fn kind(label: &[char], word: &[char], next: char) -> Option<Kind> {
    let end = last(label, !SPACE);
    let label_end = at(label, end.wrapping_sub(1));
    let names_board = is(label_end, DIGIT) || contains(label, "board");
    match at(label, end) {
        _ if count(word, !SLASH) < 3 => None,
        // A sentence or a program goes on, as in `Memory: 132 KB`.
        _ if is(next, LETTER | START_GOAL | DIGIT | SEPARATOR) => None,
        '-' if next == BREAK && !has(label, LETTER | DIGIT) => Some(Kind::Boards),
        ':' | '=' | '.' | ')' if names_board => Some(Kind::Boards),
        // In JSON, `"id": 123` is a number, and `["203"` may be one row of several.
        mark if is(label_end, QUOTE) || is(mark, QUOTE) && has(label, OPEN) => None,
        ':' | '-' | '>' | ')' | '"' | '\'' | '`' | BREAK => Some(Kind::LikelyBoard),
        _ => (before(label, label.len(), !NO_WIDTH) == '\t').then_some(Kind::LikelyBoard),
    }
}
