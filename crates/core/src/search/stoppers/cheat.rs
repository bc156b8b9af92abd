//! Which block to track next: one that the stoppers bound's own best route cheats on.

use super::{Broken, Stoppers};
use crate::{Board, Cell, Direction, Square};

/// Follows the tables from the stone to the goal, and names a block that this route misuses.
/// `None` if there is none, in which case the bound is exact.
///
/// A block that stops the stone after it has gone comes first, since that is what makes
/// impossible boards look possible. Failing that, it is the last block passed without being
/// broken: the tables serve every position, and only the end is common to all their routes.
pub(super) fn find(board: &Board, stoppers: &Stoppers) -> Option<Square> {
    let mut left = board.clone();
    let mut remove = |square| {
        let stood = left.cell(square) == Some(Cell::Block);
        if stood {
            left.toggle(square);
        }
        stood
    };
    let (mut stone, mut broken) = (board.stone, 0);
    let (mut reused, mut passed) = (None, None);
    while let Some((direction, rest)) = best_throw(board, stoppers, stone, broken) {
        while stone != rest {
            stone = stone.towards(direction);
            if remove(stone) {
                passed = Some(stone);
            }
        }
        if rest == board.goal {
            break;
        }
        let block = rest.towards(direction);
        if !remove(block) {
            reused = Some(block);
        }
        broken |= stoppers.bit(board.index(block));
    }
    reused.or(passed)
}

/// A throw that lowers the bound, and where it ends.
fn best_throw(
    board: &Board,
    stoppers: &Stoppers,
    from: Square,
    broken: Broken,
) -> Option<(Direction, Square)> {
    let throws = stoppers.at(broken, board.index(from));
    for direction in Direction::ALL {
        let mut rest = from;
        loop {
            let next = rest.towards(direction);
            match board.cell(next) {
                None => break,
                Some(Cell::Goal) => return Some((direction, next)),
                Some(Cell::Block) => {
                    let bit = stoppers.bit(board.index(next));
                    let standing = bit & broken == 0;
                    if standing
                        && rest != from
                        && stoppers.at(broken | bit, board.index(rest)) < throws
                    {
                        return Some((direction, rest));
                    }
                    if standing && bit != 0 {
                        break;
                    }
                }
                Some(Cell::Ice | Cell::Stone) => {}
            }
            rest = next;
        }
    }
    None
}
