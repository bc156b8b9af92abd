//! The shortest route, found in slices.
//!
//! The search runs depth first again and again, allowing more throws each time: see `pass`. It skips
//! a position that is too far from the goal (`digging`, `stoppers`), that it has already met
//! (`seen`), or from which the goal can never be reached (`reach`). When that is slow, `scout` looks
//! for any route to show meanwhile. `pace` decides how much work each part gets.

mod digging;
mod grid;
mod pace;
mod pages;
mod pass;
mod reach;
mod report;
mod scout;
mod seen;
mod stoppers;
mod stops;
#[cfg(test)]
mod tests;
mod verdict;

pub(crate) use reach::Reach;
pub use report::Report;
pub(crate) use stoppers::Bounds;
pub(crate) use stops::each_stop;
pub use verdict::{Limit, Verdict};

use crate::{Board, Direction};
use digging::Digging;
use pace::Pace;
use pages::PAGE_COST;
use pass::{Pass, Tables};
use scout::Scout;
use seen::Seen;
use stoppers::Stoppers;

/// As a number of throws: there is no route.
const NEVER: u16 = u16::MAX;

/// Searches until the board is settled.
///
/// With [`Limit::None`] a rare board takes longer than anyone will wait: use a [`Search`] to be
/// able to give up.
///
/// ```
/// use curling_core::{Direction, Limit, Verdict, solve};
///
/// let verdict = solve(&"20001/00000/00030".parse()?, Limit::default());
/// assert_eq!(verdict, Verdict::Solved { route: vec![Direction::Right, Direction::Down] });
/// # Ok::<(), curling_core::ParseError>(())
/// ```
pub fn solve(board: &Board, limit: Limit) -> Verdict {
    Search::new(board, limit).advance(u64::MAX)
}

/// A search for the shortest route that works only when asked to, and for as long as asked.
///
/// The verdict and the route do not depend on how the work is sliced. The tables of all the
/// searches in a process share 40 MiB, and one that gets less only takes longer. Dropping a search
/// gives its part back.
///
/// ```
/// use curling_core::{Limit, Search, Verdict};
///
/// let mut search = Search::new(&"2011113".parse()?, Limit::None);
/// while let Verdict::Unfinished { at_least } = search.advance(10) {
///     println!("{at_least} throws or more, after {} positions", search.positions());
/// }
/// assert!(matches!(search.advance(0), Verdict::Solved { route } if route.len() == 5));
/// # Ok::<(), curling_core::ParseError>(())
/// ```
pub struct Search {
    board: Board,
    /// The most throws still of interest: at first the caller's limit, then fewer than the best route's.
    limit: u16,
    /// Each throw but the last breaks a block, so no route is longer than this.
    longest: u16,
    /// No route is shorter than this.
    at_least: u16,
    tables: Tables,
    /// Whether the search may use the shared memory.
    shares: bool,
    pass: Pass,
    scout: Scout,
    pace: Pace,
    positions: u64,
}

impl Search {
    /// Prepares a search, which takes some microseconds at most.
    pub fn new(board: &Board, limit: Limit) -> Self {
        let longest = 1 + board
            .rows
            .iter()
            .map(|row| row.count_ones() as u16)
            .sum::<u16>();
        let pass = Pass::new(board);
        Self {
            board: board.clone(),
            limit: limit.at_most(longest),
            longest,
            at_least: if pass.is_stuck(board) { NEVER } else { 1 },
            tables: Tables {
                digging: Digging::new(board),
                stoppers: Stoppers::default(),
                seen: Seen::default(),
            },
            shares: true,
            pass,
            scout: Scout::default(),
            pace: Pace::new(),
            positions: 0,
        }
    }

    /// A search whose every step is the same whatever other searches are alive.
    pub(crate) fn alone(board: &Board, limit: Limit) -> Self {
        let mut search = Self::new(board, limit);
        search.shares = false;
        search.pace.until_check = u64::MAX;
        search
    }

    /// Works until the board is settled or about `budget` more positions are tried. A thousand
    /// take some tens of microseconds. Once settled, it returns the same verdict at no cost.
    pub fn advance(&mut self, budget: u64) -> Verdict {
        let end = self.positions.saturating_add(budget);
        while self.at_least <= self.limit {
            if self.positions >= end {
                let at_least = self.at_least.into();
                return Verdict::Unfinished { at_least };
            }
            self.positions += match self.pass.is_over() {
                true => self.prepare(),
                false if self.pace.until_check == 0 => self.check_for_dead_end(),
                false => self.descend(end - self.positions),
            };
        }
        if !self.pass.route.is_empty() {
            let route = self.pass.route.clone();
            Verdict::Solved { route }
        } else if self.at_least > self.longest {
            Verdict::Impossible
        } else {
            Verdict::NoneWithinLimit
        }
    }

    /// The shortest winning route within the limit that has been found so far. Until the verdict
    /// is [`Verdict::Solved`] there may be a shorter one, and a slow search keeps looking for it.
    ///
    /// ```
    /// use curling_core::{Direction, Limit, Search};
    ///
    /// let mut search = Search::new(&"2013".parse()?, Limit::None);
    /// assert_eq!(search.best_route(), None);
    /// search.advance(1000);
    /// assert_eq!(search.best_route(), Some(&[Direction::Right; 2][..]));
    /// # Ok::<(), curling_core::ParseError>(())
    /// ```
    pub fn best_route(&self) -> Option<&[Direction]> {
        let (found, scouted) = (&self.pass.route, &self.scout.route);
        let route = match found.is_empty() || (1..found.len()).contains(&scouted.len()) {
            true => scouted,
            false => found,
        };
        (!route.is_empty()).then_some(route)
    }

    /// The work done so far. Filling tables counts as the positions that take as long to try.
    pub fn positions(&self) -> u64 {
        self.positions
    }

    /// Takes one small step towards the next pass, and says what it cost.
    fn prepare(&mut self) -> u64 {
        let board = &self.board;
        let Tables {
            digging,
            stoppers,
            seen,
        } = &mut self.tables;
        if let Some(cost) = stoppers.fill(board) {
            self.pace.tracking += cost;
            return cost;
        }
        let start = board.index(board.stone);
        let bound = digging
            .at(start)
            .min(digging.ceiling())
            .max(stoppers.at(0, start));
        if bound > self.at_least {
            self.at_least = bound;
            return 0;
        }
        let depth = self.limit.min(self.at_least + self.pace.stride);
        if digging.ceiling() <= depth {
            return digging.fill();
        }
        if self.shares && self.pace.wants_scouting() {
            let cost = match digging.ceiling() {
                NEVER => self.scout.step(board, digging, self.limit),
                _ => digging.fill(),
            };
            self.pace.scouting += cost;
            return cost;
        }
        if self.shares && self.pace.wants_tracking(board) && stoppers.refine(board) {
            return board.height() as u64;
        }
        if self.shares && seen.grow(self.pace.this_pass) {
            return PAGE_COST;
        }
        self.pace.start_pass();
        self.pass.start(board, depth, self.positions);
        0
    }

    /// Checks whether the goal is out of reach from a position on the pass's path, and says what
    /// that cost.
    fn check_for_dead_end(&mut self) -> u64 {
        let (mut cost, mut is_dead_end) = (0, false);
        if let Some(position) = self.pass.next_to_check(&self.board) {
            let reach = Reach::new(&position, self.longest);
            (cost, is_dead_end) = (reach.cost, !reach.may_touch(position.goal));
        }
        self.pace.count_check(cost, is_dead_end);
        if is_dead_end && !self.pass.give_up() {
            self.at_least = NEVER;
        } else if self.pass.is_over() {
            self.finish_pass();
        }
        cost
    }

    /// Carries on with the pass, and says how many positions that tried.
    fn descend(&mut self, budget: u64) -> u64 {
        let tried = self.pass.advance(
            &self.board,
            &mut self.tables,
            budget.min(self.pace.allowance()).min(self.pace.until_check),
        );
        self.pace.count(tried);
        if let Some(fewer) = self.pass.route.len().checked_sub(1) {
            self.limit = fewer as u16;
        }
        if self.pass.is_over() {
            self.finish_pass();
        } else if self.pace.allowance() == 0 {
            self.pass.abandon();
            self.pace.stride = 0;
        }
        tried
    }

    fn finish_pass(&mut self) {
        // What the digging table does not hold yet was left out as if it had no route.
        let unknown = self.tables.digging.ceiling().saturating_add(1);
        self.at_least = self.pass.left_out.min(unknown.into()) as u16;
        self.pace.finish_pass();
    }
}
