//! Boards that need a chosen number of throws, found by varying a random board and keeping each
//! change that leaves its shortest route no worse.

mod design;
mod error;

pub use error::GenerateError;

use crate::random::Random;
use crate::{Board, Limit, Search, Verdict};
use design::{Design, scatter};

/// The work after which the generator gives up on a board: about two seconds' worth.
const MOST_POSITIONS: u64 = 60_000_000;

/// Makes a board whose shortest route has exactly `throws` throws, and keeps turning.
///
/// It is the first board of a [`Generator`] with the same arguments. If none is found, it gives up
/// within a few seconds.
///
/// ```
/// use curling_core::{Limit, Verdict, generate, solve};
///
/// let board = generate(12, 8, 7, 1)?;
/// assert!(matches!(solve(&board, Limit::None), Verdict::Solved { route } if route.len() == 7));
/// # Ok::<(), curling_core::GenerateError>(())
/// ```
pub fn generate(
    width: usize,
    height: usize,
    throws: u32,
    seed: u64,
) -> Result<Board, GenerateError> {
    let board = Generator::new(width, height, throws, seed)?.advance(u64::MAX)?;
    board.ok_or(GenerateError::NotFound)
}

/// Makes boards as [`generate`] does, one after another and a slice of work at a time.
///
/// A seed gives the same boards on every platform, however the work is sliced. A later release
/// may give others.
///
/// ```
/// use curling_core::{Generator, Limit, Verdict, solve};
///
/// let mut generator = Generator::new(12, 8, 7, 1)?;
/// let board = loop {
///     if let Some(board) = generator.advance(1000)? {
///         break board;
///     }
/// };
/// assert!(matches!(solve(&board, Limit::None), Verdict::Solved { route } if route.len() == 7));
/// # Ok::<(), curling_core::GenerateError>(())
/// ```
pub struct Generator {
    width: u8,
    height: u8,
    throws: u32,
    random: Random,
    /// The best board since the last fresh start, and how many changes have failed to improve it.
    best: Option<Design>,
    stale: u32,
    /// The change that is being solved.
    trial: Option<(Board, Search)>,
    /// The positions spent on the next board.
    spent: u64,
}

impl Generator {
    /// Checks the request, and does none of the work.
    pub fn new(width: usize, height: usize, throws: u32, seed: u64) -> Result<Self, GenerateError> {
        let sides = 1..=Board::MAX_SIDE;
        if !sides.contains(&width) || !sides.contains(&height) || width * height < 2 {
            return Err(GenerateError::Size);
        }
        if throws == 0 || throws >= (width * height) as u32 {
            return Err(GenerateError::Throws);
        }
        // Nothing can stop the stone on an outer row, so these allow 0, 1 and 3 turns.
        if let (1, 2..) | (2, 4..) | (3, 8..) = (width.min(height), throws) {
            return Err(GenerateError::Narrow);
        }
        Ok(Self {
            width: width as u8,
            height: height as u8,
            throws,
            random: Random::new(seed),
            best: None,
            stale: 0,
            trial: None,
            spent: 0,
        })
    }

    /// Works until it has a board or has tried about `budget` positions, as [`Search::advance`]
    /// does. `Ok(None)` means that there is more to do. After a board it goes on to another, which
    /// on a very small board may be one it has made before.
    ///
    /// It gives up on a board after a fixed amount of work, of a few seconds at most.
    pub fn advance(&mut self, mut budget: u64) -> Result<Option<Board>, GenerateError> {
        let squares = u32::from(self.width) * u32::from(self.height);
        // A change that takes longer than this to solve is dropped: trying others is quicker.
        let patience = 300 + u64::from(self.throws * (squares / 32 + 20));
        while budget > 0 {
            let Some((board, search)) = &mut self.trial else {
                if self.spent > (u64::from(squares) * 200_000).min(MOST_POSITIONS) {
                    return Err(GenerateError::NotFound);
                }
                let cost = self.start_trial(squares);
                self.spent += cost;
                budget = budget.saturating_sub(cost);
                continue;
            };
            let before = search.positions();
            let verdict = search.advance(budget.min(patience - before));
            budget = budget.saturating_sub(search.positions() - before);
            let design = match verdict {
                Verdict::Unfinished { .. } if search.positions() < patience => continue,
                Verdict::Solved { route } => Design::judge(board.clone(), &route),
                _ => Design::judge(board.clone(), &[]),
            };
            self.spent += search.positions();
            self.trial = None;
            if design.score == self.throws {
                (self.best, self.spent) = (None, 0);
                return Ok(Some(design.board));
            }
            let best = self.best.as_ref().map_or(0, |best| best.score);
            self.stale = if design.score > best {
                0
            } else {
                self.stale + 1
            };
            if design.score >= best {
                self.best = Some(design);
            }
        }
        Ok(None)
    }

    /// Varies the best board, or starts afresh if that leads nowhere. Says what it cost.
    fn start_trial(&mut self, squares: u32) -> u64 {
        let (board, cost) = match &self.best {
            Some(best) if self.stale < 100 * best.score.max(1) => {
                (best.vary(&mut self.random), squares / 32)
            }
            _ => {
                // 12 to 25 squares in 100 look right, but a long route needs fewer: the more blocks
                // there are in each line, the more short cuts.
                let lines = u32::from(self.width + self.height);
                let usual =
                    squares.min(130 * lines / self.throws) * (12 + self.random.below(14)) / 100;
                let blocks = usual.max(self.throws - 1 + self.random.below(self.throws));
                (self.best, self.stale) = (None, 0);
                (
                    scatter(self.width, self.height, blocks, &mut self.random),
                    blocks,
                )
            }
        };
        let search = Search::alone(&board, Limit::Throws(self.throws));
        self.trial = Some((board, search));
        u64::from(cost + self.throws + 20)
    }
}
