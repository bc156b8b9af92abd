//! How a search shares out its work. Nothing here can change a verdict, only the time it takes.

use crate::Board;

/// A search that is over sooner than this has no use for doubts, or for a scout.
const DOUBT_AFTER: u64 = 4000;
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
    /// The positions to try before the next doubt, and between the last two.
    pub until_doubt: u64,
    trust: u64,
}

impl Pace {
    pub fn new() -> Self {
        Self {
            until_doubt: DOUBT_AFTER,
            ..Self::default()
        }
    }

    /// Each refinement of the stoppers bound doubles the work put into it. That keeps pace with
    /// the passes, so neither way of settling a board holds up the other by more than its own cost.
    pub fn wants_tracking(&self, board: &Board) -> bool {
        self.all_passes > 2 * self.tracking + board.squares() as u64
    }

    /// The scout gets up to half as much work as the passes.
    pub fn wants_scouting(&self) -> bool {
        self.all_passes > 2 * self.scouting + SCOUT_AFTER
    }

    /// Doubts grow rarer for as long as they are in vain, so they take an ever smaller share.
    pub fn count_doubt(&mut self, cost: u64, hopeless: bool) {
        self.trust = if hopeless { cost } else { self.trust + cost };
        self.until_doubt = self.trust;
    }

    pub fn start_pass(&mut self) {
        self.last_pass = std::mem::take(&mut self.this_pass);
    }

    pub fn count(&mut self, positions: u64) {
        self.this_pass += positions;
        self.all_passes += positions;
        self.until_doubt -= positions;
    }

    /// How much more the pass may do. One that outgrows all before it has strode too far, or has
    /// outgrown its tables, and is better started again.
    pub fn allowance(&self) -> u64 {
        8 * (self.all_passes - self.this_pass + 1000) - self.this_pass
    }

    /// Passes that hardly grow mostly repeat each other, so they call for longer strides.
    pub fn finish_pass(&mut self) {
        if self.this_pass > 50 && self.this_pass < 3 * self.last_pass {
            self.stride += 1;
        } else if self.this_pass > 4 * self.last_pass {
            self.stride /= 2;
        }
    }
}
