//! How a search shares out its work. Nothing here can change a verdict, only the time it takes.

use crate::Board;

/// The positions before the first check for a dead end, and before the scout starts. A search that
/// ends sooner would gain nothing from either.
const FIRST_CHECK_AFTER: u64 = 4000;
const SCOUT_AFTER: u64 = 50_000;

/// Work is counted in positions, never in time, so that slicing changes no decision.
#[derive(Default)]
pub(super) struct Pace {
    /// How many throws beyond the proven bound the next pass allows.
    pub stride: u16,
    /// The work of the latest pass, the one before it, all passes, the stoppers bound and the scout.
    pub this_pass: u64,
    last_pass: u64,
    all_passes: u64,
    pub tracking: u64,
    pub scouting: u64,
    /// The positions still to try before the next check for a dead end.
    pub until_check: u64,
    /// The positions between one such check and the next.
    check_interval: u64,
}

impl Pace {
    pub fn new() -> Self {
        Self {
            until_check: FIRST_CHECK_AFTER,
            ..Self::default()
        }
    }

    /// Tracking one more block doubles the cost of the stoppers bound. It waits until the passes
    /// have done that much work, so at worst it doubles the time of the search.
    pub fn wants_tracking(&self, board: &Board) -> bool {
        self.all_passes > 2 * self.tracking + board.squares() as u64
    }

    /// The scout gets up to half as much work as the passes.
    pub fn wants_scouting(&self) -> bool {
        self.all_passes > 2 * self.scouting + SCOUT_AFTER
    }

    /// Each check that finds no dead end makes the wait for the next one longer, so that little
    /// time goes on checks where they do not help.
    pub fn count_check(&mut self, cost: u64, is_dead_end: bool) {
        self.check_interval = if is_dead_end {
            cost
        } else {
            self.check_interval + cost
        };
        self.until_check = self.check_interval;
    }

    pub fn start_pass(&mut self) {
        self.last_pass = std::mem::take(&mut self.this_pass);
    }

    pub fn count(&mut self, positions: u64) {
        self.this_pass += positions;
        self.all_passes += positions;
        self.until_check -= positions;
    }

    /// How many more positions this pass may try. If it takes eight times as long as all before it,
    /// it allowed too many throws or needs larger tables, and starting it again is quicker.
    pub fn allowance(&self) -> u64 {
        8 * (self.all_passes - self.this_pass + 1000) - self.this_pass
    }

    /// A pass that is hardly larger than the last mostly repeats it, so the next allows more throws.
    pub fn finish_pass(&mut self) {
        if self.this_pass > 50 && self.this_pass < 3 * self.last_pass {
            self.stride += 1;
        } else if self.this_pass > 4 * self.last_pass {
            self.stride /= 2;
        }
    }
}
