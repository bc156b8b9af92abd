//! Takes escapes, links, tags and string literals off a line.
//!
//! Characters are overwritten and never moved, so that columns stay true.

use crate::text::*;

/// Each character, and the escapes that stand for it.
const ESCAPES: [(char, &[&str]); 9] = [
    (' ', &["&nbsp;", "&#160;", "&#xa0;"]),
    (' ', &["&ensp;", "&emsp;", r"\r"]),
    (BREAK, &["&#10;", r"\n"]),
    ('\t', &[r"\t"]),
    ('/', &["%2f", r"\/"]),
    ('>', &["&gt;"]),
    ('#', &["%23"]),
    ('&', &["%26"]),
    ('=', &["%3d"]),
];

pub fn replace_escapes(text: &mut [char]) {
    for start in 0..text.len() {
        // A `+` beside a quote only joins two literals.
        if text[start] == '+' && has(slice(text, start.saturating_sub(2)..start + 3), QUOTE) {
            text[start] = ' ';
        }
        let may_escape = matches!(text[start], '&' | '%' | '\\');
        for (meaning, names) in ESCAPES.iter().filter(|_| may_escape) {
            if let Some(name) = names.iter().find(|name| is_at(text, start, name)) {
                fill(text, start..start + name.len(), INVISIBLE);
                text[start] = *meaning;
            }
        }
    }
}

/// If the line has links or `board` attributes, leaves only their boards and returns true.
pub fn keep_linked_boards(text: &mut [char]) -> bool {
    let mut last = 0..0;
    for name in 0..text.len() {
        if name >= last.end && text[name] == 'b' && is_at(text, name, "board=") {
            let start = skip(text, name + "board=".len(), QUOTE | NO_WIDTH);
            let mut end = skip(text, start, DIGIT | SLASH | TILE | LETTER | NO_WIDTH);
            let has_digits = is(at(text, start), DIGIT);
            // A full stop ends the sentence around the link.
            end -= usize::from(has_digits && at(text, end - 1) == '.');
            let mark = before(text, name, !NO_WIDTH);
            let is_board = mark == '#' || has_digits && !is(mark, LETTER);
            // A link often shows its own address: that is one board, not two.
            if is_board && end > start && slice(text, start..end) != slice(text, last.clone()) {
                fill(text, last.end..start, ' ');
                last = start..end;
            }
        }
    }
    if last.end > 0 {
        fill(text, last.end..usize::MAX, ' ');
    }
    last.end > 0
}

/// Blanks out HTML tags, and the marks around HTML comments.
pub fn blank_tags(text: &mut [char]) {
    let mut open = None;
    for index in 0..text.len() {
        match text[index] {
            '<' if is_at(text, index, "<!--") => fill(text, index..index + 4, ' '),
            '-' if is_at(text, index, "-->") => fill(text, index..index + 3, ' '),
            '<' => open = Some(index),
            '>' => {
                let Some(start) = open.take() else { continue };
                let name = skip(text, start + 1, SLASH);
                let begins = |names: &[&str]| names.iter().any(|with| is_at(text, name, with));
                // The cells of a table may each have a line, so brackets keep them in their row.
                text[index] = match begins(&["tr", "table"]) {
                    true if name == start + 1 => '[',
                    true => ']',
                    _ if begins(&["br", "p", "div", "li", "h"]) => BREAK,
                    _ if at(text, name).is_ascii_alphabetic() => ' ',
                    _ => continue,
                };
                fill(text, start..index, ' ');
            }
            _ => {}
        }
    }
}

/// Parts a string literal of rows from the code around it, as in `solve("2 1\n3 2")`.
pub fn open_literals(text: &mut [char]) {
    let mut is_open = false;
    for index in skip(text, 0, !(LETTER | PUNCTUATION | OTHER))..text.len() {
        if is(text[index], QUOTE) && (is_open || opens_rows(text, index)) {
            (text[index], is_open) = (BREAK, !is_open);
        }
    }
}

/// Whether a header or two rows follow the quote, even mistyped. `"1\n"` and `"0 0"` stay code.
fn opens_rows(text: &[char], quote: usize) -> bool {
    let close = skip(text, quote + 1, !QUOTE);
    let end = quote + find(slice(text, quote..close), 0, "\n");
    let (first, rest) = (slice(text, quote + 1..end), slice(text, end..close));
    let is_header = matches!(next_mark(first, 0), '1'..='9') && words(first).count() == 2;
    let has_rows = has(first, DIGIT | TILE) && count(rest, LETTER) < 3 * count(rest, DIGIT | TILE);
    let is_slip = end == text.len() && is(before(text, quote, !SPACE), DIGIT); // As in `0 "2 1`.
    let is_words = count(first, !(DIGIT | TILE | GAP)) > words(first).count();
    at(text, end) == BREAK && !is_slip && !is_words && (is_header || has_rows)
}
