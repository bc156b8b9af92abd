//! Memory for the tables of long searches, under one cap for the whole process.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

/// Every page has this many bytes, so a freed one always fits the next request. That matters in
/// WebAssembly, whose memory never shrinks.
pub(super) const PAGE: usize = 1 << 14;

/// What it costs to take a page, in positions.
pub(super) const PAGE_COST: u64 = 125;

/// 40 MiB, which leaves room under 64 MB for the searches' small parts and the allocator.
static SPARE: AtomicUsize = AtomicUsize::new(2560);

/// Pages, taken one at a time so that no step is slow, and given back when dropped.
#[derive(Default)]
pub(super) struct Pages {
    pages: Vec<Box<[u8; PAGE]>>,
    reserved: usize,
}

impl Pages {
    /// Claims the right to `count` pages in all. The larger the claim, the more it must leave for
    /// others, so that the first long searches cannot starve the later ones.
    pub fn reserve(&mut self, count: usize) -> bool {
        let more = count.saturating_sub(self.reserved);
        let take = |spare: usize| {
            spare
                .checked_sub(more)
                .filter(|&left| left >= (32 * (count - 1)).min(1024))
        };
        let granted = more == 0 || SPARE.fetch_update(Relaxed, Relaxed, take).is_ok();
        if granted {
            self.reserved += more;
        }
        granted
    }

    /// Takes one reserved page. False if all are taken already.
    pub fn grow(&mut self) -> bool {
        let short = self.pages.len() < self.reserved;
        if short {
            // Not zeros: the system would put off making such a page, and slow a later step.
            self.pages.push(Box::new([u8::MAX; PAGE]));
        }
        short
    }

    pub fn bytes(&self) -> usize {
        self.pages.len() * PAGE
    }

    // These index a slice, because in a build for size each index into a `Vec` is a function call.

    #[inline(always)]
    pub fn byte(&self, offset: usize) -> u8 {
        self.pages.as_slice()[offset / PAGE][offset % PAGE]
    }

    /// The eight bytes around an offset.
    #[inline(always)]
    pub fn word_mut(&mut self, offset: usize) -> &mut [u8; 8] {
        &mut self.pages.as_mut_slice()[offset / PAGE].as_chunks_mut().0[offset % PAGE / 8]
    }

    /// From a byte to the end of its page.
    pub fn tail_mut(&mut self, offset: usize) -> &mut [u8] {
        &mut self.pages[offset / PAGE][offset % PAGE..]
    }
}

impl Drop for Pages {
    fn drop(&mut self) {
        if self.reserved > 0 {
            SPARE.fetch_add(self.reserved, Relaxed);
        }
    }
}
