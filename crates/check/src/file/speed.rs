//! A file that is quick with the limit of ten throws, and endless without it.

use std::ops::RangeInclusive;

use curling_core::{Board, Cell, Square};

use crate::grid::Grid;
use crate::model::Model;
use crate::random::Dice;

/// How many boards the speed file has.
pub const SPEED_BOARDS: usize = 20;
const SIDE: usize = 20;
/// The tries that it takes to follow every route of up to ten throws on one board.
const TRIES: RangeInclusive<u64> = 20_000..=40_000;

/// The boards of the speed file, which has no seed. Each takes a few milliseconds to find.
///
/// ```
/// assert_eq!(curling_check::speed_file().count(), 20);
/// ```
pub fn speed_file() -> impl Iterator<Item = Board> {
    let mut dice = Dice::new(0);
    (0..SPEED_BOARDS).map(move |index| {
        loop {
            let board = dice.board(SIDE, SIDE, 30..=45);
            let board = match index % 2 {
                0 => Some(board),
                _ => without_a_route(&board),
            };
            let is_hard = |board: &Board| {
                let tries = Model::PLAIN.tries(board, *TRIES.end());
                tries.is_some_and(|tries| TRIES.contains(&tries))
            };
            if let Some(board) = board.filter(is_hard) {
                return board;
            }
        }
    })
}

/// Moves the goal to a corner, since nothing can stop the stone on an outer row or column. With no
/// win, a cut-off at the best answer so far never begins to work.
fn without_a_route(board: &Board) -> Option<Board> {
    let mut grid = Grid::of(board);
    grid.set(board.goal(), Cell::Ice);
    grid.set(Square { x: 0, y: 0 }, Cell::Goal);
    grid.board()
        .filter(|board| board.stone().x > 0 && board.stone().y > 0)
}
