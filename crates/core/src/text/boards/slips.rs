//! Slips of the keyboard: prose that was meant as a row or a header, and words that are no cells.

use super::{Cause::*, *};

/// The error for a word that stands where one cell should.
pub fn bad_word(word: &[char], place: Place) -> ParseError {
    let digits = slice(word, 0..9).iter().filter(|&&next| next != INVISIBLE);
    match skip(word, 0, DIGIT | NO_WIDTH) {
        all if all == word.len() => place.error(BadValue(digits.collect())),
        index => bad_character(word, place, index),
    }
}

pub fn bad_character(text: &[char], place: Place, index: usize) -> ParseError {
    (place.right(index)).error(BadCharacter(slice(text, index..index + 1).iter().collect()))
}

/// The error for prose that stands in a board. It names the first character that is no cell.
pub fn intrusion(Segment { text, place, .. }: &Segment) -> ParseError {
    let is_picture = count(text, TILE) > count(text, DIGIT).max(1);
    let fine = GAP | if is_picture { TILE } else { DIGIT };
    let index = skip(text, 0, if has(text, !fine) { fine } else { GAP });
    bad_character(text, *place, index)
}

/// The error for prose like `2 l` or `2O 2O`, should it prove to have been a header.
pub fn as_header(prose @ Segment { text, .. }: &Segment) -> Option<ParseError> {
    let first = at(text, skip(text, 0, GAP));
    // These letters stand for Answer, Problem, Question or Test, and `s =` is code.
    let is_heading = matches!(first, 'A' | 'P' | 'Q' | 'T') || contains(text, "=");
    let is_size = prose.words == 2 && words(text).all(|(_, side)| count(side, !DIGIT) <= 1);
    (is_size && first.is_ascii_alphanumeric() && !is_heading).then(|| intrusion(prose))
}

/// Whether prose just above or below a grid could be a row like this one, as `x y 1` or `??1` may.
pub fn is_row(prose @ Segment { text, .. }: &Segment, like: &Row, draft: &Draft) -> bool {
    let text = slice(text, skip(text, 0, GAP)..find(text, 0, " //"));
    // Among digits, the `S` and `g` of `Stage` are only letters. An O may be meant as a zero.
    let cell = if draft.is_picture { TILE } else { CELL_DIGIT };
    let alike = count(text, cell | CELL_DIGIT) + text.iter().filter(|&&next| next == 'O').count();
    let (length, width) = (count(text, !(GAP | SLASH)), like.cells.len());
    let (bad, gap) = (skip(text, 0, GAP | CELL_DIGIT | cell), word_end(text, 0));
    let has_fields = at(text, gap) == like.usual || next_mark(text, gap) == like.usual;
    match words(text).count() {
        1 if length != width => false,
        1 => 2 * alike >= width || repeats(text, bad, NO_WIDTH) || !is_heading(text),
        _ if has_remark(text, like, cell) => true,
        words if words != width => false,
        _ if repeats(text, bad, !GAP) || prose.cells > 0 && (length == width || has_fields) => true,
        // Words between commas, bars or tabs name the columns, unless they are just under a row.
        _ if has_fields && prose.place.line != like.start.next_line().line => false,
        _ => !is_heading(text),
    }
}

/// Whether a good row shares its line, as in `0 0 1 <- a block`, `001 (top)` or `s = """001`.
fn has_remark(text: &[char], like: &Row, cell: Class) -> bool {
    let (width, remark) = (like.cells.len(), skip(text, 0, GAP | CELL_DIGIT | cell));
    let fits = |i| skip(text, i, cell & !PIECE) == i + width && word_end(text, i) == i + width;
    let is_packed = like.is_packed && (fits(0) || fits(last(text, QUOTE) + 1));
    width > 2 && (words(slice(text, 0..remark)).count() == width || is_packed)
}

/// Whether a bad cell comes again next, as in `x x 1` or `??1`. A cell runs on through its `tail`.
fn repeats(text: &[char], start: usize, tail: Class) -> bool {
    let cell = |first: usize| slice(text, first..skip(text, first + 1, tail));
    let next = skip(text, start + cell(start).len(), GAP | CELL_DIGIT);
    // A rule repeats too, and so does the stand-in for the words of older encodings.
    let is_rule = matches!(at(text, 0), '-' | '=' | '_' | '~' | '*' | ':' | UNKNOWN);
    !is_rule && next < text.len() && cell(start) == cell(next)
}

/// Whether it has a word or only marks, or is like `n = 5`, `(1)`, `## 1` or `A B C`.
fn is_heading(text: &[char]) -> bool {
    let has_word = (0..text.len()).any(|i| skip(text, i, LETTER | START | GOAL) > i + 1);
    let is_title = matches!(text, ['#', '#', ..] | ['-', '-', ..] | ['A', _, 'B', ..]);
    has_word || is_title || has(text, PUNCTUATION) || !has(text, DIGIT | LETTER | TILE)
}
