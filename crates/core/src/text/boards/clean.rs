//! Short cuts past the first two stages, for text as programs write it.
//!
//! Each stops at anything that is not exactly as expected, and leaves that to the general path.

use super::draft::Draft;
use crate::text::error::{Place, Result};

/// Eight bytes that are four cells of ice, and the bit in each that is 1 for a block.
const ICE: u64 = u64::from_le_bytes(*b"0 0 0 0 ");
const ONES: u64 = 0x0001_0001_0001_0001;
/// A product with this has those four bits side by side at its top: no two terms share a bit.
const GATHER: u64 = 1 << 60 | 1 << 45 | 1 << 30 | 1 << 15;

/// Reads a faultless board in the one-line form, which is how JavaScript passes each one.
pub fn one_line(text: &[u8], draft: &mut Draft) -> Option<()> {
    let width = text.iter().position(|&byte| byte == b'/')?;
    for &byte in text {
        match byte {
            b'0' | b'1' => {
                draft.blocks |= u64::from(byte & 1) << (draft.x % 64);
                draft.x += 1;
            }
            b'/' if draft.x == width => draft.end_row(),
            _ => draft.push(byte.into(), Place::START).ok()?,
        }
    }
    (draft.x == width).then(|| draft.end_row())?;
    draft.finish(width, draft.rows.len(), Place::START).ok()
}

/// Takes a header such as `20 20`, and its line end, from the front of `text`.
pub fn header(text: &mut &[u8]) -> Option<[usize; 2]> {
    let (mut size, mut side) = ([0, 0], 0);
    for (index, &byte) in text.iter().enumerate().take(6) {
        match byte {
            b'0'..=b'9' => size[side] = 10 * size[side] + usize::from(byte - b'0'),
            b' ' if side == 0 => side = 1,
            _ if size[0] * size[1] == 0 => break,
            _ => {
                *text = after_line_end(text, index)?;
                return Some(size);
            }
        }
    }
    None
}

fn after_line_end(text: &[u8], index: usize) -> Option<&[u8]> {
    match text.get(index..)? {
        [b'\n', rest @ ..] | [b'\r' | b' ', b'\n', rest @ ..] => Some(rest),
        [b' ', b'\r', b'\n', rest @ ..] => Some(rest),
        _ => None,
    }
}

/// Takes rows from the front of `text`, four cells at a time, until the draft is of this size.
pub fn rows(text: &mut &[u8], place: &mut Place, draft: &mut Draft, size: [usize; 2]) -> Result {
    let (length, height) = (2 * size[0] - 1, size[1]);
    while draft.rows.len() < height
        && let Some(words) = text.as_chunks().0.get(..=length / 8)
        && let Some(rest) = after_line_end(text, length)
    {
        let (odd, seen) = bit_of_each_cell(words, length, 0);
        let mut pieces = match seen {
            _ if seen & !ONES == 0 => 0,
            _ if seen & !(3 * ONES) == 0 => bit_of_each_cell(words, length, 1).0,
            _ => break,
        };
        draft.blocks = odd & !pieces;
        while pieces != 0 {
            draft.x = pieces.trailing_zeros() as usize;
            draft.push(text[2 * draft.x].into(), place.right(2 * draft.x))?;
            pieces &= pieces - 1;
        }
        draft.end_row();
        (*text, *place) = (rest, place.next_line());
    }
    Ok(())
}

/// One bit of each cell in a row of `length` bytes, and every bit in which its words differ from ice.
fn bit_of_each_cell(words: &[[u8; 8]], length: usize, bit: u32) -> (u64, u64) {
    // Some bytes past the row are read too, and masked off.
    let (mut bits, mut seen, mut mask) = (0, 0, (1 << (length % 8 * 8)) - 1);
    for word in words.iter().rev() {
        let cells = (u64::from_le_bytes(*word) ^ ICE) & mask;
        bits = bits << 4 | (cells >> bit & ONES).wrapping_mul(GATHER) >> 60;
        (seen, mask) = (seen | cells, u64::MAX);
    }
    (bits, seen)
}
