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
    let character = slice(text, index..index + 1).iter().collect();
    place.right(index).error(BadCharacter(character))
}

/// The error for prose that stands in a board. It names the first character that is no cell.
pub fn intrusion(Segment { text, place, .. }: &Segment) -> ParseError {
    let is_picture = count(text, TILE) > count(text, DIGIT).max(1);
    let fine = GAP | if is_picture { TILE } else { DIGIT };
    let index = skip(text, 0, if has(text, !fine) { fine } else { GAP });
    bad_character(text, *place, index)
}

/// The error for prose like `2 l` or `1O 5`, should it prove to have been a header.
pub fn as_header(prose @ Segment { text, .. }: &Segment) -> Option<ParseError> {
    let first = at(text, skip(text, 0, GAP));
    let is_heading = matches!(first, 'A' | 'P' | 'Q' | 'T'); // Answer, Problem, Question or Test.
    let is_size = first.is_ascii_alphanumeric() && prose.words == 2 && prose.size[0] > 0;
    (is_size && !is_heading && count(text, !(GAP | DIGIT)) == 1).then(|| intrusion(prose))
}

/// Whether prose such as `x x 1`, `001 <- a block` or `s = """001` could be a row like this one.
pub fn is_row(prose @ Segment { text, .. }: &Segment, like: &Row, draft: &Draft) -> bool {
    // Among digits, the `S` and `g` of `Stage` are only letters.
    let cell = if draft.is_picture { TILE } else { CELL_DIGIT };
    // The letter O may have been typed for every zero.
    let alike = count(text, cell | CELL_DIGIT) + text.iter().filter(|&&next| next == 'O').count();
    let (length, width) = (count(text, !(GAP | SLASH)), like.cells.len());
    if prose.words == 1 {
        let first = skip(text, 0, GAP | DIGIT | cell);
        return length == width && (2 * alike >= length || is_repeated(text, first, NO_WIDTH));
    }
    let first = skip(text, 0, GAP | CELL_DIGIT | DOT | HASH);
    let has_cells = 3 * alike >= length || has(text, DIGIT | DOT | HASH) && !contains(text, "=");
    let is_spaced = prose.words == length && has_cells;
    let fits = |i| skip(text, i, cell & !PIECE) == i + width && word_end(text, i) == i + width;
    let is_packed = like.is_packed && (fits(skip(text, 0, GAP)) || fits(last(text, QUOTE) + 1));
    let has_remark = width > 2 && (words(slice(text, 0..first)).count() == width || is_packed);
    has_remark || prose.words == width && (is_spaced || is_repeated(text, first, !GAP))
}

/// Whether a bad cell comes again next, as in `x x 1` or `??1`. A cell runs on through its `tail`.
fn is_repeated(text: &[char], start: usize, tail: Class) -> bool {
    let cell = |first: usize| slice(text, first..skip(text, first + 1, tail));
    let end = start + cell(start).len();
    let next = skip(text, end, GAP | CELL_DIGIT | DOT | HASH);
    // A rule repeats too, and so does the stand-in for the words of older encodings.
    let is_rule = ['-', '=', '_', '~', '*', ':', UNKNOWN].contains(&at(text, start));
    !(is_rule && start == skip(text, 0, GAP)) && next < text.len() && cell(start) == cell(next)
}
