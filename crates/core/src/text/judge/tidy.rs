//! A short cut past every other stage, for judge text as programs write it.
//!
//! It gives up at anything that is not exactly as expected, and leaves that to the general path.

use super::header::{is_size, number};
use crate::{Board, Square};

/// The board that the text starts with, header and all, and what follows its last line.
pub fn tidy_board(text: &str) -> Option<(Board, &str)> {
    let (width, rest) = side(text)?;
    let (height, rest) = side(rest.strip_prefix(' ')?)?;
    if !is_size(width, height) {
        return None;
    }
    let mut rest = after_line_end(rest)?;
    let mut rows = Vec::with_capacity(height);
    let (mut stone, mut goal) = (None, None);
    for y in 0..height as u8 {
        let (row, after) = rest.split_at_checked(2 * width - 1)?;
        let mut blocks = 0;
        for (x, cell) in (0..).zip(row.as_bytes().chunks(2)) {
            match cell {
                [digit @ (b'0' | b'1')] | [digit @ (b'0' | b'1'), b' '] => {
                    blocks |= u64::from(digit - b'0') << x
                }
                [b'2'] | [b'2', b' '] if stone.is_none() => stone = Some(Square { x, y }),
                [b'3'] | [b'3', b' '] if goal.is_none() => goal = Some(Square { x, y }),
                _ => return None,
            }
        }
        rows.push(blocks);
        rest = after_line_end(after)?;
    }
    let board = Board {
        width: width as u8,
        height: height as u8,
        stone: stone?,
        goal: goal?,
        rows: rows.into(),
    };
    Some((board, rest))
}

/// The number that the text starts with, and what follows it.
fn side(text: &str) -> Option<(usize, &str)> {
    let (digits, rest) = text.split_at(text.bytes().take(2).take_while(u8::is_ascii_digit).count());
    Some((number(digits)?, rest))
}

fn after_line_end(text: &str) -> Option<&str> {
    let text = text.strip_prefix(' ').unwrap_or(text);
    text.strip_prefix('\n')
        .or_else(|| text.strip_prefix("\r\n"))
}
