//! How cells are spelled, and how to tell them from words.

use super::clean::{Line, UNKNOWN};
use super::error::{ParseError, TextFault};
use crate::Cell;

/// What may part the cells of a row, besides spaces and tabs.
pub const SEPARATORS: [char; 3] = [',', ';', '|'];
/// The most characters that an error quotes.
const LONGEST_QUOTE: usize = 24;

/// The cell of a digit, or of a tile of a picture.
pub fn cell_of(character: char) -> Option<Cell> {
    match character {
        '0' | '.' => Some(Cell::Ice),
        '1' | '#' => Some(Cell::Block),
        '2' | 'S' | 's' => Some(Cell::Stone),
        '3' | 'G' | 'g' => Some(Cell::Goal),
        _ => None,
    }
}

/// The cell of a word that is just one. NumPy writes `1` as `1.` or `1.000e+00`.
pub fn single_cell(word: &str) -> Option<Cell> {
    let mut characters = word.chars();
    let (first, rest) = (characters.next()?, characters.as_str());
    let fraction = rest
        .strip_suffix("e+00")
        .or(rest.strip_suffix("E+00"))
        .unwrap_or(rest);
    let is_whole = fraction.is_empty() || fraction.trim_end_matches('0') == ".";
    cell_of(first).filter(|_| rest.is_empty() || first.is_ascii_digit() && is_whole)
}

pub fn has_digit(text: &str) -> bool {
    text.contains(|character: char| character.is_ascii_digit())
}

/// Quotes count as spaces.
pub fn is_space(character: char) -> bool {
    matches!(character, ' ' | '\t' | '"')
}

pub fn is_gap(character: char) -> bool {
    is_space(character) || SEPARATORS.contains(&character)
}

/// What stands between the gaps.
pub fn items(text: &str) -> impl Iterator<Item = &str> {
    text.split(is_gap).filter(|item| !item.is_empty())
}

/// Whether there are only gaps, brackets, and the marks that draw a rule or join strings.
pub fn is_blank(text: &str) -> bool {
    text.chars()
        .all(|mark| is_gap(mark) || "()[]{}-=_~*+\\".contains(mark))
}

/// Whether there is a word: two different letters side by side, a Chinese, Japanese or Korean
/// character, or the `=` of code. Letters alone or repeated, as in `x x 1` and `OO0`, are more
/// likely mistyped cells.
pub fn has_word(text: &str) -> bool {
    let is_word_alone = |next: char| matches!(next, '=' | 'ぁ'..='힣');
    // The alphabets end at U+1FFF. A word in an older encoding comes as unknown characters.
    let is_letter = |next: char| matches!(next, 'a'..='z' | 'A'..='Z' | 'À'..='\u{1FFF}' | UNKNOWN);
    let is_word = |(a, b): (char, char)| {
        let are_tiles = cell_of(a).and(cell_of(b)).is_some();
        is_letter(a) && is_letter(b) && (a != b || a == UNKNOWN) && !are_tiles
    };
    text.contains(is_word_alone) || text.chars().zip(text.chars().skip(1)).any(is_word)
}

/// Whether over half of the items are cells, or over half of the characters of a single item.
pub fn is_mostly_cells(text: &str) -> bool {
    let items: Vec<&str> = items(text).collect();
    let [item] = items[..] else {
        return 2 * items.iter().filter_map(|item| single_cell(item)).count() > items.len();
    };
    // In a word, `s` and `g` are just letters.
    let letters: &[char] = if has_word(item) { &['s', 'g'] } else { &[] };
    let cells = item.split(letters).flat_map(str::chars).filter_map(cell_of);
    2 * cells.count() > item.chars().filter(|&character| character != '/').count()
}

/// The error for an item that stands where a cell should.
pub fn not_a_cell(line: &Line, item: &str) -> ParseError {
    let Some(stray) = item.matches(|next: char| !next.is_ascii_digit()).next() else {
        return TextFault::BadValue { text: quote(item) }.at(line.place_of(item));
    };
    let culprit = if has_word(item) { item } else { stray };
    let fault = match quote(culprit) {
        text if text.contains(UNKNOWN) => TextFault::NotText,
        text => TextFault::BadCharacter { text },
    };
    fault.at(line.place_of(culprit))
}

/// Shortens a text for an error to quote.
pub fn quote(text: &str) -> String {
    match text.char_indices().nth(LONGEST_QUOTE) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.into(),
    }
}
