//! Stage 2: blanks out what surrounds data. Characters are overwritten and never moved.

use super::decode::{BREAK, INVISIBLE, fold};

/// Tags that end a row. Any other is a space.
const BLOCK_TAGS: [&str; 5] = ["br", "p", "div", "li", "h"];

pub(super) fn is_space(character: char) -> bool {
    matches!(character, ' ' | '\t' | INVISIBLE)
}

pub(super) fn is_quote(character: char) -> bool {
    matches!(character, '"' | '\'' | '`')
}

/// What a character of a picture stands for.
pub(super) fn tile(character: char) -> Option<u8> {
    match character {
        '.' => Some(0),
        '#' => Some(1),
        'S' | 's' => Some(2),
        'G' | 'g' => Some(3),
        _ => None,
    }
}

/// A letter that no picture has.
pub(super) fn is_letter(character: char) -> bool {
    tile(character).is_none()
        && (character.is_ascii_alphabetic() || character > '~' && character != INVISIBLE)
}

/// The first character that is not a space.
pub(super) fn first_mark(text: &[char]) -> Option<char> {
    text.iter().copied().find(|&character| !is_space(character))
}

/// `text[start..]`, or nothing if that is past the end.
pub(super) fn from(text: &[char], start: usize) -> &[char] {
    text.get(start..).unwrap_or_default()
}

/// How many characters at the start of `text` pass the test.
pub(super) fn run(text: &[char], test: fn(char) -> bool) -> usize {
    text.iter()
        .take_while(|&&character| test(character))
        .count()
}

/// Whether `text` starts with `prefix`, which is lower-case ASCII, in either case.
fn starts(text: &[char], prefix: &str) -> bool {
    text.len() >= prefix.len()
        && text
            .iter()
            .zip(prefix.bytes())
            .all(|(a, b)| a.to_ascii_lowercase() == char::from(b))
}

fn overwrite(text: &mut [char], start: usize, length: usize, with: char) {
    text.iter_mut()
        .skip(start)
        .take(length)
        .for_each(|character| *character = with);
}

/// Replaces `&nbsp;`, `&#47;`, `%2F`, `\n` and their like with the character they stand for.
pub(super) fn escapes(text: &mut [char]) {
    for at in 0..text.len() {
        if let Some((character, length)) = escape(from(text, at)) {
            overwrite(text, at, length, INVISIBLE);
            overwrite(text, at, 1, character);
        }
    }
}

fn escape(text: &[char]) -> Option<(char, usize)> {
    const NAMED: [(&str, char); 13] = [
        ("&nbsp;", ' '),
        ("&ensp;", ' '),
        ("&emsp;", ' '),
        ("&gt;", '>'),
        ("&quot;", '"'),
        ("%2f", '/'),
        ("%23", '#'),
        ("%26", '&'),
        ("%3d", '='),
        ("\\n", BREAK),
        ("\\r", ' '),
        ("\\t", '\t'),
        ("\\/", '/'),
    ];
    let (radix, start) = match text {
        ['\\'] => return Some((' ', 1)),
        ['&', '#', 'x' | 'X', ..] => (16, 3),
        ['&', '#', ..] => (10, 2),
        ['&' | '%' | '\\', ..] => {
            return NAMED
                .iter()
                .find(|(name, _)| starts(text, name))
                .map(|(name, character)| (*character, name.len()));
        }
        _ => return None,
    };
    let mut code = 0;
    for (&character, length) in from(text, start).iter().zip(start + 1..start + 8) {
        match character.to_digit(radix) {
            Some(digit) => code = code * radix + digit,
            None => return (character == ';' && code >= 9).then(|| (fold(code), length)),
        }
    }
    None
}

/// If the line has links or `board` attributes, leaves only their boards and returns true.
pub(super) fn links(text: &mut [char]) -> bool {
    let mut last = 0..0;
    let mut blank_from = 0;
    let mut before = ' ';
    for at in 0..text.len() {
        let rest = from(text, at);
        if at >= blank_from && starts(rest, "board=") {
            let start = at
                + 6
                + run(from(rest, 6), |character| {
                    is_quote(character) || character == INVISIBLE
                });
            let value = from(text, start);
            let mut length = run(value, |character| {
                character.is_ascii_alphanumeric()
                    || matches!(character, '/' | '%' | '.' | '#' | INVISIBLE)
            });
            let has_digits = matches!(value, ['0'..='9', ..]);
            // A full stop ends the sentence around the link.
            length -= usize::from(has_digits && matches!(value.get(..length), Some([.., '.'])));
            if length > 0 && (before == '#' || has_digits && !before.is_ascii_alphabetic()) {
                // A link often shows its own address: that is one board, not two.
                if text.get(last.clone()) != value.get(..length) {
                    overwrite(text, blank_from, start - blank_from, ' ');
                    (last, blank_from) = (start..start + length, start + length);
                }
            }
        }
        before = text
            .get(at)
            .copied()
            .filter(|&character| character != INVISIBLE)
            .unwrap_or(before);
    }
    if blank_from > 0 {
        overwrite(text, blank_from, usize::MAX, ' ');
    }
    blank_from > 0
}

/// Blanks out HTML tags, and the marks around HTML comments.
pub(super) fn tags(text: &mut [char]) {
    for at in 0..text.len() {
        let rest = from(text, at);
        let (length, name) = match rest {
            ['<', '!', '-', '-', ..] => (4, &[][..]),
            ['-', '-', '>', ..] => (3, &[][..]),
            ['<', '/', name @ ..] | ['<', name @ ..]
                if matches!(name, ['a'..='z' | 'A'..='Z', ..]) =>
            {
                let length = 2 + run(from(rest, 1), |character| !matches!(character, '<' | '>'));
                (
                    if rest.get(length - 1) == Some(&'>') {
                        length
                    } else {
                        0
                    },
                    name,
                )
            }
            _ => continue,
        };
        let is_block = length > 0 && BLOCK_TAGS.iter().any(|tag| starts(name, tag));
        // The cells of a table may each have a line: brackets keep them in their row.
        let bracket = (length > 0 && (starts(name, "tr") || starts(name, "table")))
            .then(|| if rest.get(1) == Some(&'/') { ']' } else { '[' });
        overwrite(text, at, length, ' ');
        if let Some(mark) = bracket.or(is_block.then_some(BREAK)) {
            overwrite(text, at, 1, mark);
        }
    }
}

/// Blanks out the quote and comment marks around a line. Returns whether `#` was one of them.
pub(super) fn marks(text: &mut [char]) -> bool {
    let mut has_hash = false;
    let mut at = 0;
    loop {
        at += run(from(text, at), is_space);
        let length = match from(text, at) {
            ['/', '/' | '*', '!', ..] => 3,
            ['/', '/' | '*', ..] | ['*', '/', ..] => 2,
            ['>' | '*' | '/', ..] => 1,
            rest @ ['#', ..] if is_hash_comment(rest) => {
                has_hash = true;
                run(rest, |character| character == '#')
            }
            _ => break,
        };
        overwrite(text, at, length, ' ');
    }
    remark(text);
    has_hash
}

/// Tells `# 5 3` and `# S..G` from `#..G`, `# . G` and the heading `## 1`.
fn is_hash_comment(text: &[char]) -> bool {
    let hashes = run(text, |character| character == '#');
    let rest = from(text, hashes);
    let is_crowded = |pair: &[char]| pair.iter().all(|&character| tile(character).is_some());
    match first_mark(rest) {
        None => false,
        Some('0'..='9') if hashes > 1 => {
            rest.iter()
                .filter(|&&character| !is_space(character))
                .nth(2)
                .is_some()
                || from(rest, 2).contains(&' ')
        }
        Some(next) if tile(next).is_some() => {
            is_space(rest[0]) && (hashes > 1 || rest.windows(2).any(is_crowded))
        }
        Some(next) => is_space(rest[0]) || !is_letter(next),
    }
}

/// Blanks out a comment that follows data, as in `5 3 // width, height`, and a closing `*/`.
/// A remark must have a letter: without one it may be more cells, which must not be lost.
fn remark(text: &mut [char]) {
    let last_letter = text
        .iter()
        .rposition(|&character| is_letter(character))
        .unwrap_or(0);
    let mut after_data = false;
    let mut at = 0;
    while let rest @ [character, ..] = from(text, at) {
        let is_remark = after_data && at < last_letter;
        after_data |= matches!(character, '0'..='9' | '.');
        let length = match rest {
            ['/', '*', ..] if is_remark => rest
                .windows(2)
                .position(|pair| pair == ['*', '/'])
                .map_or(rest.len(), |end| end + 2),
            ['/', '/', ..] | [' ' | '\t', '#', ..] if is_remark => rest.len(),
            ['*', '/', ..] => 2,
            ['*', '*' | ' ', ..] | ['*'] if rest.len() <= 3 => 1,
            _ => 0,
        };
        overwrite(text, at, length, ' ');
        at += length.max(1);
    }
}
