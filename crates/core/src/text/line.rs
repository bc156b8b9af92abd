//! A short cut for a faultless board in the one-line form, which is how JavaScript passes each one.

use crate::{Board, Square};

/// `None` for any other text, which is left to the reader to take or to explain.
pub fn read(text: &[u8]) -> Option<Board> {
    let width = text.iter().position(|&byte| byte == b'/')?;
    let height = (text.len() + 1) / (width + 1);
    if width.max(height) > Board::MAX_SIDE || text.len() + 1 != height * (width + 1) {
        return None;
    }
    let mut rows = vec![0; height];
    let mut pieces = [None, None];
    for (y, row) in text.chunks(width + 1).enumerate() {
        if row.get(width).is_some_and(|&byte| byte != b'/') {
            return None;
        }
        for (x, byte) in row[..width].iter().enumerate() {
            match byte.wrapping_sub(b'0') {
                cell @ (0 | 1) => rows[y] |= u64::from(cell) << x,
                cell => {
                    let (x, y) = (x as u8, y as u8);
                    let piece = pieces.get_mut(usize::from(cell) - 2)?;
                    if piece.replace(Square { x, y }).is_some() {
                        return None;
                    }
                }
            }
        }
    }
    Some(Board {
        width: width as u8,
        height: height as u8,
        stone: pieces[0]?,
        goal: pieces[1]?,
        rows: rows.into(),
    })
}
