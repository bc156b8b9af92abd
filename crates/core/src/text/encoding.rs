//! Stage 1, first half: tells UTF-16 from the encodings that extend ASCII, and turns it into UTF-8.

/// How many bytes may go by before a text is taken not to be UTF-16.
const LONGEST_HEAD: usize = 256;

#[derive(Clone, Copy, PartialEq)]
enum Encoding {
    Bytes,
    Utf16Little,
    Utf16Big,
}

#[derive(Clone, Default)]
pub(super) struct Transcoder {
    encoding: Option<Encoding>,
    /// The first bytes, until the encoding is known. After that, half a UTF-16 unit.
    held: Vec<u8>,
}

impl Transcoder {
    /// Takes bytes from the front of `input`, and returns them in an encoding that extends ASCII.
    pub fn next<'a, 'b: 'a>(&mut self, input: &mut &'b [u8], scratch: &'a mut Vec<u8>) -> &'a [u8] {
        if self.encoding == Some(Encoding::Bytes) {
            return std::mem::take(input);
        }
        scratch.clear();
        while let [byte, rest @ ..] = *input {
            *input = rest;
            self.held.push(*byte);
            self.encoding = self.encoding.or_else(|| sniff(&self.held));
            match self.encoding {
                Some(Encoding::Bytes) => {
                    std::mem::swap(scratch, &mut self.held);
                    break;
                }
                Some(encoding) if self.held.len() & 1 == 0 => self.transcode(encoding, scratch),
                _ => {}
            }
            if scratch.len() > 4096 {
                break;
            }
        }
        scratch
    }

    /// The bytes that are still held when the text ends.
    pub fn rest(&mut self) -> Vec<u8> {
        std::mem::take(&mut self.held)
    }

    fn transcode(&mut self, encoding: Encoding, output: &mut Vec<u8>) {
        for &pair in self.held.as_chunks().0 {
            let unit = if encoding == Encoding::Utf16Big {
                u16::from_be_bytes(pair)
            } else {
                u16::from_le_bytes(pair)
            };
            // A surrogate pair is never a cell: one stand-in keeps the columns right.
            if !(0xDC00..0xE000).contains(&unit) {
                let character = char::from_u32(unit.into()).unwrap_or(char::REPLACEMENT_CHARACTER);
                output.extend_from_slice(character.encode_utf8(&mut [0; 4]).as_bytes());
            }
        }
        self.held.clear();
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
