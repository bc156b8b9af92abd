//! Tells UTF-16 from the encodings that extend ASCII, and turns it into UTF-8.

use crate::text::*;

/// How many bytes may go by before a text is taken not to be UTF-16.
const LONGEST_HEAD: usize = 256;

#[derive(Clone, Copy)]
enum Encoding {
    Bytes,
    /// With the function that joins a unit's two bytes in the text's order.
    Utf16(fn([u8; 2]) -> u16),
}

#[derive(Clone, Default)]
pub struct Transcoder {
    encoding: Option<Encoding>,
    /// The first bytes, until the encoding is known. After that, half a UTF-16 unit.
    held: Vec<u8>,
}

impl Transcoder {
    /// The next piece, in an encoding that extends ASCII. An empty piece ends the last line.
    pub fn convert(&mut self, piece: &[u8]) -> Vec<u8> {
        (self.held).extend_from_slice(if piece.is_empty() { b"\n" } else { piece });
        let mut heads = (0..self.held.len()).map(|last| &self.held[..=last]);
        self.encoding = self.encoding.or_else(|| heads.find_map(sniff));
        let unit = match self.encoding {
            Some(Encoding::Utf16(unit)) if !piece.is_empty() => unit,
            None if !piece.is_empty() => return Vec::new(),
            _ => return take(&mut self.held),
        };
        let ((pairs, half), mut text) = (self.held.as_chunks(), String::new());
        let units = pairs.iter().map(|&pair| unit(pair));
        // A surrogate pair is never a cell: one stand-in for it keeps the columns right.
        for unit in units.filter(|unit| !(0xDC00..0xE000).contains(unit)) {
            text.push(char::from_u32(unit.into()).unwrap_or(UNKNOWN));
        }
        self.held = half.into();
        text.into_bytes()
    }
}

/// Decides as soon as the last byte of `head` allows, so that a typed line is answered at once.
fn sniff(head: &[u8]) -> Option<Encoding> {
    // Digits, spaces and line ends. Not "0", which is the ideographic space with its bytes swapped.
    let tells = |byte: u8| head.len() & 1 == 0 && matches!(byte, b'\n'..=b'/' | b'1'..=b'9');
    let all = |last: u8| head.iter().all(|&byte| 0 < byte && byte <= last);
    Some(match *head {
        [0xFF, 0xFE] => Encoding::Utf16(u16::from_le_bytes),
        [0xFE, 0xFF] => Encoding::Utf16(u16::from_be_bytes),
        [.., low, 0] if tells(low) => Encoding::Utf16(u16::from_le_bytes),
        [.., 0, low] if tells(low) => Encoding::Utf16(u16::from_be_bytes),
        [_, .., b'\n' | b'\r'] if all(0x7F) => Encoding::Bytes,
        [.., b'\n' | b'\r', b'\n'..=b'9'] if all(0xFF) => Encoding::Bytes,
        _ if head.len() == LONGEST_HEAD => Encoding::Bytes,
        _ => return None,
    })
}
