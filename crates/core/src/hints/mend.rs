//! A few changes that give a board a route.
//!
//! Any board that can have a route can have one of at most two throws: slide into the goal's row
//! or column, stop there, and slide home. (If neither line can be stopped in, both are edges that
//! the stone is not on, and no blocks will help.) So clear such a way, and then take back each
//! change that the solver can do without.

use crate::{Board, Cell, Direction, Limit, Search, Square};

/// The positions that one way's searches share, so that both ways take a millisecond or two.
const BUDGET: u64 = 20_000;

/// Squares whose blocks, all added or removed, give a route within the limit. `None` if none do.
pub fn mend(board: &Board, limit: Limit) -> Option<Vec<Square>> {
    let (stone, goal) = (board.stone, board.goal);
    let along_row = mend_by(Square { x: goal.x, ..stone }, board, limit);
    let along_column = mend_by(Square { y: goal.y, ..stone }, board, limit);
    along_row
        .into_iter()
        .chain(along_column)
        .min_by_key(Vec::len)
}

fn mend_by(corner: Square, board: &Board, limit: Limit) -> Option<Vec<Square>> {
    let mut mended = board.clone();
    let mut changes = Vec::new();
    let mut turn_from = |cell, square| {
        if board.cell(square) == Some(cell) {
            mended.toggle(square);
            changes.push(square);
        }
    };
    let mut square = board.stone;
    for end in [corner, board.goal] {
        let direction = heading(square, end);
        while square != end {
            square = square.towards(direction);
            turn_from(Cell::Block, square);
            if square == corner && corner != board.goal {
                turn_from(Cell::Ice, corner.towards(direction));
            }
        }
    }
    let mut budget = BUDGET;
    if !wins(&mended, Limit::Throws(limit.at_most(2).into()), &mut budget) {
        return None;
    }

    let mut needed = Vec::new();
    for square in changes {
        mended.toggle(square);
        if budget == 0 || !wins(&mended, limit, &mut budget) {
            mended.toggle(square);
            needed.push(square);
        }
    }
    Some(needed)
}

/// The way from one square to another in its row or column.
fn heading(from: Square, to: Square) -> Direction {
    match (from.x == to.x, from.x < to.x || from.y < to.y) {
        (true, false) => Direction::Up,
        (true, true) => Direction::Down,
        (false, false) => Direction::Left,
        (false, true) => Direction::Right,
    }
}

/// Whether a quarter of the budget finds a route. The work done is taken off the budget.
fn wins(board: &Board, limit: Limit, budget: &mut u64) -> bool {
    let mut search = Search::alone(board, limit);
    search.advance(*budget / 4);
    let set_up = 2 * board.height() as u64;
    *budget = budget.saturating_sub(search.positions() + set_up);
    search.best_route().is_some()
}
