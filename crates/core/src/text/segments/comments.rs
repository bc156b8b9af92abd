//! Takes quote marks, comment marks and remarks off a line, without moving what is left.

use super::{lookalike::*, *};

/// Blanks out remarks and the marks that open a line, such as `//`. Returns whether `#` was one.
pub fn blank(text: &mut [char]) -> bool {
    blank_remarks(text);
    let start = blank_quote_marks(text);
    let end = skip(text, start, HASH);
    let has_hash = end > start && is_comment(slice(text, end..usize::MAX), end - start);
    if has_hash {
        fill(text, 0..end, ' ');
        blank_quote_marks(text);
    }
    has_hash
}

/// Returns where the rest of the line starts.
fn blank_quote_marks(text: &mut [char]) -> usize {
    let mut end = skip(text, 0, SPACE | MARGIN | SLASH);
    end += usize::from(end > 0 && is_at(text, end - 1, "/!"));
    // Tabs alone are left: they may be empty fields.
    if has(slice(text, 0..end), !SPACE) {
        fill(text, 0..end, ' ');
    }
    end
}

/// Tells `# 5 3` and `# S..G` from the rows `#..G` and `# . G`, and from the heading `## 1`.
fn is_comment(rest: &[char], hashes: usize) -> bool {
    let start = skip(rest, 0, SPACE);
    if has(rest, TILE) {
        let is_crowded = rest.windows(2).any(|pair| !has(pair, SPACE));
        return start > 0 && (hashes > 1 || is_crowded);
    }
    let length = count(rest, !SPACE);
    let is_numbering = hashes > 1 && length <= 2 && length == word_end(rest, start) - start;
    length > 0 && !is_numbering && (start > 0 || !is(at(rest, 0), LETTER))
}

/// Blanks out a comment that follows data, as in `5 3 // width, height`, `*/`, `**` and `.0`.
/// A remark must have a letter: without one it may be more cells, which must not be lost.
fn blank_remarks(text: &mut [char]) {
    let remarks = skip(text, 0, !(DIGIT | DOT)) + 1..last(text, LETTER);
    let mut next_gap = 0;
    for start in 0..text.len() {
        next_gap = word_end(text, start.max(next_gap)); // So that a long word is scanned once.
        let is_remark = remarks.contains(&start) && remarks.end < text.len();
        let word = slice(text, start..next_gap);
        let is_board = || is_near(word, 4) || is_whole_board(word);
        let end = match (before(text, start, !0), text[start], at(text, start + 1)) {
            (_, '/', '*') if is_remark => find(text, start, "*/") + 2,
            (_, '/', '/') if is_remark => usize::MAX,
            (' ' | '\t', '#', _) if is_remark && !is_board() => usize::MAX,
            (_, '*', '*' | '/') => skip(text, start, MARGIN | SLASH),
            (_, '*' | '\\', BREAK) => start + 1,
            // Numeric tools write whole numbers as `1.0` or `1.00`.
            ('0'..='9', '.', '0') if number(&word[1..]) == Some(0) => next_gap,
            _ => continue,
        };
        fill(text, start..end, ' ');
    }
}
