//! Boards that need a chosen number of throws.

use crate::{Board, Cell, Limit, Search, Verdict};

/// Why no board was made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum GenerateError {
    /// A side is 0 or longer than [`Board::MAX_SIDE`], or there is only one square.
    Size,
    /// The throws are 0, or more than a board of that size has room for.
    Throws,
    /// The generator gave up. Such a board may still exist.
    NotFound,
}

impl GenerateError {
    /// The cause, as a sentence.
    pub fn message(&self) -> &'static str {
        match self {
            Self::Size => "width and height must be from 1 to 64, with at least two squares",
            Self::Throws => "throws must be at least 1, and fewer than the board has squares",
            Self::NotFound => "found no such board: ask for fewer throws or a larger board",
        }
    }
}

impl std::fmt::Display for GenerateError {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(self.message())
    }
}

impl std::error::Error for GenerateError {}

/// Looks for a board whose shortest route has a chosen number of throws.
pub struct Generator {
    width: usize,
    height: usize,
    throws: u32,
    state: u64,
    tries: u32,
}

impl Generator {
    /// Checks the request.
    pub fn new(width: usize, height: usize, throws: u32, seed: u64) -> Result<Self, GenerateError> {
        let sides = 1..=Board::MAX_SIDE;
        if !sides.contains(&width) || !sides.contains(&height) || width * height < 2 {
            return Err(GenerateError::Size);
        }
        if throws == 0 || throws >= (width * height) as u32 {
            return Err(GenerateError::Throws);
        }
        Ok(Self {
            width,
            height,
            throws,
            state: seed,
            tries: 0,
        })
    }

    /// Works for about `budget` positions. `Ok(None)` means that there is more to do.
    pub fn advance(&mut self, budget: u64) -> Result<Option<Board>, GenerateError> {
        for _ in 0..budget.div_ceil(1000) {
            if self.tries == 20_000 {
                return Err(GenerateError::NotFound);
            }
            self.tries += 1;
            let squares = self.width * self.height;
            let mut cells: Vec<_> = (0..squares)
                .map(|_| [Cell::Ice, Cell::Block][usize::from(self.below(4) == 0)])
                .collect();
            cells[self.below(squares)] = Cell::Stone;
            cells[self.below(squares)] = Cell::Goal;
            if let Ok(board) = Board::new(self.width, self.height, &cells)
                && let Verdict::Solved { route } =
                    Search::new(&board, Limit::Throws(self.throws)).advance(20_000)
                && route.len() == self.throws as usize
            {
                return Ok(Some(board));
            }
        }
        Ok(None)
    }

    fn below(&mut self, end: usize) -> usize {
        self.state = self
            .state
            .wrapping_mul(6364136223846793005)
            .wrapping_add(1442695040888963407);
        (((self.state >> 32) * end as u64) >> 32) as usize
    }
}
