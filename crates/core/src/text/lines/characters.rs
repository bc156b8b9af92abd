//! Decodes characters, and folds those that look like ASCII into it.

use crate::text::*;

/// Takes the first character off `bytes`, and folds it.
pub fn take_first(bytes: &mut &[u8]) -> Option<char> {
    let (code, length) = match *bytes.first()? {
        ascii @ ..0x80 => (ascii.into(), 1),
        lead => utf8(lead, bytes).unwrap_or_else(|| older_encoding(bytes)),
    };
    *bytes = bytes.get(length..)?;
    Some(fold(code))
}

fn utf8(lead: u8, bytes: &[u8]) -> Option<(u32, usize)> {
    let length = lead.leading_ones() as usize;
    let mut code = u32::from(lead) & 0x7F >> length;
    for byte in bytes.get(1..length)? {
        code = code << 6 | u32::from(byte.checked_sub(0x80).filter(|&bits| bits < 0x40)?);
    }
    ((0xC2..0xF5).contains(&lead) && code >= 0x80).then_some((code, length))
}

/// The spaces and digits of Latin-1, GBK, EUC and Shift-JIS. Anything else in them is prose.
fn older_encoding(bytes: &[u8]) -> (u32, usize) {
    match *bytes {
        [0xA0, ..] => (0xA0, 1),
        [0xA1, 0xA1, ..] | [0x81, 0x40, ..] => (0x3000, 2),
        [0xA3, digit @ 0xB0..0xBA, ..] => (0xFF10 + u32::from(digit - 0xB0), 2),
        [0x82, digit @ 0x4F..0x59, ..] => (0xFF10 + u32::from(digit - 0x4F), 2),
        _ => (0xFFFD, 1),
    }
}

fn fold(code: u32) -> char {
    match code {
        0xFF01..0xFF5F => char::from((code - 0xFEE0) as u8),
        // 0x1A is the Ctrl-Z that ends a DOS file.
        0x1A | 0xA0 | 0x2000..0x200B | 0x202F | 0x205F | 0x3000 => ' ',
        0xAD | 0x200B..0x2010 | 0x202A..0x202F | 0x2060..0x206A | 0xFEFF => INVISIBLE,
        0x0A..0x0E | 0x85 | 0x2028 | 0x2029 => BREAK,
        0x2018..0x201E => '"',
        0x2212 => '-',
        0x3001 => ',',
        // Some controls occur in text, but are not safe to print. The rest show binary data.
        0x1B | 0x7F..0xA0 => UNKNOWN,
        ..=0x08 | 0x0E..=0x1F => '\0',
        _ => char::from_u32(code).unwrap_or(UNKNOWN),
    }
}
