//! Stage 1, second half: cuts bytes into lines, and folds look-alike characters into ASCII.

use super::class::{BREAK, FOREIGN, INVISIBLE, between, from, is_at};
use super::error::Place;

/// A longer line is handed on in pieces of at most this many bytes.
const LONGEST_PIECE: usize = 64 * 1024;

/// A line, or a piece of a very long one.
#[derive(Default)]
pub struct Line {
    pub bytes: Vec<u8>,
    /// One byte for each column.
    pub text: Vec<u8>,
    pub place: Place,
    /// More of the line is still to come.
    pub is_cut: bool,
}

#[derive(Clone)]
pub struct Lines {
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
            line.is_cut = match byte {
                b'\n' if after_carriage_return => return false,
                b'\n' | b'\r' => false,
                _ => {
                    self.bytes.push(*byte);
                    if self.bytes.len() < LONGEST_PIECE {
                        continue;
                    }
                    true
                }
            };
            self.hand_over(line);
            return true;
        }
        false
    }

    fn hand_over(&mut self, line: &mut Line) {
        std::mem::swap(&mut line.bytes, &mut self.bytes);
        self.bytes.clear();
        line.place = self.place;
        line.text.clear();
        // A long line is cut after its last gap; better after its last tag, which may have gaps.
        let (mut offset, mut cut, mut has_tag) = (0, (usize::MAX, usize::MAX), false);
        if self.place == Place::START && is_at(&line.bytes, 0, "\u{FEFF}".as_bytes()) {
            // A byte order mark has no column.
            line.bytes.drain(..3);
        }
        while let Some((code, length)) = first_character(from(&line.bytes, offset)) {
            let byte = fold(code);
            line.text.push(byte);
            offset += length;
            if offset > LONGEST_PIECE / 2
                && (byte == b'>' || !has_tag && matches!(byte, b' ' | b'\t' | b',' | BREAK))
            {
                (cut, has_tag) = ((offset, line.text.len()), byte == b'>');
            }
        }
        if line.is_cut {
            self.bytes
                .extend_from_slice(between(&line.bytes, cut.0, offset));
            line.text.truncate(cut.1);
            self.place = self.place.right(line.text.len());
        } else {
            self.place = Place {
                line: self.place.line.saturating_add(1),
                column: 1,
            };
        }
    }
}

/// The characters of some bytes as they are shown in errors: not folded, and never controls.
pub fn characters(mut bytes: &[u8]) -> impl Iterator<Item = char> {
    std::iter::from_fn(move || {
        let (code, length) = first_character(bytes)?;
        bytes = from(bytes, length);
        char::from_u32(code)
            .filter(|character| !character.is_control())
            .or(Some(char::REPLACEMENT_CHARACTER))
    })
}

/// The first character and its length in bytes. Where the bytes are not UTF-8, only the spaces and
/// digits of older encodings matter: anything else is prose, whatever it says.
fn first_character(bytes: &[u8]) -> Option<(u32, usize)> {
    let lead = *bytes.first()?;
    let length = lead.leading_ones() as usize;
    if length == 0 {
        return Some((lead.into(), 1));
    }
    let (mut code, mut taken) = (u32::from(lead) & 0x7F >> length, 1);
    while let Some(byte @ 0x80..0xC0) = bytes.get(taken).filter(|_| taken < length) {
        (code, taken) = (code << 6 | u32::from(byte & 0x3F), taken + 1);
    }
    if taken == length && (0xC2..0xF5).contains(&lead) && code >= 0x80 {
        return Some((code, length));
    }
    // Full-width spaces and digits in GBK, EUC and Shift-JIS, and Latin-1's no-break space.
    Some(
        match u32::from(lead) << 8 | u32::from(*bytes.get(1).unwrap_or(&0)) {
            0xA1A1 | 0x8140 => (0x3000, 2),
            pair @ 0xA3B0..0xA3BA => (pair - 0xA3B0 + 0xFF10, 2),
            pair @ 0x824F..0x8259 => (pair - 0x824F + 0xFF10, 2),
            0xA000..0xA100 => (0xA0, 1),
            _ => (0xFFFD, 1),
        },
    )
}

/// Controls that no text has become 0.
fn fold(code: u32) -> u8 {
    match code {
        0x09 | 0x20..0x7F => code as u8,
        0xFF01..0xFF5F => (code - 0xFEE0) as u8,
        // 0x1A is the Ctrl-Z that ends a DOS file.
        0x1A | 0xA0 | 0x2000..0x200B | 0x202F | 0x205F | 0x3000 => b' ',
        0xAD | 0x200B..0x2010 | 0x202A..0x202F | 0x2060..0x206A | 0xFEFF => INVISIBLE,
        0x0A..0x0E | 0x85 | 0x2028 | 0x2029 => BREAK,
        0x2018..0x201E => b'"',
        0x2212 => b'-',
        0x3001 => b',',
        0x1B | 0x7F.. => FOREIGN,
        _ => 0,
    }
}
