//! Stage 2: blanks out what surrounds data. Characters are overwritten and never moved.

use super::class::*;

const ESCAPES: [(&[u8], u8); 15] = [
    (b"&nbsp;", b' '),
    (b"&#160;", b' '),
    (b"&#xa0;", b' '),
    (b"&ensp;", b' '),
    (b"&emsp;", b' '),
    (b"&gt;", b'>'),
    (b"&#10;", BREAK),
    (b"%2f", b'/'),
    (b"%23", b'#'),
    (b"%26", b'&'),
    (b"%3d", b'='),
    (b"\\n", BREAK),
    (b"\\r", b' '),
    (b"\\t", b'\t'),
    (b"\\/", b'/'),
];

/// What a tag leaves behind, by the start of its name; any other is a space. The cells of a table
/// may each have a line, so brackets keep them in their row.
const TAGS: [(&[u8], u8); 7] = [
    (b"br", BREAK),
    (b"p", BREAK),
    (b"div", BREAK),
    (b"li", BREAK),
    (b"h", BREAK),
    (b"tr", b'['),
    (b"table", b'['),
];

/// The entry of a table that stands at `start`.
fn look_up(table: &[(&[u8], u8)], text: &[u8], start: usize) -> Option<(usize, u8)> {
    let entry = table.iter().find(|(name, _)| is_at(text, start, name));
    entry.map(|(name, byte)| (start + name.len(), *byte))
}

/// Replaces `&nbsp;`, `%2F`, `\n` and their like with the character they stand for.
pub fn escapes(text: &mut [u8]) {
    for start in 0..text.len() {
        if matches!(text[start], b'&' | b'%' | b'\\')
            && let Some((end, byte)) = look_up(&ESCAPES, text, start)
        {
            fill(text, start, end, INVISIBLE);
            text[start] = byte;
        }
    }
}

/// If the line has links or `board` attributes, leaves only their boards and returns true.
pub fn links(text: &mut [u8]) -> bool {
    let (mut last_start, mut last_end) = (0, 0);
    let mut before = b' ';
    for name in 0..text.len() {
        if name >= last_end && text[name] == b'b' && is_at(text, name, b"board=") {
            let start = skip(text, name + 6, QUOTE | NO_WIDTH);
            let mut end = skip(text, start, DIGIT | SLASH | TILE | LETTER | NO_WIDTH);
            let has_digits = is(at(text, start), DIGIT);
            // A full stop ends the sentence around the link.
            end -= usize::from(has_digits && at(text, end - 1) == b'.');
            let is_board = before == b'#' || has_digits && !is(before, LETTER);
            // A link often shows its own address: that is one board, not two.
            if is_board
                && end > start
                && between(text, start, end) != between(text, last_start, last_end)
            {
                fill(text, last_end, start, b' ');
                (last_start, last_end) = (start, end);
            }
        }
        if text[name] != INVISIBLE {
            before = text[name];
        }
    }
    if last_end > 0 {
        fill(text, last_end, usize::MAX, b' ');
    }
    last_end > 0
}

/// Blanks out HTML tags, and the marks around HTML comments.
pub fn tags(text: &mut [u8]) {
    let mut open = None;
    for index in 0..text.len() {
        match text[index] {
            b'<' if is_at(text, index, b"<!--") => fill(text, index, index + 4, b' '),
            b'-' if is_at(text, index, b"-->") => fill(text, index, index + 3, b' '),
            b'<' => open = Some(index),
            b'>' => {
                let Some(start) = open.take() else { continue };
                let name = skip(text, start + 1, SLASH);
                if at(text, name).is_ascii_alphabetic() {
                    let byte = look_up(&TAGS, text, name).map_or(b' ', |(_, byte)| byte);
                    fill(text, start, index, b' ');
                    text[index] = if byte == b'[' && name > start + 1 {
                        b']'
                    } else {
                        byte
                    };
                }
            }
            _ => {}
        }
    }
}

/// Blanks out the quote and comment marks around a line. Returns whether `#` was one of them.
pub fn marks(text: &mut [u8]) -> bool {
    remark(text);
    let mut has_hash = false;
    loop {
        let mut start = skip(text, 0, SPACE | MARK | SLASH);
        start += usize::from(start > 0 && is_at(text, start - 1, b"/!"));
        // Tabs before the first mark may be empty fields.
        if has(between(text, 0, start), !SPACE) {
            fill(text, 0, start, b' ');
        }
        let end = skip(text, start, HASH);
        if has_hash || end == start || !is_comment(from(text, end), end - start) {
            return has_hash;
        }
        fill(text, 0, end, b' ');
        has_hash = true;
    }
}

/// Tells `# 5 3` and `# S..G` from the rows `#..G` and `# . G`, and from the heading `## 1`.
fn is_comment(rest: &[u8], hashes: usize) -> bool {
    let start = skip(rest, 0, SPACE);
    if has(rest, TILE) {
        let is_crowded = rest.windows(2).any(|pair| !has(pair, SPACE));
        return start > 0 && (hashes > 1 || is_crowded);
    }
    let length = count(rest, !SPACE);
    let is_numbering = hashes > 1 && length <= 2 && length == word_end(rest, start) - start;
    length > 0 && !is_numbering && (start > 0 || !is(at(rest, 0), LETTER))
}

/// Blanks out a comment that follows data, as in `5 3 // width, height`, a closing `*/`, and `.0`.
/// A remark must have a letter: without one it may be more cells, which must not be lost.
fn remark(text: &mut [u8]) {
    let after_data = skip(text, 0, !(DIGIT | DOT));
    let last_letter = text.iter().rposition(|&byte| is(byte, LETTER)).unwrap_or(0);
    for start in 0..text.len() {
        let is_remark = after_data < start && start < last_letter;
        let end = match (text[start], at(text, start + 1)) {
            (b'/', b'*') if is_remark => find(text, start, b"*/") + 2,
            (b'/', b'/') | (b' ' | b'\t', b'#') if is_remark => usize::MAX,
            (b'*', b'/') => start + 2,
            (b'*', b'*') => start + 1,
            (b'.', b'0') if start > after_data => fraction_end(text, start),
            (b'*' | b'\\', BREAK) => start + 1,
            _ => continue,
        };
        fill(text, start, end, b' ');
    }
}

/// The end of `.0` or `.00` after a digit, as numeric tools write whole numbers; or else `start`.
fn fraction_end(text: &[u8], start: usize) -> usize {
    let end = skip(text, start + 1, DIGIT);
    let is_last = end == text.len() || is(at(text, end), GAP);
    let is_whole =
        is_last && is(at(text, start - 1), DIGIT) && number(between(text, start, end)) == 0;
    if is_whole { end } else { start }
}
