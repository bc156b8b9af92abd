//! Seeded random boards.

use std::ops::RangeInclusive;

use curling_core::{Board, Cell};

pub struct Dice(pub u64);

impl Dice {
    pub fn roll(&mut self, range: RangeInclusive<usize>) -> usize {
        self.0 = self
            .0
            .wrapping_mul(6364136223846793005)
            .wrapping_add(1442695040888963407);
        range.start() + (self.0 >> 33) as usize % (range.end() - range.start() + 1)
    }

    /// A board of at least two squares, with some of `percent` of them blocks.
    pub fn board(&mut self, width: usize, height: usize, percent: RangeInclusive<usize>) -> Board {
        let (squares, percent) = (width * height, self.roll(percent));
        let mut cell = |_| {
            if self.roll(1..=100) <= percent {
                Cell::Block
            } else {
                Cell::Ice
            }
        };
        let mut cells: Vec<_> = (0..squares).map(&mut cell).collect();
        let stone = self.roll(0..=squares - 1);
        cells[stone] = Cell::Stone;
        cells[(stone + self.roll(1..=squares - 1)) % squares] = Cell::Goal;
        Board::new(width, height, &cells).unwrap()
    }
}
