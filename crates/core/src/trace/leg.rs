//! One throw, as the picture needs it: without the board that it leaves.

use super::Event;
use crate::{Board, Direction, Square, Throw};

/// A throw that has been tried.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Leg {
    /// Which way it went.
    pub direction: Direction,
    /// How it ended.
    pub event: Event,
    /// Where it was thrown from.
    pub from: Square,
    /// The stone's last square on the board.
    pub to: Square,
    /// The block that it broke, if any.
    pub broken: Option<Square>,
}

impl Leg {
    /// Throws the stone. The board changes only if a block stops it.
    pub fn throw(board: &mut Board, direction: Direction) -> Self {
        let from = board.stone;
        let (event, to, broken) = match board.step(direction) {
            Throw::Blocked { .. } => (Event::Blocked, from, None),
            Throw::Fell { to, .. } => (Event::Fell, to, None),
            Throw::Goal { to, .. } => (Event::Goal, to, None),
            Throw::Stopped {
                to,
                broken,
                board: next,
                ..
            } => {
                *board = next;
                (Event::Broke, to, Some(broken))
            }
        };
        Self {
            direction,
            event,
            from,
            to,
            broken,
        }
    }
}
