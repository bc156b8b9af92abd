//! Scrambled numbers that are the same on every platform.

/// The output for `seed` of Steele, Lea and Flood's SplitMix64. No two seeds give the same.
#[inline(always)]
pub(crate) fn scramble(seed: u64) -> u64 {
    let z = seed.wrapping_add(1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let z = (z ^ z >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let z = (z ^ z >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    z ^ z >> 31
}

/// A stream of numbers, made by scrambling a counter.
pub(crate) struct Random(u64);

impl Random {
    /// Nearby seeds give unrelated streams.
    pub fn new(seed: u64) -> Self {
        Self(scramble(seed))
    }

    /// A number from 0 to `end - 1`, or 0 if `end` is 0.
    pub fn below(&mut self, end: u32) -> u32 {
        self.0 = self.0.wrapping_add(1);
        (((scramble(self.0) >> 32) * u64::from(end)) >> 32) as u32
    }
}
