//! Short cuts past the first two stages, for text as programs write it.
//!
//! Each stops at anything that is not exactly as expected, and leaves that to the general path.

use super::*;

/// Eight bytes that are four cells of ice, and the bit in each that is 1 for a block.
const ICE: u64 = u64::from_le_bytes(*b"0 0 0 0 ");
const ONES: u64 = 0x0001_0001_0001_0001;
/// A product with this has those four bits side by side at its top: no two terms share a bit.
const GATHER: u64 = 1 << 60 | 1 << 45 | 1 << 30 | 1 << 15;

/// Reads a faultless board in the one-line form, which is how JavaScript passes each one.
pub fn one_line(text: &[u8], draft: &mut Draft) -> Option<()> {
    draft.width = text.iter().position(|&byte| byte == b'/')?;
    draft.rows.reserve(64);
    for row in text.chunks(draft.width + 1) {
        let (mut blocks, mut x) = (0, 0);
        while x < draft.width {
            if let Some(eight) = row.get(x..)?.first_chunk().and_then(eight_plain_cells) {
                (blocks, x) = (blocks | eight << (x % 64), x + 8);
                continue;
            }
            let byte = *row.get(x)?;
            if !matches!(byte, b'0' | b'1') {
                draft.check(byte.into(), x, Place::default()).ok()?;
            }
            (blocks, x) = (blocks | u64::from(byte == b'1') << (x % 64), x + 1);
        }
        (x == draft.width && matches!(row.get(x), None | Some(b'/')))
            .then(|| draft.rows.push(blocks))?;
    }
    draft.finish().ok().filter(|()| !text.ends_with(b"/"))
}

fn eight_plain_cells(cells: &[u8; 8]) -> Option<u64> {
    let ones = u64::from_le_bytes(*cells) ^ u64::from_le_bytes(*b"00000000");
    (ones & !0x0101_0101_0101_0101 == 0).then_some(ones.wrapping_mul(0x0102_0408_1020_4080) >> 56)
}

/// Takes whole lines of judge text from the front of `text`, and moves `place` past them.
pub fn skim(text: &mut &[u8], place: &mut Place, judge: &mut Judge, draft: &mut Draft) -> Result {
    while judge.rows.depth == 0 {
        let length = (2 * draft.width).saturating_sub(1);
        let rest = if let State::Between = judge.state
            && let Some((size, rest)) = header(text)
        {
            judge.header(size, *place, draft)?;
            rest
        } else if let State::Reading = judge.state
            && !draft.is_picture
            && let Some(rest) = after_line_end(text, length)
            && let Some((blocks, mut pieces)) = row(text, length)
        {
            while pieces != 0 {
                let x = pieces.trailing_zeros() as usize;
                draft.check(text[2 * x].into(), x, place.right(2 * x))?;
                pieces &= pieces - 1;
            }
            draft.rows.push(blocks);
            judge.finish_if_full(draft)?;
            rest
        } else {
            break;
        };
        (*text, *place) = (rest, place.next_line());
    }
    Ok(())
}

/// A header such as `20 20`, and what follows its line.
fn header(text: &[u8]) -> Option<([usize; 2], &[u8])> {
    let (mut size, mut side) = ([0, 0], 0);
    for (index, &byte) in text.iter().enumerate().take(6) {
        match byte {
            b'0'..=b'9' => size[side] = 10 * size[side] + usize::from(byte - b'0'),
            b' ' if side == 0 => side = 1,
            _ => return Some((size, after_line_end(text, index)?)).filter(|_| !size.contains(&0)),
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

/// Reads a row of `length` bytes, four cells at a time: a bit for each block, and for each 2 or 3.
fn row(text: &[u8], length: usize) -> Option<(u64, u64)> {
    let gather = |cells: u64| (cells & ONES).wrapping_mul(GATHER) >> 60;
    // Some bytes past the row are read too, and masked off.
    let (mut odd, mut pieces, mut seen, mut mask) = (0, 0, 0, (1 << (length % 8 * 8)) - 1);
    for word in text.as_chunks().0.get(..=length / 8)?.iter().rev() {
        let cells = (u64::from_le_bytes(*word) ^ ICE) & mask;
        (odd, pieces) = (odd << 4 | gather(cells), pieces << 4 | gather(cells >> 1));
        (seen, mask) = (seen | cells, u64::MAX);
    }
    (seen & !(3 * ONES) == 0).then_some((odd & !pieces, pieces))
}
