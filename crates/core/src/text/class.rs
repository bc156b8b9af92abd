//! Classes of decoded characters, and the few ways in which the later stages scan for them.
//!
//! The helpers are never inlined, since one copy of each keeps the widget small.

/// Fills a column without ending a word.
pub const INVISIBLE: u8 = 0x7F;
/// Stands for any character outside ASCII.
pub const FOREIGN: u8 = 0x80;
/// Ends a row, as `<br>` does, without starting a new numbered line.
pub const BREAK: u8 = b'\n';

/// A set of classes. Every character is in exactly one.
pub type Class = u16;

const BLANK: Class = 1;
pub const NO_WIDTH: Class = 1 << 1;
pub const QUOTE: Class = 1 << 2;
/// `,` `;` `|`
pub const PUNCTUATION: Class = 1 << 3;
pub const OPEN: Class = 1 << 4;
pub const CLOSE: Class = 1 << 5;
pub const SLASH: Class = 1 << 6;
const ZERO_ONE: Class = 1 << 7;
pub const TWO_THREE: Class = 1 << 8;
pub const OVER_THREE: Class = 1 << 9;
pub const DOT: Class = 1 << 10;
pub const HASH: Class = 1 << 11;
/// `S` and `G`, in either case.
pub const START_GOAL: Class = 1 << 12;
/// Any other letter, in any script.
pub const LETTER: Class = 1 << 13;
/// `>` and `*`
pub const MARK: Class = 1 << 14;
const OTHER: Class = 1 << 15;

pub const SPACE: Class = BLANK | NO_WIDTH;
/// What stands between words.
pub const GAP: Class = SPACE | QUOTE | PUNCTUATION | OPEN | CLOSE;
pub const CELL_DIGIT: Class = ZERO_ONE | TWO_THREE;
pub const DIGIT: Class = CELL_DIGIT | OVER_THREE;
/// The characters of a picture.
pub const TILE: Class = DOT | HASH | START_GOAL;

const fn classify(byte: u8) -> Class {
    match byte {
        b' ' | b'\t' => BLANK,
        INVISIBLE => NO_WIDTH,
        b'"' | b'\'' | b'`' => QUOTE,
        b',' | b';' | b'|' => PUNCTUATION,
        b'[' | b'{' => OPEN,
        b']' | b'}' => CLOSE,
        b'/' => SLASH,
        b'0' | b'1' => ZERO_ONE,
        b'2' | b'3' => TWO_THREE,
        b'4'..=b'9' => OVER_THREE,
        b'.' => DOT,
        b'#' => HASH,
        b'S' | b's' | b'G' | b'g' => START_GOAL,
        b'a'..=b'z' | b'A'..=b'Z' | FOREIGN.. => LETTER,
        b'>' | b'*' => MARK,
        _ => OTHER,
    }
}

static CLASSES: [Class; 256] = {
    let mut classes = [0; 256];
    let mut byte = 0;
    while byte < 256 {
        classes[byte] = classify(byte as u8);
        byte += 1;
    }
    classes
};

pub fn is(byte: u8, class: Class) -> bool {
    CLASSES[usize::from(byte)] & class != 0
}

/// The character at an index, or a break if that is past the end.
#[inline(never)]
pub fn at(text: &[u8], index: usize) -> u8 {
    text.get(index).copied().unwrap_or(BREAK)
}

/// `text[start..end]`, as far as there is any.
#[inline(never)]
pub fn between(text: &[u8], start: usize, end: usize) -> &[u8] {
    text.get(start..end.min(text.len())).unwrap_or_default()
}

pub fn from(text: &[u8], start: usize) -> &[u8] {
    between(text, start, usize::MAX)
}

/// The first index from `start` on whose character is not in the class.
#[inline(never)]
pub fn skip(text: &[u8], mut start: usize, class: Class) -> usize {
    while text.get(start).is_some_and(|&byte| is(byte, class)) {
        start += 1;
    }
    start
}

/// The first character from `start` on that is not a space.
#[inline(never)]
pub fn next_mark(text: &[u8], start: usize) -> u8 {
    at(text, skip(text, start, SPACE))
}

/// The end of the word at `start`.
pub fn word_end(text: &[u8], start: usize) -> usize {
    skip(text, start, !GAP | NO_WIDTH)
}

#[inline(never)]
pub fn count(text: &[u8], class: Class) -> usize {
    text.iter().filter(|&&byte| is(byte, class)).count()
}

pub fn has(text: &[u8], class: Class) -> bool {
    count(text, class) > 0
}

/// Whether `word` stands at `start`, in either case.
#[inline(never)]
pub fn is_at(text: &[u8], start: usize, word: &[u8]) -> bool {
    word.iter().zip(start..).all(|(byte, index)| {
        text.get(index)
            .is_some_and(|other| other.eq_ignore_ascii_case(byte))
    })
}

/// Where `word` next stands, or else the length of the text.
#[inline(never)]
pub fn find(text: &[u8], start: usize, word: &[u8]) -> usize {
    (start..text.len())
        .find(|&index| is_at(text, index, word))
        .unwrap_or(text.len())
}

/// Sets `text[start..end]`, as far as there is any.
#[inline(never)]
pub fn fill(text: &mut [u8], start: usize, end: usize, with: u8) {
    let end = end.min(text.len());
    text.get_mut(start..end).unwrap_or_default().fill(with);
}

/// The value of a word's digits, saturating at the same value on every platform.
#[inline(never)]
pub fn number(word: &[u8]) -> usize {
    let digits = word.iter().filter(|byte| byte.is_ascii_digit());
    digits.fold(0, |value, digit| {
        value.min(99_999_999) * 10 + usize::from(digit - b'0')
    })
}
