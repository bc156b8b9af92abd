//! A short cut past the first three stages for clean judge text, four cells at a time.
//!
//! It stops before any line that is not exactly as expected, and leaves that to the general path.

use super::draft::{Draft, Found};
use super::judge::Judge;
use crate::Square;
use crate::text::error::{Place, Result};

/// Eight bytes that are four cells of ice, and the bit in each that is 1 for a block.
const ICE: u64 = u64::from_le_bytes(*b"0 0 0 0 ");
const ONES: u64 = 0x0001_0001_0001_0001;

/// Takes whole lines from the front of `input`, and moves `place` past them.
pub fn skim(
    judge: &mut Judge,
    draft: &mut Draft,
    input: &mut &[u8],
    place: &mut Place,
    found: &mut Found,
) -> Result {
    loop {
        if judge.height == 0 {
            let Some((width, height, rest)) = header(input) else {
                return Ok(());
            };
            draft.place = *place;
            judge.header(width, height, draft)?;
            (*input, place.line) = (rest, place.line.saturating_add(1));
        }
        let before = draft.rows.len();
        *input = rows(input, judge.height, draft);
        place.line = place.line.saturating_add(draft.rows.len() - before);
        if draft.rows.len() < judge.height {
            return Ok(());
        }
        judge.finish_if_full(draft, found)?;
    }
}

fn header(text: &[u8]) -> Option<(usize, usize, &[u8])> {
    let (width, text) = side(text)?;
    let (height, text) = side(text.strip_prefix(b" ")?)?;
    Some((width, height, line_end(text)?))
}

fn side(text: &[u8]) -> Option<(usize, &[u8])> {
    match text {
        [tens @ b'1'..=b'9', ones @ b'0'..=b'9', rest @ ..] => {
            Some((usize::from((tens - b'0') * 10 + (ones - b'0')), rest))
        }
        [ones @ b'1'..=b'9', rest @ ..] => Some((usize::from(ones - b'0'), rest)),
        _ => None,
    }
}

fn line_end(text: &[u8]) -> Option<&[u8]> {
    match text {
        [b'\n', rest @ ..] | [b'\r' | b' ', b'\n', rest @ ..] | [b' ', b'\r', b'\n', rest @ ..] => {
            Some(rest)
        }
        _ => None,
    }
}

/// Adds clean rows to the draft until it has `height`, and returns what follows them.
#[inline(never)]
fn rows<'a>(mut text: &'a [u8], height: usize, draft: &mut Draft) -> &'a [u8] {
    let length = 2 * draft.width - 1;
    for y in draft.rows.len()..height {
        // Some bytes past the row are read too, and masked off.
        let Some(words) = text.as_chunks().0.get(..=length / 8) else {
            break;
        };
        let Some(rest) = text.get(length..).and_then(line_end) else {
            break;
        };
        let (mut blocks, seen) = plane(words, length, 0);
        if seen & !ONES != 0 {
            let (marks, _) = plane(words, length, 1);
            let (stones, goals) = (marks & !blocks, marks & blocks);
            let is_second =
                |bits: u64, first: Option<Square>| bits.count_ones() > u32::from(first.is_none());
            if seen & !(3 * ONES) != 0
                || is_second(stones, draft.stone)
                || is_second(goals, draft.goal)
            {
                break;
            }
            let square = |bits: u64| {
                (bits != 0).then_some(Square {
                    x: bits.trailing_zeros() as u8,
                    y: y as u8,
                })
            };
            draft.stone = draft.stone.or(square(stones));
            draft.goal = draft.goal.or(square(goals));
            blocks &= !marks;
        }
        draft.rows.push(blocks);
        text = rest;
    }
    text
}

/// One bit of every cell in a row of `length` bytes; and every bit in which its words differ from ice.
fn plane(words: &[[u8; 8]], length: usize, bit: u32) -> (u64, u64) {
    let (mut plane, mut seen) = (0, 0);
    let mut mask = (1 << (length % 8 * 8)) - 1;
    for word in words.iter().rev() {
        let cells = (u64::from_le_bytes(*word) ^ ICE) & mask;
        // The product has the four bits side by side at its top: no two of its terms share a bit.
        plane = plane << 4
            | (cells >> bit & ONES).wrapping_mul(1 << 60 | 1 << 45 | 1 << 30 | 1 << 15) >> 60;
        seen |= cells;
        mask = u64::MAX;
    }
    (plane, seen)
}
