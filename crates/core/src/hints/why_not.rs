//! Why a board has no route: where the stone can stop, and where it would have to.

use crate::search::{Reach, each_stop};
use crate::{Board, Cell, Direction, Limit, Square, Throw};

/// The positions to try before settling for a bound: two milliseconds or so.
const BUDGET: u64 = 30_000;

/// What goes wrong. Each of these lets the stone get further than the one before.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub enum Cause {
    /// Every first throw is blocked.
    Stuck,
    /// Every first throw that is allowed falls off.
    Falls,
    /// The stone never stops with a clear line to the goal.
    NoLine,
}

/// The explanation of a board with no route.
#[derive(Debug)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "camelCase"))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct WhyNot {
    /// What goes wrong.
    pub cause: Cause,
    /// Where the stone can come to rest with a throw to spare, row by row.
    pub stops: Vec<Square>,
    /// If not, `stops` may also have squares where it cannot.
    pub exact: bool,
    /// The ice with a clear line to the goal, on the board as drawn.
    pub in_line: Vec<Square>,
}

/// Explains a board that has no route within the limit, in a few milliseconds at most.
pub fn why_not(board: &Board, limit: Limit) -> WhyNot {
    let (mut cause, mut in_line) = (Cause::Stuck, Vec::new());
    let limit = limit.at_most(board.squares() as u16);
    let reach = Reach::new(board, limit.saturating_sub(1));
    for direction in Direction::ALL {
        cause = cause.max(match board.step(direction) {
            Throw::Blocked { .. } => Cause::Stuck,
            Throw::Fell { .. } => Cause::Falls,
            Throw::Stopped { .. } | Throw::Goal { .. } => Cause::NoLine,
        });
        let mut square = board.goal.towards(direction);
        while let Some(Cell::Ice | Cell::Stone) = board.cell(square) {
            in_line.push(square);
            square = square.towards(direction);
        }
    }

    let mut reached = vec![false; board.squares()];
    let finished = each_stop(board, limit, BUDGET, |stop| {
        reached[board.index(stop)] = true
    });
    let (mut stops, mut exact) = (Vec::new(), true);
    for (index, reached) in reached.into_iter().enumerate() {
        let square = board.square(index);
        let wins = || square == board.goal || in_line.contains(&square);
        if reached || !finished && reach.may_stop(square) && !wins() {
            stops.push(square);
            exact &= reached;
        }
    }
    WhyNot {
        cause,
        stops,
        exact,
        in_line,
    }
}
