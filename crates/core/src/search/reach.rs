//! What the stone could possibly reach, found for the whole board at once.
//!
//! It plays an easier game. The stone may be thrown from any square where it might have stopped so
//! far, and a block that it might have broken may either stop it or let it pass. Every real throw
//! is allowed in that game, so what is out of reach there is out of reach in the real one.

use super::grid::{Grid, Squares, Sweep};
use crate::{Board, Square};

pub(crate) struct Reach {
    grid: Grid,
    /// Where the stone is, or may come to rest.
    stops: Squares,
    touched: Squares,
    /// The work that it took, in positions.
    pub cost: u64,
}

impl Reach {
    /// Spreads for so many throws, or until there is nowhere new.
    pub fn new(board: &Board, throws: u16) -> Self {
        let grid = Grid::new(board);
        let mut reach = Self {
            grid,
            stops: [0; 66],
            touched: [0; 66],
            cost: 20,
        };
        let mut blocks = [0; 66];
        let mut sweeps = grid.sweeps(board, &mut blocks);
        for (word, sweep) in sweeps.iter_mut().enumerate() {
            sweep.open ^= blocks[word + 1];
        }
        let (word, stone) = grid.locate(board.stone);
        reach.stops[word + 1] = stone;
        for _ in 0..throws {
            reach.cost += 3 * grid.words as u64;
            if !reach.spread(&mut sweeps, &blocks) {
                break;
            }
        }
        reach
    }

    /// Makes every throw from every stop, and says whether that led to anything new.
    fn spread(&mut self, sweeps: &mut [Sweep], blocks: &Squares) -> bool {
        // A sweep goes backward, so here each way stands for a throw in the opposite direction.
        // A throw's first square must be open. A block on any later one is hit.
        let mut found = 0;
        for (word, Sweep { open, ways }) in sweeps.iter_mut().enumerate() {
            *ways = self.grid.facing_in(&self.stops, word);
            for first in ways {
                self.touched[word + 1] |= *first;
                *first &= *open;
            }
        }
        let firsts = sweeps.to_vec();
        self.grid.sweep_back(sweeps);
        for (word, (Sweep { open, ways }, first)) in sweeps.iter_mut().zip(firsts).enumerate() {
            let stopped = self.grid.facing_in(blocks, word);
            let (mut entered, mut rest) = (0, 0);
            for way in 0..4 {
                entered |= ways[way];
                rest |= (first.ways[way] | ways[way] & *open) & stopped[way ^ 1];
            }
            found |= entered & !*open | rest & !self.stops[word + 1];
            *open |= entered;
            self.stops[word + 1] |= rest;
            self.touched[word + 1] |= entered;
        }
        found != 0
    }

    /// Whether the stone is on a square, or may come to rest there.
    pub fn may_stop(&self, square: Square) -> bool {
        self.holds(&self.stops, square)
    }

    /// Whether a throw may enter a square, hit its block, or be ruled out by its block.
    pub fn may_touch(&self, square: Square) -> bool {
        self.holds(&self.touched, square)
    }

    fn holds(&self, squares: &Squares, square: Square) -> bool {
        let (word, bit) = self.grid.locate(square);
        squares[word + 1] & bit != 0
    }
}
