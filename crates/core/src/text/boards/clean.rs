//! Short cuts past the first two stages, for text as programs write it.
//!
//! Each stops at anything that is not exactly as expected, and leaves that to the general path.

use super::*;

/// Eight bytes of ice, for cells that touch and for cells with a space between.
const ICE: [&[u8; 8]; 2] = [b"00000000", b"0 0 0 0 "];
/// The bit of each cell that is 1 for a block.
const ONES: [u64; 2] = [0x0101_0101_0101_0101, 0x0001_0001_0001_0001];
/// A product with this has those bits side by side at its top: no two terms share a bit.
const GATHER: [u64; 2] = [0x0102_0408_1020_4080, 0x1000_2000_4000_8000];

/// Reads a faultless board in the one-line form, which is how JavaScript passes each one.
pub fn one_line(text: &[u8]) -> Option<Board> {
    let draft = &mut Draft::default();
    draft.width = text.iter().position(|&byte| byte == b'/')?;
    draft.rows.reserve(Board::MAX_SIDE);
    // In this copy, if it is no longer than a board, each row has a `/` and eight bytes after it.
    let mut padded = Vec::from((text.len() < 65 * 64).then_some(text)?);
    padded.extend_from_slice(b"/........");
    let mut rest = &padded[..];
    while rest.len() > 8 {
        row::<0>(rest, draft.width, Place::default(), draft)?.ok()?;
        rest = rest.get(draft.width..)?.strip_prefix(b"/")?;
    }
    draft.finish().ok().and(draft.boards.pop())
}

/// Takes whole lines of judge text from the front of `text`, where nothing else can be meant.
pub fn skim(text: &mut &[u8], lines: &mut Lines, boards: &mut Boards) -> Result {
    let (place, held) = (&mut lines.line.place, &lines.line.bytes);
    let is_at_start = held.is_empty() && place.column == 0 && !lines.after_carriage_return;
    let (judge, draft, answers) = (&mut boards.judge, &mut boards.draft, &boards.answers);
    let is_plain = !answers.after_prose && !answers.is_pair && draft.mistyped_header.is_none();
    // The widget leaves this short cut out: there, bytes count for more than speed.
    let is_wanted = cfg!(not(target_family = "wasm")) && boards.form == Some(Form::Judge);
    while is_wanted && is_at_start && is_plain && judge.rows.depth == 0 {
        let length = (2 * draft.width).saturating_sub(1);
        let rest = if let State::Between = judge.state
            && let Some((size, rest)) = header(text)
        {
            judge.header(size, *place, draft)?;
            rest
        } else if let State::Reading = judge.state
            && !draft.is_picture
            && let Some(rest) = after_line_end(text, length)
            && let Some(result) = row::<1>(text, length, *place, draft)
        {
            result.and_then(|()| judge.finish_if_full(draft))?;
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
    let end = (text.iter().take(7)).position(|byte| !matches!(byte, b'0'..=b'9' | b' '))?;
    let mut sides = text[..end].trim_ascii_end().splitn(2, |&byte| byte == b' ');
    let mut side = || str::from_utf8(sides.next()?).ok()?.parse().ok();
    Some(([side()?, side()?], after_line_end(text, end)?))
}

fn after_line_end(text: &[u8], index: usize) -> Option<&[u8]> {
    let rest = text.get(index..)?;
    let after = |end: &str| rest.strip_prefix(end.as_bytes());
    after("\n").or_else(|| ["\r\n", " \n", " \r\n"].into_iter().find_map(after))
}

/// Adds a row of `length` bytes to the draft, if they are all cells, with a `GAP` of 0 or 1 between.
fn row<const GAP: usize>(text: &[u8], length: usize, at: Place, to: &mut Draft) -> Option<Result> {
    let (ice, ones, bits) = (u64::from_le_bytes(*ICE[GAP]), ONES[GAP], 8 >> GAP);
    // Some bytes past the row are read too, and masked off.
    let (mut blocks, mut seen, mut mask) = (0, 0, (1 << (length % 8 * 8)) - 1);
    for word in text.as_chunks().0.get(..=length / 8)?.iter().rev() {
        let cells = (u64::from_le_bytes(*word) ^ ice) & mask;
        blocks = blocks << bits | (cells & ones).wrapping_mul(GATHER[GAP]) >> (64 - bits);
        (seen, mask) = (seen | cells, u64::MAX);
    }
    let mut result = (seen & !(3 * ones) == 0).then_some(Ok(()))?;
    // Only a row with a start or a goal is looked at cell by cell.
    let width = if seen & !ones == 0 { 0 } else { to.width };
    for x in (0..width).filter(|x| text[x << GAP] > b'1') {
        result = result.and_then(|()| to.check(text[x << GAP].into(), x, at.right(x << GAP)));
        blocks &= !(1 << (x % 64));
    }
    to.rows.push(blocks);
    Some(result)
}
