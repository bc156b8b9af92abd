//! How a search shares out its work. Nothing here can change a route, only the time it takes.

use crate::Board;

/// Work is counted in positions, never in time, so that slicing changes no decision.
#[derive(Default)]
pub(super) struct Pace {
    /// How many throws beyond the proven bound the next pass allows.
    pub stride: u16,
    /// The work of the latest pass, the one before it, all passes, and the stoppers bound.
    pub this_pass: u64,
    last_pass: u64,
    all_passes: u64,
    pub tracking: u64,
}

impl Pace {
    /// Each refinement of the stoppers bound doubles the work put into it. That keeps pace with
    /// the passes, so neither way of settling a board holds up the other by more than its own cost.
    pub fn wants_tracking(&self, board: &Board) -> bool {
        self.all_passes > 2 * self.tracking + board.squares() as u64
    }

    pub fn start_pass(&mut self) {
        self.last_pass = std::mem::take(&mut self.this_pass);
    }

    pub fn count(&mut self, positions: u64) {
        self.this_pass += positions;
        self.all_passes += positions;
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
