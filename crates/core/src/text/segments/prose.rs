//! Tells prose from data. Prose is skipped, so what may be a mistyped row must not pass for it.

use super::segment::Segment;
use crate::text::scan::*;

/// Words of a heading over answers: in UTF-8, then in GBK, Big5, Shift-JIS, EUC-JP and EUC-KR.
const OUTPUT_WORDS: [&[u8]; 13] = [
    b"output",
    b"answer",
    b"expect",
    "输出".as_bytes(),
    "輸出".as_bytes(),
    "答案".as_bytes(),
    "出力".as_bytes(),
    "출력".as_bytes(),
    b"\xCA\xE4\xB3\xF6",
    b"\xBF\xE9\xA5\x58",
    b"\x8F\x6F\x97\xCD",
    b"\xBD\xD0\xCE\xCF",
    b"\xC3\xE2\xB7\xC2",
];

pub fn mentions_output(line: &[u8]) -> bool {
    let is_at = |start: usize, word: &[u8]| {
        let part = line.get(start..start + word.len());
        part.is_some_and(|part| part.eq_ignore_ascii_case(word))
    };
    (0..line.len()).any(|start| OUTPUT_WORDS.iter().any(|word| is_at(start, word)))
}

pub fn is_prose(Segment { text, tally, .. }: &Segment) -> bool {
    if tally.strays == 0 || tally.cells > tally.strays {
        return false;
    }
    let (cells, others) = (cells(text), non_cells(text));
    let is_enough = cells >= 3 || count(text, TWO_THREE) == 2 || count(text, START_GOAL) == 2;
    let is_section = has_only(text, DIGIT | DOT | GAP) && count(text, DIGIT) > count(text, DOT);
    let is_mistyped_row = tally.words == 1 && others == 1 && is_enough && !is_section;
    let start = skip(text, 0, SPACE);
    let opens_array = is(at(text, start), OPEN) && is(next_mark(text, start + 1), OPEN);
    !(is_mistyped_row || opens_array && tally.cells > 0)
}

/// Whether a line of a program sets something other than a board, as `int dx[] = {0, 1};` does.
pub fn is_statement(text: &[char]) -> bool {
    let value = slice(text, find(text, 0, "=")..usize::MAX);
    contains(value, ";") && has(text, LETTER) && !has(value, TWO_THREE | DOT)
}

/// Where words give way to an array, as in `int a[2][2] = {{`, or an array to words.
pub fn array_boundary(text: &[char]) -> Option<usize> {
    let first_word = skip(text, 0, GAP | SLASH | DIGIT | TILE);
    let last_data = last(slice(text, 0..first_word), DIGIT | CLOSE);
    if first_word < text.len() && is(at(text, last_data), CLOSE) {
        return Some(last_data + 1);
    }
    // Rows open with another bracket, the end of the line or a quote; a size or an index does not.
    let opens_rows = |next: usize| match at(text, next) {
        '"' | '\'' => is(at(text, next + 1), CELL_DIGIT | TILE),
        other => other == BREAK || is(other, OPEN),
    };
    (first_word..text.len())
        .find(|&index| is(at(text, index), OPEN) && opens_rows(skip(text, index + 1, SPACE)))
}

/// The width of a grid in which this prose could be a row with bad cells, or else 0.
pub fn width_as_row(Segment { text, tally, .. }: &Segment) -> usize {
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
    let is_rule = matches!(
        at(text, start),
        '-' | '=' | '_' | '~' | '*' | ':' | '\u{FFFD}'
    );
    next < text.len()
        && !is_rule
        && slice(text, start..end) == slice(text, next..next + end - start)
}

/// Whether this prose could be a header with a letter for one digit, as `2 l` or `1O 5` could.
pub fn is_mistyped_header(Segment { text, tally, .. }: &Segment) -> bool {
    let is_slip = match at(text, skip(text, 0, GAP | DIGIT)) {
        'a'..='z' | 'I' | 'O' => true,
        // `Q 1` is a heading.
        'A'..='Z' => is(next_mark(text, 0), DIGIT),
        _ => false,
    };
    tally.words == 2 && count(text, !(GAP | DIGIT)) == 1 && is_slip
}
