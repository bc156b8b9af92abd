//! Tells UTF-16 from the encodings that extend ASCII, and turns it into UTF-8.

use alloc::string::String;
use alloc::vec::Vec;

use crate::text::write::push_char;

/// How many bytes may go by before a text is taken not to be UTF-16.
const LONGEST_HEAD: usize = 256;

#[derive(Clone, Copy, Default, PartialEq)]
enum Encoding {
    #[default]
    Unknown,
    Bytes,
    Utf16Little,
    Utf16Big,
}

#[derive(Clone, Default)]
pub struct Transcoder {
    encoding: Encoding,
    /// The first bytes, until the encoding is known. After that, half a UTF-16 unit.
    held: Vec<u8>,
    converted: String,
}

impl Transcoder {
    /// The next piece, in an encoding that extends ASCII. After an empty piece nothing is held back.
    pub fn convert<'a>(&'a mut self, bytes: &'a [u8]) -> &'a [u8] {
        if self.encoding == Encoding::Bytes {
            return bytes;
        }
        self.converted.clear();
        for &byte in bytes {
            self.held.push(byte);
            if self.encoding == Encoding::Unknown {
                self.encoding = sniff(&self.held);
            }
            let is_utf16 = matches!(self.encoding, Encoding::Utf16Little | Encoding::Utf16Big);
            if is_utf16 && self.held.len() & 1 == 0 {
                self.convert_utf16();
            }
        }
        match self.encoding == Encoding::Bytes || bytes.is_empty() {
            true => &self.held,
            false => self.converted.as_bytes(),
        }
    }

    fn convert_utf16(&mut self) {
        for &pair in self.held.as_chunks().0 {
            let unit = match self.encoding {
                Encoding::Utf16Big => u16::from_be_bytes(pair),
                _ => u16::from_le_bytes(pair),
            };
            // A surrogate pair is never a cell: one stand-in keeps the columns right.
            if !(0xDC00..0xE000).contains(&unit) {
                let character = char::from_u32(unit.into()).unwrap_or('\u{FFFD}');
                push_char(&mut self.converted, character);
            }
        }
        self.held.clear();
    }
}

/// Decides as soon as the last byte of `head` allows, so that a typed line is answered at once.
fn sniff(head: &[u8]) -> Encoding {
    // Digits, spaces and line ends. Not "0", which is the ideographic space with its bytes swapped.
    let tells = |byte: u8| head.len() & 1 == 0 && matches!(byte, b'\n'..=b'/' | b'1'..=b'9');
    let all = |last: u8| head.iter().all(|&byte| 0 < byte && byte <= last);
    match *head {
        [0xFF, 0xFE] => Encoding::Utf16Little,
        [0xFE, 0xFF] => Encoding::Utf16Big,
        [.., low, 0] if tells(low) => Encoding::Utf16Little,
        [.., 0, low] if tells(low) => Encoding::Utf16Big,
        [_, .., b'\n' | b'\r'] if all(0x7F) => Encoding::Bytes,
        [.., b'\n' | b'\r', b'\n'..=b'9'] if all(0xFF) => Encoding::Bytes,
        _ if head.len() == LONGEST_HEAD => Encoding::Bytes,
        _ => Encoding::Unknown,
    }
}
