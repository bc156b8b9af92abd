//! Every position that the stone can reach, whether or not it leads to the goal.

use super::Search;
use crate::{Board, Limit, Square};

/// Reports where the stone rests after each sequence of fewer than `throws` throws, on a board
/// that cannot be won in `throws`. False if that takes more than `budget` positions.
pub(crate) fn each_stop(
    board: &Board,
    throws: u16,
    budget: u64,
    mut report: impl FnMut(Square),
) -> bool {
    let Search { pass, tables, .. } = &mut Search::new(board, Limit::None);
    tables.digging.rule_nothing_out();
    while tables.seen.grow(budget / 4) {}
    pass.start(board, throws, 0);
    for _ in 0..budget {
        if pass.advance(board, tables, 1) == 0 {
            return true;
        }
        if let Some(stop) = pass.stop() {
            report(stop);
        }
    }
    false
}
