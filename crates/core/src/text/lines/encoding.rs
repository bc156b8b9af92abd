//! Tells UTF-16 from the encodings that extend ASCII, and turns it into UTF-8.

use alloc::borrow::Cow;
use alloc::string::String;
use alloc::vec::Vec;
use core::mem::take;

use crate::text::write::push_char;

/// How many bytes may go by before a text is taken not to be UTF-16.
const LONGEST_HEAD: usize = 256;

#[derive(Clone, Copy, PartialEq)]
enum Encoding {
    Bytes,
    Utf16Little,
    Utf16Big,
}

#[derive(Clone, Default)]
pub struct Transcoder {
    encoding: Option<Encoding>,
    /// The first bytes, until the encoding is known. After that, half a UTF-16 unit.
    held: Vec<u8>,
}

impl Transcoder {
    /// The next piece of the text, in an encoding that extends ASCII.
    pub fn convert<'a>(&mut self, bytes: &'a [u8]) -> Cow<'a, [u8]> {
        if self.encoding == Some(Encoding::Bytes) {
            return Cow::Borrowed(bytes);
        }
        for &byte in bytes {
            self.held.push(byte);
            self.encoding = self.encoding.or_else(|| sniff(&self.held));
        }
        Cow::Owned(match self.encoding {
            None => Vec::new(),
            Some(Encoding::Bytes) => take(&mut self.held),
            Some(Encoding::Utf16Little) => self.convert_utf16(u16::from_le_bytes),
            Some(Encoding::Utf16Big) => self.convert_utf16(u16::from_be_bytes),
        })
    }

    /// The bytes that are still held when the text ends, and a line end to close the last line.
    pub fn finish(&mut self) -> Vec<u8> {
        self.held.push(b'\n');
        take(&mut self.held)
    }

    fn convert_utf16(&mut self, unit: fn([u8; 2]) -> u16) -> Vec<u8> {
        let (pairs, odd_byte) = self.held.as_chunks();
        let mut text = String::new();
        for unit in pairs.iter().copied().map(unit) {
            // A surrogate pair is never a cell: one stand-in keeps the columns right.
            if !(0xDC00..0xE000).contains(&unit) {
                push_char(&mut text, char::from_u32(unit.into()).unwrap_or('\u{FFFD}'));
            }
        }
        self.held = odd_byte.to_vec();
        text.into_bytes()
    }
}

/// Decides as soon as the last byte of `head` allows, so that a typed line is answered at once.
fn sniff(head: &[u8]) -> Option<Encoding> {
    // Digits, spaces and line ends. Not "0", which is the ideographic space with its bytes swapped.
    let tells = |byte: u8| head.len() & 1 == 0 && matches!(byte, b'\n'..=b'/' | b'1'..=b'9');
    let all = |last: u8| head.iter().all(|byte| (1..=last).contains(byte));
    match *head {
        [0xFF, 0xFE] => Some(Encoding::Utf16Little),
        [0xFE, 0xFF] => Some(Encoding::Utf16Big),
        [.., low, 0] if tells(low) => Some(Encoding::Utf16Little),
        [.., 0, low] if tells(low) => Some(Encoding::Utf16Big),
        [_, .., b'\n' | b'\r'] if all(0x7F) => Some(Encoding::Bytes),
        [.., b'\n' | b'\r', b'\n'..=b'9'] if all(0xFF) => Some(Encoding::Bytes),
        _ => (head.len() == LONGEST_HEAD).then_some(Encoding::Bytes),
    }
}
