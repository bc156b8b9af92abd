//! Positions that this pass has already met, by another order of throws.
//!
//! Every throw breaks one block, so a position always comes after the same number of throws, and
//! there is nothing to store but its key. Keys differ from pass to pass, so nothing is cleared.
//!
//! A key is a 64-bit hash. An answer can be wrong only if a position on the one route that should
//! be returned shares its key with one of the at most 2^19 in the table: less than one chance in
//! 10^13 for each throw of that route in each pass.

use std::mem::replace;

use super::pages::{PAGE, Pages};

const KEY: usize = size_of::<u64>();
const MOST_KEYS: usize = 1 << 19;
/// For a pass of fewer positions than this, making the table takes longer than it saves.
const WORTHWHILE: usize = 1000;

#[derive(Default)]
pub(super) struct Seen {
    pages: Pages,
}

impl Seen {
    /// Makes room for a pass that follows one of so many positions, as far as memory allows.
    /// Takes at most one page, and says whether it did.
    pub fn grow(&mut self, positions: u64) -> bool {
        let bytes = self.pages.bytes();
        let crowded =
            positions > (bytes / KEY / 2).max(WORTHWHILE) as u64 && bytes < KEY * MOST_KEYS;
        self.pages.grow()
            || crowded && self.pages.reserve((2 * bytes / PAGE).max(1)) && self.pages.grow()
    }

    /// Notes a position, and says whether it is new. A forgotten one is only searched again.
    #[inline(always)]
    pub fn insert(&mut self, key: u64) -> bool {
        let Some(last) = self.pages.bytes().checked_sub(KEY) else {
            return true;
        };
        let slot = self.pages.word_mut(key as usize & last);
        u64::from_le_bytes(replace(slot, key.to_le_bytes())) != key
    }
}
