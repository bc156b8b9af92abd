//! Seeded random boards and files, the same on every platform.

use std::ops::RangeInclusive;

use curling_core::{Board, Cell};
use fastrand::Rng;

use crate::grid::Grid;
use crate::model::{Case, Model};
use crate::{HEIGHTS, MOST_BOARDS, WIDTHS};

/// How much a random file asks of a program.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Level {
    /// Up to 10 × 10, with so few routes that any right program is quick, in any language.
    Small,
    /// Up to 20 × 20, with a moderate number of routes.
    Large,
    /// 20 × 20, picked for having many routes.
    Hard,
}

/// Makes files of 100 boards within the judge's limits.
///
/// ```
/// use curling_check::{Level, RandomFiles};
///
/// assert_eq!(RandomFiles::new(7).file(Level::Small), RandomFiles::new(7).file(Level::Small));
/// ```
pub struct RandomFiles(Dice);

impl RandomFiles {
    /// The same seed gives the same files.
    pub fn new(seed: u64) -> Self {
        Self(Dice::new(seed))
    }

    /// The next file.
    pub fn file(&mut self, level: Level) -> Vec<Board> {
        (0..MOST_BOARDS).map(|_| self.board(level)).collect()
    }

    fn board(&mut self, level: Level) -> Board {
        let dice = &mut self.0;
        match level {
            Level::Small => dice.board_within(10, 1_000),
            Level::Large => dice.board_within(20, 10_000),
            Level::Hard => {
                let [first, second] = [(); 2].map(|()| dice.board(20, 20, 30..=50));
                std::cmp::max_by_key(first, second, |board| Model::PLAIN.tries(board, u64::MAX))
            }
        }
    }
}

pub(crate) struct Dice(Rng);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(Rng::with_seed(seed))
    }

    /// Draws 32 bits even where `usize` has 64.
    pub fn roll(&mut self, range: RangeInclusive<usize>) -> usize {
        self.0.u32(*range.start() as u32..=*range.end() as u32) as usize
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in 1..items.len() {
            items.swap(last, self.roll(0..=last));
        }
    }

    /// The size must be within the judge's limits. `density` is the percentage of blocks.
    pub fn board(&mut self, width: usize, height: usize, density: RangeInclusive<usize>) -> Board {
        assert!(WIDTHS.contains(&width) && HEIGHTS.contains(&height));
        let density = self.roll(density);
        loop {
            let mut grid = Grid::filled(width, height, Cell::Ice);
            grid.cells.fill_with(|| {
                if self.roll(1..=100) <= density {
                    Cell::Block
                } else {
                    Cell::Ice
                }
            });
            for cell in [Cell::Stone, Cell::Goal] {
                grid.cells[self.roll(0..=width * height - 1)] = cell;
            }
            if let Some(board) = grid.board() {
                return board;
            }
        }
    }

    /// A board of any shape up to `side` × `side`.
    pub fn board_up_to(&mut self, side: usize) -> Board {
        let (width, height) = (self.roll(2..=side), self.roll(1..=side));
        self.board(width, height, 10..=60)
    }

    /// A board on which every route can be tried with that effort. Most random boards are won at
    /// once or never, which tests little, so most of those are drawn again.
    fn board_within(&mut self, side: usize, effort: u64) -> Board {
        loop {
            let board = self.board_up_to(side);
            match Model::PLAIN.answer(&Case::alone(&board), effort) {
                Some(2..) => return board,
                Some(_) if self.roll(1..=8) == 1 => return board,
                _ => {}
            }
        }
    }
}
