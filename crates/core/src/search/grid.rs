//! Sets of squares as bits, so that the bounds can work on the whole board at once.

use crate::{Board, Square};

/// Something for each direction, in the order of [`crate::Direction::ALL`].
pub(super) type Ways = [u64; 4];
pub(super) const UP: usize = 0;
pub(super) const DOWN: usize = 1;
pub(super) const LEFT: usize = 2;
pub(super) const RIGHT: usize = 3;

/// A set of squares as the words of a [`Grid`], with an empty word at each end.
pub(super) type Squares = [u64; 66];

/// How a board is cut into words: as many whole rows in each as fit, first square lowest.
#[derive(Clone, Copy)]
pub(super) struct Grid {
    pub words: usize,
    width: u32,
    /// Rows and squares in a word.
    rows: u32,
    span: u32,
    /// A word's squares: all, and all but those of its first or its last column.
    all: u64,
    not_first: u64,
    not_last: u64,
}

/// One word's part in [`Grid::sweep_back`].
#[derive(Clone, Copy)]
pub(super) struct Sweep {
    /// The squares that the stone may slide through.
    pub open: u64,
    /// The squares that it is to reach, going each way.
    pub ways: Ways,
}

impl Grid {
    pub fn new(board: &Board) -> Self {
        let (width, height) = (u32::from(board.width), u32::from(board.height));
        let rows = (64 / width).min(height);
        let all = u64::MAX >> (64 - rows * width);
        let first = (0..rows).fold(0, |column, row| column | 1 << (row * width));
        Self {
            words: height.div_ceil(rows) as usize,
            width,
            rows,
            span: rows * width,
            all,
            not_first: all ^ first,
            not_last: all ^ first << (width - 1),
        }
    }

    /// The squares of the board in a word, and those of them with a block. None past either end.
    pub fn squares(&self, board: &Board, word: usize) -> (u64, u64) {
        let rows = board
            .rows
            .iter()
            .skip(word.saturating_mul(self.rows as usize));
        let (mut inside, mut blocks) = (0, 0);
        for (row, shift) in rows.zip(0..self.rows) {
            inside |= u64::MAX >> (64 - self.width) << (shift * self.width);
            blocks |= row << (shift * self.width);
        }
        (inside, blocks)
    }

    /// A sweep for each word, with every square open. Also writes the board's blocks to `blocks`.
    pub fn sweeps(&self, board: &Board, blocks: &mut Squares) -> Vec<Sweep> {
        let mut sweeps = Vec::with_capacity(self.words);
        for word in 0..self.words {
            let open;
            (open, blocks[word + 1]) = self.squares(board, word);
            sweeps.push(Sweep { open, ways: [0; 4] });
        }
        sweeps
    }

    /// A square's word, and its bit in that word.
    pub fn locate(&self, square: Square) -> (usize, u64) {
        let (x, y) = (u32::from(square.x), u32::from(square.y));
        (
            (y / self.rows) as usize,
            1 << (y % self.rows * self.width + x),
        )
    }

    /// Writes `value` at some squares of a word, in a table that lists all squares row by row.
    #[inline(always)]
    pub fn record<T: Copy>(&self, table: &mut [T], word: usize, mut squares: u64, value: T) {
        while squares != 0 {
            table[word * self.span as usize + squares.trailing_zeros() as usize] = value;
            squares &= squares - 1;
        }
    }

    /// For each way, the squares of a word whose neighbour that way is in a set, given that set's
    /// previous, same and next words.
    #[inline(always)]
    pub fn facing(&self, before: u64, set: u64, after: u64) -> Ways {
        [
            self.lower(before, set),
            self.raise(set, after),
            set << 1 & self.not_first,
            set >> 1 & self.not_last,
        ]
    }

    /// [`Self::facing`] for one word of a whole set.
    pub fn facing_in(&self, set: &Squares, word: usize) -> Ways {
        self.facing(set[word], set[word + 1], set[word + 2])
    }

    /// Moves a word's squares down a row. The word before supplies the first row.
    #[inline(always)]
    fn lower(&self, before: u64, set: u64) -> u64 {
        (before >> (self.span - self.width) | set << 1 << (self.width - 1)) & self.all
    }

    /// Moves a word's squares up a row. The word after supplies the last row.
    #[inline(always)]
    fn raise(&self, set: u64, after: u64) -> u64 {
        (after << (self.span - self.width) | set >> 1 >> (self.width - 1)) & self.all
    }

    /// One throw backward: replaces each square in `ways` by those that the stone can come from,
    /// which are the open squares behind it and the first that is not open.
    pub fn sweep_back(self, words: &mut [Sweep]) {
        let mut before = 0;
        for Sweep { open, ways } in words.iter_mut() {
            let (mut from, mut reach) = (self.lower(before, ways[UP]), self.width);
            while reach < self.span {
                from |= (from & *open) << self.width & self.all;
                reach += self.width;
            }
            (before, ways[UP]) = (ways[UP] | from & *open, from);

            // Towards higher bits, a carry ripples along each run of open squares.
            let (first, run) = (ways[LEFT] << 1 & self.not_first, *open & self.not_last);
            ways[LEFT] = first | (((first & run) + run) ^ run);

            // No carry goes the other way, so the reach doubles instead.
            let (mut from, mut run) = (ways[RIGHT] & self.not_first, *open & self.not_first);
            let mut double = |reach: u32| {
                from |= from >> reach & run;
                run &= run >> reach;
            };
            double(1);
            double(2);
            double(4);
            double(8);
            double(16);
            double(32);
            ways[RIGHT] = from >> 1;
        }
        let mut after = 0;
        for Sweep { open, ways } in words.iter_mut().rev() {
            let (mut from, mut reach) = (self.raise(ways[DOWN], after), self.width);
            while reach < self.span {
                from |= (from & *open) >> self.width;
                reach += self.width;
            }
            (after, ways[DOWN]) = (ways[DOWN] | from & *open, from);
        }
    }
}
