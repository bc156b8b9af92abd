//! Remembers the last prose, which what follows may show to have been a mistyped row or header.

use crate::text::error::{Cause, ParseError, Place};
use crate::text::scan::*;
use crate::text::segments::Segment;

#[derive(Clone, Copy, Default)]
pub struct Suspect {
    /// Its first character that is no cell.
    character: char,
    place: Place,
    /// The width of a grid in which it could be a row with bad cells, or else 0.
    pub width: usize,
    /// Whether it could be a header with a letter for one digit, and how many boards came before.
    is_header: bool,
    boards: usize,
}

impl Suspect {
    pub fn new(prose: &Segment, boards: usize) -> Self {
        let text = prose.text;
        let is_picture = count(text, TILE) > count(text, !(TILE | GAP));
        let cells = GAP | if is_picture { TILE } else { DIGIT };
        let index = skip(text, 0, if has(text, !cells) { cells } else { GAP });
        Self {
            character: at(text, index),
            place: prose.place.right(index),
            width: width_as_row(prose),
            is_header: is_mistyped_header(prose),
            boards,
        }
    }

    pub fn may_head_next_board(&self, boards: usize) -> bool {
        self.is_header && self.boards == boards
    }

    pub fn fault(&self) -> ParseError {
        let character = self.character;
        self.place.error(Cause::BadCharacter { character })
    }
}

fn width_as_row(Segment { text, tally, .. }: &Segment) -> usize {
    let (cells, others) = (cells(text), non_cells(text));
    let length = cells + others;
    // The letter O may have been typed for every zero.
    let alike = cells + occurrences(text, 'O');
    if tally.words == 1 {
        let first = skip(text, 0, GAP | DIGIT | TILE);
        let is_row = 2 * alike >= length || is_repeated(text, first, first + 1);
        return if is_row { length } else { 0 };
    }
    let first = skip(text, 0, GAP | CELL_DIGIT | DOT | HASH);
    let has_cells = 3 * alike >= length || has(text, DIGIT | DOT | HASH);
    let is_spaced_row = tally.words == length && has_cells;
    let is_row = is_spaced_row || is_repeated(text, first, word_end(text, first));
    if is_row { tally.words } else { 0 }
}

/// Whether a bad cell comes again next, as in `x x 1` or `??1`.
fn is_repeated(text: &[char], start: usize, end: usize) -> bool {
    let next = skip(text, end, GAP | CELL_DIGIT | DOT | HASH);
    // A rule repeats too, and so does the stand-in for the words of older encodings.
    let mark = at(text, start);
    let is_rule = matches!(mark, '-' | '=' | '_' | '~' | '*' | ':' | '\u{FFFD}');
    let again = slice(text, next..next + end - start);
    !is_rule && !again.is_empty() && slice(text, start..end) == again
}

/// Whether it is like `2 l` or `1O 5`.
fn is_mistyped_header(Segment { text, tally, .. }: &Segment) -> bool {
    let is_slip = match at(text, skip(text, 0, GAP | DIGIT)) {
        'a'..='z' | 'I' | 'O' => true,
        // `Q 1` is a heading.
        'A'..='Z' => is(next_mark(text, 0), DIGIT),
        _ => false,
    };
    tally.words == 2 && count(text, !(GAP | DIGIT)) == 1 && is_slip
}
