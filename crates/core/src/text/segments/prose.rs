//! Tells prose from data. Prose is skipped, so what may be a mistyped row must not pass for it.

use crate::text::*;

/// Words of a heading over answers, in UTF-8.
const OUTPUT_WORDS: &str = "output answer expect 输出 輸出 答案 出力 출력";
/// "Output" in GBK, Big5, Shift-JIS, EUC-JP and EUC-KR.
const OLDER_OUTPUT_WORDS: &[u8] =
    b"\xCA\xE4\xB3\xF6 \xBF\xE9\xA5\x58 \x8F\x6F\x97\xCD \xBD\xD0\xCE\xCF \xC3\xE2\xB7\xC2";

pub fn mentions_output(line: &[u8]) -> bool {
    let has = |word: &[u8]| (line.windows(word.len())).any(|part| part.eq_ignore_ascii_case(word));
    let has_any = |words: &[u8]| words.split(|&byte| byte == b' ').any(has);
    has_any(OUTPUT_WORDS.as_bytes()) || has_any(OLDER_OUTPUT_WORDS)
}

pub fn kind(segment: &Segment, is_code: bool, mentions_output: bool) -> Kind {
    let is_prose = segment.strays >= segment.cells.max(1) && !is_mistyped_data(segment);
    let is_labelled = segment.strays > 0 && segment.strays + segment.answers == segment.words;
    let value = slice(&segment.text, find(&segment.text, 0, ":") + 1..usize::MAX);
    let length = count(value, !(SPACE | SEPARATOR));
    let is_row = words(value).count() == length && count(value, CELL_DIGIT | TILE) == length;
    // `My board: 2 0 3` is to be refused, where `Board size: 3 2` is skipped.
    let is_board = is_row && count(value, PIECE) == 2 && count(&segment.text, DIGIT) != 2;
    match next_mark(value, 0) {
        _ if !(is_code || is_prose || is_labelled && mentions_output) => Kind::Data,
        _ if is_board && !mentions_output => Kind::LikelyBoard,
        // "Output: 1 2 3" carries its answers, and heads no more.
        '0'..='9' | '-' => Kind::Prose,
        _ if mentions_output => Kind::OutputHeading,
        _ => Kind::Prose,
    }
}

fn is_mistyped_data(segment @ Segment { text, .. }: &Segment) -> bool {
    let (cells, others) = cells_and_others(text);
    let is_enough = cells >= 3 || count(text, TWO | THREE) == 2 || count(text, START | GOAL) == 2;
    let is_section = has_only(text, DIGIT | DOT | GAP) && count(text, DIGIT) > count(text, DOT);
    let is_mistyped_row = segment.words == 1 && others == 1 && is_enough && !is_section;
    let start = skip(text, 0, SPACE);
    let opens = |class| is(at(text, start), OPEN) && is(next_mark(text, start + 1), class);
    let is_array = opens(OPEN) && segment.cells > 0 || opens(QUOTE) && cells > 3 * others;
    is_mistyped_row || is_array
}

/// Whether a line of a program sets something other than a board, as `int dx[] = {0, 1};` does.
pub fn is_statement(text: &[char]) -> bool {
    let value = slice(text, find(text, 0, "=")..usize::MAX);
    contains(value, ";") && has(text, LETTER) && !has(value, TWO | THREE | DOT)
}

/// Where words give way to an array, as in `int a[2][2] = {{`, or an array to words.
pub fn array_edge(text: &[char]) -> Option<usize> {
    let first_word = skip(text, 0, GAP | SLASH | DIGIT | TILE);
    let last_data = last(slice(text, 0..first_word), DIGIT | CLOSE);
    if first_word < text.len() && is(at(text, last_data), CLOSE) {
        return Some(last_data + 1);
    }
    // Rows open with another bracket, the end of the line or a quote; a size or an index does not.
    let is_string = |next| is(at(text, next), QUOTE) && is(at(text, next + 1), CELL_DIGIT | TILE);
    let opens_rows = |next| next == text.len() || is(at(text, next), OPEN) || is_string(next);
    (first_word..text.len())
        .find(|&index| is(at(text, index), OPEN) && opens_rows(skip(text, index + 1, SPACE)))
}
