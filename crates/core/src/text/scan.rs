//! Classes of characters, and the few ways to scan for them. Nothing fails past the end of a text.

use super::Range;

/// Fills a column without ending a word.
pub const INVISIBLE: char = '\x7F';
/// Ends a row, as `<br>` does, without starting a new numbered line.
pub const BREAK: char = '\n';
pub const UNKNOWN: char = char::REPLACEMENT_CHARACTER;

/// A set of characters: `GAP | SLASH` has those of both, and `!GAP` all the others.
pub type Class = u32;

/// Gives each class a bit of its own, and makes `is`, which tests for a class.
macro_rules! classes {
    ($($name:ident = $characters:pat,)+) => {
        #[allow(non_camel_case_types, clippy::upper_case_acronyms)]
        enum Bit { $($name),+ }
        $(pub const $name: Class = 1 << Bit::$name as u32;)+
        pub fn is(character: char, class: Class) -> bool {
            class & match character { $($characters => $name),+ } != 0
        }
    };
}

classes! {
    NO_WIDTH = INVISIBLE,
    BLANK = ' ' | '\t',
    QUOTE = '"' | '\'' | '`',
    SEPARATOR = ',' | ';' | '|',
    OPEN = '[' | '{',
    CLOSE = ']' | '}',
    SLASH = '/',
    ZERO_ONE = '0' | '1',
    TWO = '2',
    THREE = '3',
    BIG_DIGIT = '4'..='9',
    DOT = '.',
    HASH = '#',
    START = 'S' | 's',
    GOAL = 'G' | 'g',
    PUNCTUATION = ':' | '=' | '(' | ')' | '!' | '。',
    LETTER = 'a'..='z' | 'A'..='Z' | '\u{80}'..,
    MARGIN = '>' | '*',
    OTHER = _,
}

pub const SPACE: Class = BLANK | NO_WIDTH;
/// What stands between words.
pub const GAP: Class = SPACE | QUOTE | SEPARATOR | OPEN | CLOSE;
pub const CELL_DIGIT: Class = ZERO_ONE | TWO | THREE;
pub const DIGIT: Class = CELL_DIGIT | BIG_DIGIT;
pub const PIECE: Class = TWO | THREE | START | GOAL;
/// The characters of a picture.
pub const TILE: Class = DOT | HASH | START | GOAL;

/// The character at an index, or a break if that is past the end.
#[cfg_attr(target_family = "wasm", inline(never))] // Copies would make the widget larger.
pub fn at(text: &[char], index: usize) -> char {
    *text.get(index).unwrap_or(&BREAK)
}

pub fn slice(text: &[char], Range { start, end }: Range<usize>) -> &[char] {
    let end = end.min(text.len());
    &text[start.min(end)..end]
}

pub fn fill(text: &mut [char], Range { start, end }: Range<usize>, with: char) {
    let end = end.min(text.len());
    text[start.min(end)..end].fill(with);
}

/// The first index from `start` on whose character is not in the class.
pub fn skip(text: &[char], start: usize, class: Class) -> usize {
    let found = (start..text.len()).find(|&index| !is(text[index], class));
    found.unwrap_or(text.len().max(start))
}

/// The last index whose character is in the class, or else the length of the text.
pub fn last(text: &[char], class: Class) -> usize {
    (text.iter().rposition(|&next| is(next, class))).unwrap_or(text.len())
}

/// The first character from `start` on that is not a space.
pub fn next_mark(text: &[char], start: usize) -> char {
    at(text, skip(text, start, SPACE))
}

/// The last character before `end` that is in the class.
pub fn before(text: &[char], end: usize, class: Class) -> char {
    let text = slice(text, 0..end);
    at(text, last(text, class))
}

pub fn word_end(text: &[char], start: usize) -> usize {
    skip(text, start, !GAP | NO_WIDTH)
}

/// Each word, and the index where it starts.
pub fn words(text: &[char]) -> impl Iterator<Item = (usize, &[char])> {
    let mut end = 0;
    core::iter::from_fn(move || {
        let start = skip(text, end, GAP);
        end = word_end(text, start);
        (start < end).then(|| (start, slice(text, start..end)))
    })
}

pub fn count(text: &[char], class: Class) -> usize {
    text.iter().filter(|&&next| is(next, class)).count()
}

pub fn has(text: &[char], class: Class) -> bool {
    skip(text, 0, !class) < text.len()
}

pub fn has_only(text: &[char], class: Class) -> bool {
    !has(text, !class)
}

/// Whether a lower-case `word` stands at `start`, in either case.
pub fn is_at(text: &[char], start: usize, word: &str) -> bool {
    (word.bytes().zip(start..)).all(|(byte, i)| at(text, i).to_ascii_lowercase() == byte.into())
}

/// Where `word` next stands, or else the length of the text.
pub fn find(text: &[char], start: usize, word: &str) -> usize {
    let found = (start..text.len()).find(|&index| is_at(text, index, word));
    found.unwrap_or(text.len())
}

pub fn contains(text: &[char], word: &str) -> bool {
    find(text, 0, word) < text.len()
}

/// The value of a word of digits. A huge one saturates, at the same value on every platform.
pub fn number(word: &[char]) -> Option<usize> {
    let digits = word.iter().filter_map(|digit| digit.to_digit(10));
    let append = |value: usize, digit| value.min(99_999_999) * 10 + digit as usize;
    has_only(word, DIGIT | NO_WIDTH).then(|| digits.fold(0, append))
}

/// How many characters could be cells of one board, and how many could not.
pub fn cells_and_others(text: &[char]) -> (usize, usize) {
    let cells = count(text, CELL_DIGIT).max(count(text, TILE));
    (cells, count(text, !(GAP | SLASH)) - cells)
}
