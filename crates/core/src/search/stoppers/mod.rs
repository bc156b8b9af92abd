//! The stoppers bound: the stone can stop only where a block stops it.
//!
//! Let each block be there or gone as suits each throw, so that a throw may pass through any
//! blocks and end before any block. Every real throw is such a throw, so no route has fewer throws
//! than this game needs, and if it cannot be won then neither can the board.
//!
//! The same holds if a few *tracked* blocks obey the real rules: solid until they are hit, and
//! then gone for good. That takes a table for each subset of them that may be broken, but the
//! right few blocks often prove a board impossible outright.

mod cheat;

use super::NEVER;
use super::grid::{DOWN, Grid, LEFT, RIGHT, Sweep, UP};
use super::pages::{PAGE, PAGE_COST, Pages};
use crate::{Board, Cell, Direction, Square};

/// Which tracked blocks are broken, a bit for each.
pub(super) type Broken = u32;

/// Tables hold bytes. 255 means no route, and 254 means that many throws or more.
const NO_ROUTE: u8 = u8::MAX;

/// The bound with no block tracked.
pub(crate) struct Bounds {
    width: usize,
    table: Vec<u8>,
}

impl Bounds {
    pub(crate) fn new(board: &Board) -> Self {
        let mut table = vec![0; board.squares()];
        fill(&mut table, board, &[], 0, &[]);
        let width = board.width();
        Self { width, table }
    }

    /// No route from this square has fewer throws. `None` if there is no route.
    pub(crate) fn stoppers(&self, at: Square) -> Option<u32> {
        let throws = self.table[usize::from(at.y) * self.width + usize::from(at.x)];
        (throws != NO_ROUTE).then_some(throws.into())
    }
}

/// The bound with some blocks tracked.
#[derive(Default)]
pub(super) struct Stoppers {
    tracked: Vec<Square>,
    /// By square: 0, or one more than its place in `tracked`. Empty until there are tables.
    places: Vec<u8>,
    /// The tables, `stride` bytes apart. A power of two, so that none straddles a page.
    pages: Pages,
    stride: usize,
    /// The tables below this one are still to be filled.
    unfilled: Broken,
}

/// A throw that breaks a tracked block, and the throws needed after it.
struct Exit {
    word: usize,
    rest: u64,
    direction: Direction,
    throws: u8,
}

impl Stoppers {
    /// Starts on better tables: at first with no block tracked, and then with one more each time.
    /// False if the bound is exact already, or there is no memory for them.
    pub fn refine(&mut self, board: &Board) -> bool {
        let block = match self.places.is_empty() {
            true => None,
            false => match cheat::find(board, self) {
                None => return false,
                found => found,
            },
        };
        self.stride = board.squares().next_power_of_two();
        let tables = 1 << (self.tracked.len() + usize::from(block.is_some()));
        if !self.pages.reserve((tables * self.stride).div_ceil(PAGE)) {
            return false;
        }
        self.places.resize(board.squares(), 0);
        if let Some(block) = block {
            self.tracked.push(block);
            self.places[board.index(block)] = self.tracked.len() as u8;
        }
        self.unfilled = tables as Broken;
        true
    }

    /// Takes a page or fills a table, and says what that cost. `None` when all are filled.
    pub fn fill(&mut self, board: &Board) -> Option<u64> {
        // Breaking a block leads to a table with a higher number, so those are filled first.
        let broken = self.unfilled.checked_sub(1)?;
        if self.pages.grow() {
            return Some(PAGE_COST);
        }
        self.unfilled = broken;
        let grid = Grid::new(board);
        let mut exits = Vec::with_capacity(4 * self.tracked.len());
        for (place, &block) in self.tracked.iter().enumerate() {
            if broken >> place & 1 == 1 {
                continue;
            }
            for direction in Direction::ALL {
                let rest = block.towards(direction.opposite());
                if board.cell(rest).is_some_and(|cell| cell != Cell::Goal) {
                    let throws = self.at(broken | 1 << place, board.index(rest));
                    if throws != NEVER && self.bit(board.index(rest)) & !broken == 0 {
                        let (word, rest) = grid.locate(rest);
                        exits.push(Exit {
                            word,
                            rest,
                            direction,
                            throws: throws as u8,
                        });
                    }
                }
            }
        }
        let table = &mut self.pages.tail_mut(broken as usize * self.stride)[..board.squares()];
        Some(fill(table, board, &self.tracked, broken, &exits))
    }

    /// The bit that breaking the block on this square sets: none unless it is tracked.
    #[inline(always)]
    pub fn bit(&self, index: usize) -> Broken {
        self.places.get(index).map_or(0, |place| 1 << place >> 1)
    }

    /// No route from this square has fewer throws. [`NEVER`] if there is no route.
    #[inline(always)]
    pub fn at(&self, broken: Broken, index: usize) -> u16 {
        if self.places.is_empty() {
            return 1;
        }
        match self.pages.byte(broken as usize * self.stride + index) {
            NO_ROUTE => NEVER,
            throws => throws.into(),
        }
    }
}

/// Fills one table, backward from the goal, and says what that cost.
fn fill(
    table: &mut [u8],
    board: &Board,
    tracked: &[Square],
    broken: Broken,
    exits: &[Exit],
) -> u64 {
    let grid = Grid::new(board);
    // The untracked blocks.
    let mut loose = [0; 66];
    let mut sweeps = grid.sweeps(board, &mut loose);
    for (place, &block) in tracked.iter().enumerate() {
        let (word, block) = grid.locate(block);
        loose[word + 1] ^= block;
        if broken >> place & 1 == 0 {
            sweeps[word].open ^= block;
        }
    }
    let (word, goal) = grid.locate(board.goal);
    sweeps[word].open ^= goal;
    sweeps[word].ways = [goal; 4];

    table.fill(NO_ROUTE);
    table[board.index(board.goal)] = 0;
    let mut recorded = [0; 64];
    for throws in 1..NO_ROUTE {
        grid.sweep_back(&mut sweeps);
        let mut found = 0;
        for (word, Sweep { open, ways }) in sweeps.iter_mut().enumerate() {
            let rest = (ways[UP] | ways[DOWN] | ways[LEFT] | ways[RIGHT]) & *open & !recorded[word];
            grid.record(table, word, rest, throws);
            recorded[word] |= rest;
            found |= rest;
            *ways = grid.facing_in(&loose, word).map(|stopped| stopped & rest);
        }
        let mut waiting = false;
        for exit in exits {
            waiting |= exit.throws >= throws;
            sweeps[exit.word].ways[exit.direction as usize] |=
                if exit.throws == throws { exit.rest } else { 0 };
        }
        if found == 0 && !waiting {
            return (usize::from(throws) * (grid.words + exits.len() / 16) + table.len() / 16 + 10)
                as u64;
        }
    }
    for throws in table {
        *throws = (NO_ROUTE - 1).min(*throws);
    }
    u64::from(NO_ROUTE) * grid.words as u64
}
