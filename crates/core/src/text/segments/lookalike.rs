//! How much one word of a sentence looks like a board in the one-line form.

use crate::text::*;

/// Takes off a label and punctuation, as in `easy=(203).`, but not from `12:32` or `000:201/003`.
pub fn trim((start, word): (usize, &[char])) -> (usize, &[char]) {
    let is_picture = count(word, TILE) > count(word, DIGIT);
    let end = last(word, if is_picture { TILE } else { DIGIT }) + 1;
    let has_tail = is(at(word, end), PUNCTUATION | MARGIN | DOT);
    let word = if has_tail { slice(word, 0..end) } else { word };
    let width = find(word, 0, "/");
    let label = last(slice(word, 0..width), PUNCTUATION | MARGIN) + 1;
    let is_inner = is(at(word, 0), DIGIT) && (label > 3 || word.len() < label + 3);
    let label = if label > width || is_inner { 0 } else { label };
    (start + label, slice(word, label..word.len()))
}

/// Tells a board of several rows, even a mistyped one, from a date or a score such as `(120/120)`.
pub fn has_rows(label: &[char], word: &[char], next: char) -> bool {
    let width = skip(word, 0, DIGIT);
    let second = skip(word, width + 1, DIGIT) - width - 1;
    let (cells, others) = cells_and_others(word);
    let is_wide = width.min(second) >= 3 && cells > 2 * others;
    let is_even = second == width && cells == width * (count(word, SLASH) + 1) && others == 0;
    let is_apart = !matches!(label, [.., '(' | '=' | '*']);
    let begins_well = is_apart && at(word, width) == '/' && has(word, TWO | THREE);
    let is_number = !has(word, LETTER | START | GOAL) && count(word, SLASH) <= 2;
    let is_no_date = has(word, SLASH) && is_near(word, if is_number { 9 } else { 5 });
    is_no_date || begins_well && (is_wide || is_even && cells >= 4 && next == BREAK)
}

/// Whether its rows are as long as each other, and it has one start and one goal.
pub fn is_whole_board(word: &[char]) -> bool {
    let is_even = (find(word, 0, "/") + 1) * (count(word, SLASH) + 1) == word.len() + 1;
    let is_cells = has_only(word, CELL_DIGIT | SLASH) || has_only(word, TILE | SLASH);
    is_even && is_cells && count(word, PIECE) == 2 && count(word, TWO | START) == 1
}

/// Whether it has at least so many cells, and may be one slip away from a board.
pub fn is_near(word: &[char], least: usize) -> bool {
    let (cells, others) = cells_and_others(word);
    cells >= least && others <= 1 && matches!(count(word, PIECE), 1..=3)
}
