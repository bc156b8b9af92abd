//! Stage 3: tells prose from data.
//!
//! Prose is skipped, so a line that may be a row with a slip in it must count as data.

use super::class::*;
use super::decode::Line;
use super::error::{Cause, Result};
use super::phrase::{Kind, Phrase, Tally, cells_and_others};
use super::strip;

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

/// Strips a line, and hands on its phrases: it is cut at breaks, and where words meet an array.
pub fn recognise(line: &mut Line, take: &mut dyn FnMut(&Phrase) -> Result) -> Result {
    let Line {
        bytes,
        text,
        place,
        is_cut,
    } = line;
    let control = find(text, 0, b"\0");
    if control < text.len() {
        return Err(place.right(control).error(Cause::NotText));
    }
    strip::escapes(text);
    let kind = if strip::links(text) {
        Kind::Boards
    } else {
        Kind::Data
    };
    strip::tags(text);

    let mut heading = None;
    let (mut start, length) = (0, text.len());
    // A break at the end of a line adds no blank line.
    while start == 0 || skip(text, start, SPACE) < length {
        let line_end = find(text, start, &[BREAK]);
        let part = text.get_mut(start..line_end).unwrap_or_default();
        let has_hash = strip::marks(part);
        let is_code = is_statement(part);
        loop {
            let end = if is_code {
                line_end
            } else {
                start + array_boundary(between(text, start, line_end))
            };
            let words = text.get_mut(start..end).unwrap_or_default();
            let mut send = |text: &[u8], tally, kind| {
                let is_cut = *is_cut && end == length;
                take(&Phrase {
                    text,
                    tally,
                    kind,
                    has_hash,
                    is_cut,
                    place: place.right(start),
                    source: (bytes, start),
                })
            };
            let mut names_output = || {
                *heading.get_or_insert_with(|| {
                    OUTPUT_WORDS
                        .iter()
                        .any(|word| find(bytes, 0, word) < bytes.len())
                })
            };
            let tally = Tally::of(words);
            let has_label = tally.strays > 0 && tally.strays + tally.answers == tally.words;
            if kind == Kind::Boards
                || !(is_code || is_prose(words, &tally) || has_label && names_output())
            {
                send(words, tally, kind)?;
            } else {
                // "Output: 2" carries its answer, and heads no more.
                let answer = next_mark(words, find(words, 0, b":") + 1);
                let is_heading = !matches!(answer, b'0'..=b'9' | b'-') && names_output();
                send(
                    words,
                    tally,
                    if is_heading {
                        Kind::OutputHeading
                    } else {
                        Kind::Prose
                    },
                )?;
                if keep_quoted_boards(words) {
                    send(words, Tally::of(words), Kind::Boards)?;
                }
            }
            start = end;
            if end == line_end {
                break;
            }
        }
        start += 1;
    }
    Ok(())
}

fn is_prose(text: &[u8], tally: &Tally) -> bool {
    if tally.strays == 0 || tally.cells > tally.strays {
        return false;
    }
    let (cells, others) = cells_and_others(text);
    let is_enough = cells >= 3 || count(text, TWO_THREE) == 2 || count(text, START_GOAL) == 2;
    let is_section_number =
        !has(text, !(DIGIT | DOT | GAP)) && count(text, DIGIT) > count(text, DOT);
    let is_row_with_slip = tally.words == 1 && others == 1 && is_enough && !is_section_number;
    let start = skip(text, 0, SPACE);
    let is_array =
        is(at(text, start), OPEN) && is(next_mark(text, start + 1), OPEN) && tally.cells > 0;
    !is_row_with_slip && !is_array
}

/// Blanks out prose, but for any boards in the one-line form. Returns whether there are some.
fn keep_quoted_boards(text: &mut [u8]) -> bool {
    let mut has_boards = false;
    let mut end = 0;
    while end < text.len() {
        let start = skip(text, end, GAP);
        fill(text, end, start, b' ');
        end = word_end(text, start);
        if is_board(between(text, start, end), next_mark(text, end) == BREAK) {
            has_boards = true;
        } else {
            fill(text, start, end, b' ');
        }
    }
    has_boards
}

/// Tells a board in the one-line form from a date or a fraction.
fn is_board(word: &[u8], is_last: bool) -> bool {
    let width = skip(word, 0, DIGIT);
    if at(word, width) != b'/' || !has(word, TWO_THREE) {
        return false;
    }
    let second = skip(word, width + 1, DIGIT) - width - 1;
    let (cells, others) = cells_and_others(word);
    let is_even = second == width && cells == width * (count(word, SLASH) + 1);
    width.min(second) >= 3 && cells > 2 * others || is_last && is_even && others == 0 && cells >= 4
}

/// Whether this is a line of a program that sets something other than a board, such as
/// `int dx[] = {0, 1, 0, -1};`.
fn is_statement(text: &[u8]) -> bool {
    let value = from(text, find(text, 0, b"="));
    find(value, 0, b";") < value.len() && has(text, LETTER) && !has(value, TWO_THREE | DOT)
}

/// Where words give way to an array, as in `int a[2][2] = {{`, or an array to words. Without
/// such a place, the length of the text.
fn array_boundary(text: &[u8]) -> usize {
    let first_word = skip(text, 0, GAP | SLASH | DIGIT | TILE);
    if first_word == text.len() {
        return first_word;
    }
    let last_data = between(text, 0, first_word)
        .iter()
        .rposition(|&byte| is(byte, DIGIT | CLOSE));
    if let Some(last) = last_data.filter(|&last| is(text[last], CLOSE)) {
        return last + 1;
    }
    let opens_rows = |&index: &usize| {
        // Another bracket, the end of the line or a quoted row; not a size or an index.
        let next = || skip(text, index + 1, SPACE);
        is(text[index], OPEN)
            && match at(text, next()) {
                b'"' | b'\'' => is(at(text, next() + 1), CELL_DIGIT | TILE),
                byte => byte == BREAK || is(byte, OPEN),
            }
    };
    (first_word..text.len())
        .find(opens_rows)
        .unwrap_or(text.len())
}
