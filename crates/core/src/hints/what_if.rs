//! What adding or removing each single block would do to the answer.

use crate::search::Reach;
use crate::{Board, Cell, Limit, Search, Square, Throw, Verdict};

/// The positions that each square may take in the first round. Most need far fewer.
const FIRST_PATIENCE: u64 = 2000;

/// A square whose block, added or removed, changes the answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Change {
    /// The square to change.
    pub square: Square,
    /// The throws of the shortest route then. `None` if there is none within the limit.
    pub throws: Option<u32>,
}

/// Finds every [`Change`] of a board. Like a [`Search`], it works only for as long as asked.
///
/// ```
/// use curling_core::{Change, Limit, Square, WhatIf};
///
/// let mut what_if = WhatIf::new(&"2000/0030".parse()?, Limit::default());
/// while !what_if.advance(1000) {}
/// let square = Square { x: 3, y: 0 };
/// assert!(what_if.changes().eq([Change { square, throws: Some(2) }]));
/// # Ok::<(), curling_core::ParseError>(())
/// ```
pub struct WhatIf {
    board: Board,
    limit: u16,
    /// The throws of the board as it is, or 0 if it has no route. Edits count theirs the same way.
    throws: u16,
    /// One for each square, row by row. Empty until the board itself is settled.
    edits: Vec<Edit>,
    /// The search in hand, and the edit that it is for.
    search: Search,
    index: usize,
    /// A search that takes more positions than this is left for the next round.
    patience: u64,
    done: bool,
}

/// What is known of the board with one square changed.
struct Edit {
    /// Its throws, unless a search within `limit` finds a route.
    throws: u16,
    /// 0 once there is nothing to search for.
    limit: u16,
}

impl WhatIf {
    /// Prepares the work, which takes some microseconds at most.
    pub fn new(board: &Board, limit: Limit) -> Self {
        Self {
            board: board.clone(),
            limit: limit.at_most(u16::MAX),
            throws: 0,
            edits: Vec::new(),
            search: Search::new(board, limit),
            index: 0,
            patience: u64::MAX,
            done: false,
        }
    }

    /// Works until every square is settled or about `budget` more positions are tried, and says
    /// whether all are settled. Slow squares are left until last.
    pub fn advance(&mut self, mut budget: u64) -> bool {
        while !self.done && budget > 0 {
            let before = self.search.positions();
            let verdict = self.search.advance(budget.min(self.patience - before));
            // Setting up a search is work too.
            let set_up = 2 * self.board.height() as u64;
            budget = budget.saturating_sub(self.search.positions() - before + set_up);
            match verdict {
                Verdict::Unfinished { .. } if self.search.positions() < self.patience => continue,
                Verdict::Unfinished { .. } => {}
                _ if self.edits.is_empty() => self.plan(),
                Verdict::Solved { route } => {
                    self.edits[self.index] = Edit {
                        throws: route.len() as u16,
                        limit: 0,
                    }
                }
                Verdict::NoneWithinLimit | Verdict::Impossible => self.edits[self.index].limit = 0,
            }
            self.start_next();
        }
        self.done
    }

    /// The changes that are settled so far, row by row.
    pub fn changes(&self) -> impl Iterator<Item = Change> {
        let edits = self.edits.iter().enumerate();
        edits
            .filter(|(_, edit)| edit.limit == 0 && edit.throws != self.throws)
            .map(|(index, edit)| Change {
                square: self.board.square(index),
                throws: (edit.throws > 0).then_some(edit.throws.into()),
            })
    }

    /// Decides what to search for on each square, once the board's own answer is known.
    fn plan(&mut self) {
        let route = self.search.best_route().unwrap_or_default();
        let throws = route.len() as u16;
        // A change away from the best route leaves it winning, so only a shorter route matters.
        // That one must touch the changed square, and until then it plays the board as it is.
        let shorter = throws.checked_sub(1).unwrap_or(self.limit);
        // A new block must be hit with a throw to spare, but a gap may serve the last throw.
        let new_blocks = Reach::new(&self.board, shorter.saturating_sub(1));
        let new_gaps = Reach::new(&self.board, shorter);
        for index in 0..self.board.squares() {
            let square = self.board.square(index);
            let reach = match self.board.cell(square) {
                Some(Cell::Block) => &new_gaps,
                _ => &new_blocks,
            };
            let limit = if reach.may_touch(square) { shorter } else { 0 };
            self.edits.push(Edit { throws, limit });
        }
        // On the squares that the route crosses or breaks, anything may happen.
        let mut now = self.board.clone();
        for &direction in route {
            let (mut square, mut end) = (now.stone, now.goal);
            if let Throw::Stopped { broken, board, .. } = now.step(direction) {
                (end, now) = (broken, board);
            }
            while square != end {
                square = square.towards(direction);
                self.edits[now.index(square)] = Edit {
                    throws: 0,
                    limit: self.limit,
                };
            }
        }
        for fixed in [self.board.stone, now.goal] {
            self.edits[now.index(fixed)] = Edit { throws, limit: 0 };
        }
        (self.throws, self.patience) = (throws, FIRST_PATIENCE);
    }

    /// Starts on the next square that is not settled. After the last, a new round allows each square
    /// four times as many positions.
    fn start_next(&mut self) {
        for _ in 0..self.edits.len() {
            self.index = (self.index + 1) % self.edits.len();
            if self.index == 0 {
                self.patience = self.patience.saturating_mul(4);
            }
            let (square, limit) = (self.board.square(self.index), self.edits[self.index].limit);
            if limit > 0 {
                self.board.toggle(square);
                self.search = Search::new(&self.board, Limit::Throws(limit.into()));
                self.board.toggle(square);
                return;
            }
        }
        self.done = true;
    }
}
