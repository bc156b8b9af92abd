//! Stage 1, second half: cuts bytes into lines, and folds look-alike characters into ASCII.

use super::error::Place;

/// A longer line is handed on in pieces of at most this many bytes.
const LONGEST_PIECE: usize = 64 * 1024;

/// Fills a column without ending a word.
pub(super) const INVISIBLE: char = '\u{200B}';
/// Ends a row, as `<br>` does, without starting a new numbered line.
pub(super) const BREAK: char = '\n';

/// A line, or a piece of a very long one.
#[derive(Default)]
pub(super) struct Line {
    pub bytes: Vec<u8>,
    /// One for each column.
    pub characters: Vec<char>,
    pub place: Place,
    /// More of the line is still to come.
    pub is_cut: bool,
}

#[derive(Clone)]
pub(super) struct Lines {
    /// The line so far.
    bytes: Vec<u8>,
    /// Where `bytes` starts.
    pub place: Place,
    after_carriage_return: bool,
}

impl Default for Lines {
    fn default() -> Self {
        Self {
            bytes: Vec::new(),
            place: Place::START,
            after_carriage_return: false,
        }
    }
}

impl Lines {
    pub fn is_at_line_start(&self) -> bool {
        self.bytes.is_empty() && self.place.column == 1 && !self.after_carriage_return
    }

    /// Takes bytes from the front of `input`. Returns whether they completed `line`.
    pub fn next(&mut self, input: &mut &[u8], line: &mut Line) -> bool {
        while let [byte, rest @ ..] = *input {
            *input = rest;
            let after_carriage_return =
                std::mem::replace(&mut self.after_carriage_return, *byte == b'\r');
            match byte {
                b'\n' if after_carriage_return => return false,
                b'\n' | b'\r' => {
                    self.hand_over(self.bytes.len(), false, line);
                    self.place = Place {
                        line: self.place.line.saturating_add(1),
                        column: 1,
                    };
                    return true;
                }
                _ => self.bytes.push(*byte),
            }
            if self.bytes.len() >= LONGEST_PIECE {
                self.hand_over(self.last_gap(), true, line);
                self.place = self.place.right(line.characters.len());
                return true;
            }
        }
        false
    }

    /// Where to cut a long line so that no word, and if possible no tag, is split.
    fn last_gap(&self) -> usize {
        let mut gaps = [0; 3];
        let mut rest = &self.bytes[..];
        while let Some((character, length)) = first_character(rest) {
            rest = rest.get(length..).unwrap_or_default();
            let rank = match character {
                '>' | BREAK => 0,
                ' ' | '\t' | ',' | ';' => 1,
                _ => continue,
            };
            gaps[rank] = self.bytes.len() - rest.len();
        }
        gaps.into_iter()
            .find(|&gap| gap > LONGEST_PIECE / 2)
            .unwrap_or(self.bytes.len())
    }

    fn hand_over(&mut self, length: usize, is_cut: bool, line: &mut Line) {
        line.bytes.clear();
        line.bytes
            .extend_from_slice(self.bytes.get(..length).unwrap_or_default());
        self.bytes.drain(..length);
        (line.place, line.is_cut) = (self.place, is_cut);
        line.characters.clear();
        let mut rest = &line.bytes[..];
        // A byte order mark has no column.
        if let (Place::START, [0xEF, 0xBB, 0xBF, text @ ..]) = (self.place, rest) {
            rest = text;
        }
        while let Some((character, length)) = first_character(rest) {
            line.characters.push(character);
            rest = rest.get(length..).unwrap_or_default();
        }
    }
}

/// The first character, folded, and its length in bytes. Where the bytes are not UTF-8, only the
/// spaces and digits of older encodings matter: anything else is prose, whatever it says.
fn first_character(bytes: &[u8]) -> Option<(char, usize)> {
    let bits = |lead: u8, rest: &[u8]| {
        rest.iter().fold(u32::from(lead), |code, byte| {
            code << 6 | u32::from(byte & 0x3F)
        })
    };
    let (code, length) = match *bytes {
        [] => return None,
        [byte @ 0..=0x7F, ..] => (byte.into(), 1),
        [lead @ 0xC2..0xE0, a @ 0x80..0xC0, ..] => (bits(lead & 0x1F, &[a]), 2),
        [lead @ 0xE0..0xF0, a @ 0x80..0xC0, b @ 0x80..0xC0, ..] => (bits(lead & 0x0F, &[a, b]), 3),
        [0xF0..0xF5, 0x80..0xC0, 0x80..0xC0, 0x80..0xC0, ..] => (0xFFFD, 4),
        // Full-width spaces and digits in GBK, EUC and Shift-JIS, and Latin-1's no-break space.
        [0xA1, 0xA1, ..] | [0x81, 0x40, ..] => (0x20, 2),
        [0xA3, digit @ 0xB0..0xBA, ..] => (u32::from(digit - 0x80), 2),
        [0x82, digit @ 0x4F..0x59, ..] => (u32::from(digit - 0x1F), 2),
        [0xA0, ..] => (0x20, 1),
        _ => (0xFFFD, 1),
    };
    Some((fold(code), length))
}

pub(super) fn fold(code: u32) -> char {
    match code {
        0x20..0x7F => char::from(code as u8),
        0xFF01..0xFF5F => char::from((code - 0xFEE0) as u8),
        // 0x1A is the Ctrl-Z that ends a DOS file.
        0x1A | 0xA0 | 0x2000..0x200B | 0x202F | 0x205F | 0x3000 => ' ',
        0xAD | 0x200B..0x2010 | 0x202A..0x202F | 0x2060..0x206A | 0xFEFF => INVISIBLE,
        0x0A..0x0E | 0x85 | 0x2028 | 0x2029 => BREAK,
        0x2018..0x201E => '"',
        0x2212 => '-',
        0x3001 => ',',
        // Escape may stand in prose. The other controls mark binary data, so they pass.
        0x1B | 0x7F..0xA0 => char::REPLACEMENT_CHARACTER,
        _ => char::from_u32(code).unwrap_or(char::REPLACEMENT_CHARACTER),
    }
}
