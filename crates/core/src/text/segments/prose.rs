//! Tells prose from data. Prose is skipped, so what may be a mistyped row must not pass for it.

use super::segment::Segment;
use crate::text::scan::*;

/// Words of a heading over answers, in UTF-8.
const OUTPUT_WORDS: &str = "output answer expect 输出 輸出 答案 出力 출력";
/// "Output" in GBK, Big5, Shift-JIS, EUC-JP and EUC-KR.
const OLDER_OUTPUT_WORDS: &[u8] =
    b"\xCA\xE4\xB3\xF6 \xBF\xE9\xA5\x58 \x8F\x6F\x97\xCD \xBD\xD0\xCE\xCF \xC3\xE2\xB7\xC2";

pub fn mentions_output(line: &[u8]) -> bool {
    mentions(line, OUTPUT_WORDS.as_bytes()) || mentions(line, OLDER_OUTPUT_WORDS)
}

fn mentions(line: &[u8], words: &[u8]) -> bool {
    let has = |word: &[u8]| {
        line.windows(word.len())
            .any(|part| part.eq_ignore_ascii_case(word))
    };
    words.split(|&byte| byte == b' ').any(has)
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
