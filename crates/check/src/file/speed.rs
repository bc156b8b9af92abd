//! A file that is quick with the limit of ten throws, and endless without it.

use std::ops::RangeInclusive;

use curling_core::{Board, Cell, Square};

use crate::grid::Grid;
use crate::model::Model;
use crate::random::Dice;
use crate::right_answer;

/// How many boards the speed file has.
pub const SPEED_BOARDS: usize = 20;
const SIDE: usize = 20;
/// The answers, which repeat. With no win, a cut-off at the best answer so far never begins to work.
const ANSWERS: [i64; 10] = [6, -1, 7, -1, 8, -1, 9, -1, 10, -1];
/// The tries that it takes to follow every route of up to ten throws on one board.
const TRIES: RangeInclusive<u64> = 20_000..=40_000;

/// The speed file for a seed.
///
/// ```
/// assert_eq!(curling_check::speed_file(1).len(), 20);
/// ```
pub fn speed_file(seed: u64) -> Vec<Board> {
    Vec::from_iter((0..SPEED_BOARDS).map(|index| speed_board(seed, index)))
}

/// One board of that file. It takes a few milliseconds to find.
pub fn speed_board(seed: u64, index: usize) -> Board {
    let mut dice = Dice::new(seed.rotate_left(8) ^ index as u64);
    let answer = answer_at(index);
    let is_hard = |board: &Board| {
        let tries = Model::PLAIN.tries(board, *TRIES.end());
        tries.is_some_and(|tries| TRIES.contains(&tries))
    };
    loop {
        let board = dice.board(SIDE, SIDE, 30..=45);
        let board = match answer {
            -1 => with_goal_in_corner(&board),
            _ => Some(board),
        };
        if let Some(board) = board.filter(|board| right_answer(board) == answer && is_hard(board)) {
            return board;
        }
    }
}

pub(super) fn has_answers(answers: &[i64]) -> bool {
    answers.iter().copied().eq((0..SPEED_BOARDS).map(answer_at))
}

fn answer_at(index: usize) -> i64 {
    ANSWERS[index % ANSWERS.len()]
}

/// No route of any length leads there, since nothing can stop the stone on an outer row or column.
fn with_goal_in_corner(board: &Board) -> Option<Board> {
    let mut grid = Grid::of(board);
    grid.set(board.goal(), Cell::Ice);
    grid.set(Square { x: 0, y: 0 }, Cell::Goal);
    grid.board()
        .filter(|board| board.stone().x > 0 && board.stone().y > 0)
}
