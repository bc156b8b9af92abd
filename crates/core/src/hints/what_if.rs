//! What adding or removing each single block would do to the answer.

use crate::{Board, Direction, Limit, Search, Square, Throw, Verdict};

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
/// assert_eq!(what_if.changes(), [Change { square, throws: Some(2) }]);
/// # Ok::<(), curling_core::ParseError>(())
/// ```
pub struct WhatIf {
    board: Board,
    limit: Limit,
    /// The answer for the board as it is.
    throws: Option<u32>,
    /// What is known of each square, row by row.
    edits: Vec<Edit>,
    /// The search in hand, and the square that it has changed: at first, none.
    search: Search,
    changed: Option<usize>,
    /// A search that takes more positions than this is left for the next round.
    patience: u64,
    done: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Edit {
    /// The best route still wins after this edit, so only a shorter one would be news.
    OffRoute,
    OnRoute,
    Unchanged,
    Changed(Option<u32>),
}

impl WhatIf {
    /// Prepares the work, which takes some microseconds at most.
    pub fn new(board: &Board, limit: Limit) -> Self {
        Self {
            board: board.clone(),
            limit,
            throws: None,
            edits: vec![Edit::OffRoute; board.squares()],
            search: Search::new(board, limit),
            changed: None,
            patience: FIRST_PATIENCE,
            done: false,
        }
    }

    /// Works until every square is settled or about `budget` more positions are tried, and says
    /// whether all are settled. Slow squares are left until last.
    pub fn advance(&mut self, mut budget: u64) -> bool {
        while !self.done && budget > 0 {
            let before = self.search.positions();
            let patience = self.changed.map_or(u64::MAX, |_| self.patience);
            let verdict = self.search.advance(budget.min(patience - before));
            budget = budget.saturating_sub(self.search.positions() - before);
            match verdict {
                Verdict::Unfinished { .. } if self.search.positions() < patience => continue,
                Verdict::Unfinished { .. } => {}
                Verdict::Solved { route } => self.settle(&route),
                Verdict::NoneWithinLimit | Verdict::Impossible => self.settle(&[]),
            }
            self.start_next();
            // Setting up a search is work too.
            budget = budget.saturating_sub(2 * self.board.height() as u64);
        }
        self.done
    }

    /// The changes that are settled so far, row by row.
    pub fn changes(&self) -> Vec<Change> {
        let mut changes = Vec::new();
        for (index, &edit) in self.edits.iter().enumerate() {
            if let Edit::Changed(throws) = edit {
                let square = self.board.square(index);
                changes.push(Change { square, throws });
            }
        }
        changes
    }

    /// Takes the answer of the search in hand: its route, which is empty if there is none.
    fn settle(&mut self, route: &[Direction]) {
        let throws = (!route.is_empty()).then_some(route.len() as u32);
        let Some(index) = self.changed else {
            self.throws = throws;
            return self.sort_out_squares(route);
        };
        let none_shorter = self.edits[index] == Edit::OffRoute && throws.is_none();
        self.edits[index] = match none_shorter || throws == self.throws {
            true => Edit::Unchanged,
            false => Edit::Changed(throws),
        };
    }

    /// Marks the squares that the best route crosses or breaks, and those that cannot be edited.
    fn sort_out_squares(&mut self, route: &[Direction]) {
        let mut now = self.board.clone();
        for &direction in route {
            let (mut square, mut end) = (now.stone, now.goal);
            if let Throw::Stopped { broken, board, .. } = now.step(direction) {
                (end, now) = (broken, board);
            }
            while square != end {
                square = square.towards(direction);
                self.edits[now.index(square)] = Edit::OnRoute;
            }
        }
        self.edits[now.index(self.board.stone)] = Edit::Unchanged;
        self.edits[now.index(now.goal)] = Edit::Unchanged;
    }

    /// Starts on the next square that is not settled. After the last, a more patient round begins.
    fn start_next(&mut self) {
        let (first, squares) = (self.changed.map_or(0, |last| last + 1), self.edits.len());
        let is_open =
            |place: &usize| matches!(self.edits[place % squares], Edit::OffRoute | Edit::OnRoute);
        let Some(place) = (first..first + squares).find(is_open) else {
            self.done = true;
            return;
        };
        if place >= squares {
            self.patience = self.patience.saturating_mul(4);
        }
        let index = place % squares;
        let limit = match (self.edits[index], self.throws) {
            (Edit::OffRoute, Some(throws)) => Limit::Throws(throws - 1),
            _ => self.limit,
        };
        let square = self.board.square(index);
        self.board.toggle(square);
        (self.search, self.changed) = (Search::new(&self.board, limit), Some(index));
        self.board.toggle(square);
    }
}
