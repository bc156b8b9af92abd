//! Classes of characters, and the few ways in which the stages scan for them.
//!
//! Nothing here fails past the end of a text. One copy of each, never inlined, keeps the widget small.

use core::ops::Range;

/// Fills a column without ending a word.
pub const INVISIBLE: char = '\x7F';
/// Ends a row, as `<br>` does, without starting a new numbered line.
pub const BREAK: char = '\n';

/// A set of classes, a bit for each. Every character is in exactly one.
pub type Class = u16;

const BLANK: Class = 1;
pub const NO_WIDTH: Class = 1 << 1;
pub const QUOTE: Class = 1 << 2;
pub const PUNCTUATION: Class = 1 << 3;
pub const OPEN: Class = 1 << 4;
pub const CLOSE: Class = 1 << 5;
pub const SLASH: Class = 1 << 6;
const ZERO_ONE: Class = 1 << 7;
pub const TWO_THREE: Class = 1 << 8;
const OVER_THREE: Class = 1 << 9;
pub const DOT: Class = 1 << 10;
pub const HASH: Class = 1 << 11;
pub const START_GOAL: Class = 1 << 12;
pub const LETTER: Class = 1 << 13;
pub const MARGIN: Class = 1 << 14;
pub const OTHER: Class = 1 << 15;

pub const SPACE: Class = BLANK | NO_WIDTH;
/// What stands between words.
pub const GAP: Class = SPACE | QUOTE | PUNCTUATION | OPEN | CLOSE;
pub const CELL_DIGIT: Class = ZERO_ONE | TWO_THREE;
pub const DIGIT: Class = CELL_DIGIT | OVER_THREE;
/// The characters of a picture.
pub const TILE: Class = DOT | HASH | START_GOAL;

const fn classify(character: char) -> Class {
    match character {
        ' ' | '\t' => BLANK,
        INVISIBLE => NO_WIDTH,
        '"' | '\'' | '`' => QUOTE,
        ',' | ';' | '|' => PUNCTUATION,
        '[' | '{' => OPEN,
        ']' | '}' => CLOSE,
        '/' => SLASH,
        '0' | '1' => ZERO_ONE,
        '2' | '3' => TWO_THREE,
        '4'..='9' => OVER_THREE,
        '.' => DOT,
        '#' => HASH,
        'S' | 's' | 'G' | 'g' => START_GOAL,
        'a'..='z' | 'A'..='Z' => LETTER,
        '>' | '*' => MARGIN,
        _ => OTHER,
    }
}

static ASCII: [Class; 128] = {
    let (mut classes, mut code) = ([0; 128], 0);
    while code < 128 {
        classes[code] = classify(code as u8 as char);
        code += 1;
    }
    classes
};

/// Any character outside ASCII counts as a letter.
#[cfg_attr(target_family = "wasm", inline(never))]
pub fn is(character: char, class: Class) -> bool {
    ASCII.get(character as usize).unwrap_or(&LETTER) & class != 0
}

/// The character at an index, or a break if that is past the end.
#[inline(never)]
pub fn at(text: &[char], index: usize) -> char {
    text.get(index).copied().unwrap_or(BREAK)
}

#[inline(never)]
pub fn slice(text: &[char], Range { start, end }: Range<usize>) -> &[char] {
    text.get(start..end.min(text.len())).unwrap_or_default()
}

#[inline(never)]
pub fn fill(text: &mut [char], Range { start, end }: Range<usize>, with: char) {
    let end = end.min(text.len());
    text.get_mut(start..end).unwrap_or_default().fill(with);
}

/// The first index from `start` on whose character is not in the class.
#[inline(never)]
pub fn skip(text: &[char], mut start: usize, class: Class) -> usize {
    while text.get(start).is_some_and(|&next| is(next, class)) {
        start += 1;
    }
    start
}

/// The last index whose character is in the class, or else the length of the text.
#[inline(never)]
pub fn last(text: &[char], class: Class) -> usize {
    let found = text.iter().rposition(|&next| is(next, class));
    found.unwrap_or(text.len())
}

/// The first character from `start` on that is not a space.
pub fn next_mark(text: &[char], start: usize) -> char {
    at(text, skip(text, start, SPACE))
}

pub fn word_end(text: &[char], start: usize) -> usize {
    skip(text, start, !GAP | NO_WIDTH)
}

/// Moves `word` on to the next word, if there is one.
#[inline(never)]
pub fn next_word(text: &[char], word: &mut Range<usize>) -> bool {
    word.start = skip(text, word.end, GAP);
    word.end = word_end(text, word.start);
    word.start < word.end
}

#[inline(never)]
pub fn count(text: &[char], class: Class) -> usize {
    text.iter().filter(|&&next| is(next, class)).count()
}

#[inline(never)]
pub fn occurrences(text: &[char], character: char) -> usize {
    text.iter().filter(|&&next| next == character).count()
}

#[inline(never)]
pub fn has(text: &[char], class: Class) -> bool {
    skip(text, 0, !class) < text.len()
}

pub fn has_only(text: &[char], class: Class) -> bool {
    !has(text, !class)
}

/// Whether a lower-case `word` stands at `start`, in either case.
#[inline(never)]
pub fn is_at(text: &[char], start: usize, word: &str) -> bool {
    let found = text.get(start..).unwrap_or_default();
    let is_same = |(byte, found): (u8, &char)| found.to_ascii_lowercase() == char::from(byte);
    word.len() <= found.len() && word.bytes().zip(found).all(is_same)
}

/// Where `word` next stands, or else the length of the text.
#[inline(never)]
pub fn find(text: &[char], start: usize, word: &str) -> usize {
    let found = (start..text.len()).find(|&index| is_at(text, index, word));
    found.unwrap_or(text.len())
}

#[inline(never)]
pub fn contains(text: &[char], word: &str) -> bool {
    find(text, 0, word) < text.len()
}

pub fn is_number(word: &[char]) -> bool {
    has_only(word, DIGIT | NO_WIDTH)
}

/// The value of a word of digits, which saturates at the same value on every platform.
#[inline(never)]
pub fn value(word: &[char]) -> usize {
    let digits = word.iter().filter_map(|digit| digit.to_digit(10));
    digits.fold(0, |value, digit| {
        value.min(99_999_999) * 10 + digit as usize
    })
}

/// How many characters could be cells of one board.
pub fn cells(text: &[char]) -> usize {
    count(text, CELL_DIGIT).max(count(text, TILE))
}

/// How many characters could not.
pub fn non_cells(text: &[char]) -> usize {
    count(text, !(GAP | SLASH)) - cells(text)
}
