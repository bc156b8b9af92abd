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
            *input = rest;
        } else {
            let Some(rest) = row(input, draft) else {
                return Ok(());
            };
            *input = rest;
            judge.finish_if_full(draft, found)?;
        }
        place.line = place.line.saturating_add(1);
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

/// Adds a clean row to the draft and returns what follows it, or changes nothing.
fn row<'a>(text: &'a [u8], draft: &mut Draft) -> Option<&'a [u8]> {
    let length = 2 * draft.width - 1;
    let rest = line_end(text.get(length..)?)?;
    let (last, words) = text.as_chunks().0.get(..=length / 8)?.split_last()?;
    // From the right, so that each word's bits go in at the bottom.
    let mut seen = (u64::from_le_bytes(*last) ^ ICE) & ((1 << (length % 8 * 8)) - 1);
    let mut blocks = gather(seen);
    for word in words.iter().rev() {
        let cells = u64::from_le_bytes(*word) ^ ICE;
        seen |= cells;
        blocks = blocks << 4 | gather(cells);
    }
    if seen & !ONES != 0 {
        if seen & !(3 * ONES) != 0 {
            return None;
        }
        blocks &= !mark(text.get(..length)?, draft)?;
    }
    draft.rows.push(blocks);
    Some(rest)
}

/// The lowest bits of four cells, side by side. No two terms of the product share a bit.
fn gather(cells: u64) -> u64 {
    (cells & ONES).wrapping_mul(1 << 60 | 1 << 45 | 1 << 30 | 1 << 15) >> 60
}

/// Notes the row's start and goal, unless one is a second. Returns the bits of their squares.
fn mark(row: &[u8], draft: &mut Draft) -> Option<u64> {
    let (mut stone, mut goal, mut bits) = (draft.stone, draft.goal, 0);
    for (x, cell) in row
        .iter()
        .step_by(2)
        .enumerate()
        .filter(|(_, cell)| **cell >= b'2')
    {
        let slot = if *cell == b'2' { &mut stone } else { &mut goal };
        if slot
            .replace(Square {
                x: x as u8,
                y: draft.rows.len() as u8,
            })
            .is_some()
        {
            return None;
        }
        bits |= 1 << x;
    }
    (draft.stone, draft.goal) = (stone, goal);
    Some(bits)
}
