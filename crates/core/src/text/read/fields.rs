//! Watches the separators of a row. With no header to count against, an empty field, or a second
//! kind of separator as in `2,0;0,3`, would give another board unseen.

use crate::text::error::{Cause, Place, Result};

/// The separators between two words: their kind, and how many there are. Spaces do not count.
#[derive(Clone, Copy, Default)]
struct Gap {
    separator: u8,
    count: usize,
}

#[derive(Default)]
pub struct Fields {
    words: usize,
    current: Gap,
    before_first: Gap,
    before_second: Gap,
}

impl Fields {
    pub fn separator(&mut self, separator: u8) {
        let gap = &mut self.current;
        if separator == gap.separator {
            gap.count += 1;
        } else if separator != b'\t' || gap.count == 0 {
            // A tab beside a comma only lines things up.
            *gap = Gap {
                separator,
                count: 1,
            };
        }
    }

    /// Checks the gap before the word at `place`.
    pub fn word(&mut self, place: Place) -> Result {
        let gap = std::mem::take(&mut self.current);
        let is_white = |gap: Gap| gap.separator <= b'\t';
        self.words += 1;
        match self.words {
            1 => self.before_first = gap,
            _ if gap.count > 1 => return Err(place.error(Cause::EmptyCell)),
            2 => self.before_second = gap,
            _ if gap.separator == self.before_second.separator
                || is_white(gap) && is_white(self.before_second) => {}
            _ => return Err(place.error(Cause::MixedSeparators)),
        }
        Ok(())
    }

    /// How many empty fields stand before the row.
    pub fn indent(&self) -> usize {
        if self.before_first.separator == self.before_second.separator {
            self.before_first.count
        } else {
            0
        }
    }
}
