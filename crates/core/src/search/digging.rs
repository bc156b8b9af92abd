//! The digging bound: blocks are in the way, and getting through one takes throws.
//!
//! Read a route backward from the goal. Whenever the stone is on the square of a broken block,
//! skip back to the throw that broke it. What is left are stretches over the board's first ice,
//! stopped by its first blocks. Each starts on a broken block's square (or where the stone is now)
//! and ends by breaking the block that the next starts on (or in the goal).
//!
//! Between breaking a block and the throw that leaves its square for the last time, there are:
//!
//! - straight on: maybe no throws;
//! - sideways: two or more, to get into the block's other line and then behind its square. One
//!   will do only if it stops the stone on that very square, which takes another block beyond it,
//!   and then the stone can only be thrown where no block touches it. No number will do if the
//!   edge is beyond it, since nothing can stop the stone on the edge's line;
//! - backward: no gain, since the stone could have been thrown back from where it stopped.
//!
//! The table holds the fewest throws of any such chain from each square, so no route has fewer.
//! In mid-game the first stretch may start on any block broken so far: the bound is the least of
//! the table at the stone and at those blocks.

use super::NEVER;
use super::grid::{DOWN, Grid, LEFT, RIGHT, Sweep, UP, Ways};
use crate::Board;

/// The table, filled one value at a time so that a short route pays only for its own length.
pub(super) struct Digging {
    grid: Grid,
    /// By square. [`NEVER`] stands for anything above `filled`.
    table: Box<[u16]>,
    filled: u16,
    /// The last value that any square got.
    active: u16,
    /// The blocks that leave exactly `filled` throws to go when broken each way.
    hits: Vec<Sweep>,
    words: Vec<Word>,
}

/// Sets of squares, for one word of the grid.
#[derive(Default)]
struct Word {
    blocks: u64,
    /// The squares with a block beyond them, and those with anything but the edge.
    touching: Ways,
    inner: Ways,
    /// The squares that already have a value, and the blocks already hit each way.
    recorded: u64,
    hit: Ways,
    /// Where a stone at rest needs `filled` throws.
    rest: u64,
    /// The blocks that are left sideways, if broken each way, with one and two throws more to go.
    sideways: [Ways; 2],
}

impl Digging {
    pub fn new(board: &Board) -> Self {
        let grid = Grid::new(board);
        let mut hits = Vec::with_capacity(grid.words);
        let mut words = Vec::with_capacity(grid.words);
        let (goal_word, goal) = grid.locate(board.goal);
        let (mut before, mut here) = ((0, 0), grid.squares(board, 0));
        for index in 0..grid.words {
            let (after, (inside, blocks)) = (grid.squares(board, index + 1), here);
            let goal = if index == goal_word { goal } else { 0 };
            hits.push(Sweep {
                open: inside ^ blocks ^ goal,
                ways: [goal; 4],
            });
            words.push(Word {
                blocks,
                touching: grid.facing(before.1, blocks, after.1),
                inner: grid.facing(before.0, inside, after.0),
                ..Word::default()
            });
            (before, here) = (here, after);
        }
        Self {
            grid,
            table: vec![NEVER; board.squares()].into(),
            filled: 0,
            active: 0,
            hits,
            words,
        }
    }

    /// Makes the bound 0 everywhere, for a pass that is to visit every position.
    pub fn rule_nothing_out(&mut self) {
        self.table.fill(0);
    }

    /// The value at a square, or [`NEVER`] if it is [`Self::ceiling`] or more.
    #[inline(always)]
    pub fn at(&self, index: usize) -> u16 {
        self.table[index]
    }

    /// The least value that is not filled in yet: [`NEVER`] once the table is complete.
    pub fn ceiling(&self) -> u16 {
        // A sideways exit adds up to three throws, so only three values in a row that no square got
        // show that the table is complete.
        if self.filled >= self.active + 3 {
            NEVER
        } else {
            self.filled + 1
        }
    }

    /// Fills in the next value, and says what that cost.
    pub fn fill(&mut self) -> u64 {
        let (grid, throws) = (self.grid, self.filled + 1);
        grid.sweep_back(&mut self.hits);
        let mut found = 0;
        for (index, (Sweep { open, ways }, word)) in
            self.hits.iter_mut().zip(&mut self.words).enumerate()
        {
            let thrown = |way: usize| ways[way] & !word.touching[way];
            // Each of these pairs is for the throws at right angles to vertical, then horizontal.
            let thrown = [thrown(LEFT) | thrown(RIGHT), thrown(UP) | thrown(DOWN)];
            let moving = [ways[LEFT] | ways[RIGHT], ways[UP] | ways[DOWN]];
            word.rest = (thrown[0] | thrown[1]) & *open;
            let reached = word.rest | (moving[0] | moving[1]) & word.blocks;
            grid.record(&mut self.table, index, reached & !word.recorded, throws);
            word.recorded |= reached;
            found |= reached;
            let [one, two] = &mut word.sideways;
            for way in 0..4 {
                ways[way] |= one[way];
                one[way] = two[way] | thrown[way / 2] & word.touching[way];
                two[way] = moving[way / 2] & word.inner[way];
            }
        }
        let mut before = 0;
        for (index, Sweep { ways, .. }) in self.hits.iter_mut().enumerate() {
            let after = self.words.get(index + 1).map_or(0, |word| word.rest);
            let word = &mut self.words[index];
            let behind = grid.facing(before, word.rest, after);
            for way in 0..4 {
                ways[way] = (ways[way] | behind[way ^ 1]) & word.blocks & !word.hit[way];
                word.hit[way] |= ways[way];
            }
            before = word.rest;
        }
        self.filled = throws;
        if found != 0 {
            self.active = throws;
        }
        grid.words as u64
    }
}
