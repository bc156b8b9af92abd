//! The shortest route, found in slices.

mod verdict;

pub use verdict::{Limit, Verdict};

use crate::{Board, Cell, Direction, Square, Throw};

/// Lower bounds on the throws still needed.
pub(crate) struct Bounds {
    width: usize,
    stoppers: Vec<Option<u32>>,
}

impl Bounds {
    pub(crate) fn new(board: &Board) -> Self {
        let width = board.width();
        let mut stoppers = vec![None; width * board.height()];
        let shift = |at: Square, (dx, dy): (i8, i8)| Square {
            x: at.x.wrapping_add_signed(dx),
            y: at.y.wrapping_add_signed(dy),
        };
        let mut queue = std::collections::VecDeque::from([(board.goal, 0)]);
        while let Some((to, throws)) = queue.pop_front() {
            for (dx, dy) in [(0, -1), (0, 1), (-1, 0), (1, 0)] {
                if throws > 0 && board.cell(shift(to, (dx, dy))) != Some(Cell::Block) {
                    continue;
                }
                let mut from = shift(to, (-dx, -dy));
                while board.cell(from).is_some() {
                    let known = &mut stoppers[usize::from(from.y) * width + usize::from(from.x)];
                    if known.is_none() {
                        *known = Some(throws + 1);
                        queue.push_back((from, throws + 1));
                    }
                    from = shift(from, (-dx, -dy));
                }
            }
        }
        Self { width, stoppers }
    }

    /// The fewest throws from a square if every block may be there or not, as suits each throw.
    pub(crate) fn stoppers(&self, at: Square) -> Option<u32> {
        self.stoppers[usize::from(at.y) * self.width + usize::from(at.x)]
    }
}

/// A search for the shortest route that can be paused.
pub struct Search {
    board: Board,
    bounds: Bounds,
    limit: u32,
    depth: u32,
    cut: bool,
    stack: Vec<(Board, usize)>,
    positions: u64,
    settled: Option<Verdict>,
}

impl Search {
    /// Prepares a search.
    pub fn new(board: &Board, limit: Limit) -> Self {
        Self {
            board: board.clone(),
            bounds: Bounds::new(board),
            limit: match limit {
                Limit::Throws(throws) => throws,
                Limit::None => u32::MAX,
            },
            depth: 0,
            cut: true,
            stack: Vec::new(),
            positions: 0,
            settled: None,
        }
    }

    /// Tries about `budget` more positions.
    pub fn advance(&mut self, budget: u64) -> Verdict {
        for _ in 0..budget {
            if self.settled.is_some() {
                break;
            }
            self.settled = self.try_throw();
        }
        let at_least = self.depth.max(1);
        self.settled
            .clone()
            .unwrap_or(Verdict::Unfinished { at_least })
    }

    /// How many positions have been tried.
    pub fn positions(&self) -> u64 {
        self.positions
    }

    fn try_throw(&mut self) -> Option<Verdict> {
        let Some((board, tried)) = self.stack.last_mut() else {
            if !self.cut {
                return Some(Verdict::Impossible);
            } else if self.depth == self.limit {
                return Some(Verdict::NoneWithinLimit);
            }
            (self.depth, self.cut) = (self.depth + 1, false);
            self.stack.push((self.board.clone(), 0));
            return None;
        };
        let Some(&direction) = Direction::ALL.get(*tried) else {
            self.stack.pop();
            return None;
        };
        *tried += 1;
        match board.step(direction) {
            Throw::Goal { .. } => {
                let route = self
                    .stack
                    .iter()
                    .map(|(_, tried)| Direction::ALL[tried - 1]);
                return Some(Verdict::Solved {
                    route: route.collect(),
                });
            }
            Throw::Stopped { to, board, .. } => {
                self.positions += 1;
                if self.stack.len() as u32 + self.bounds.stoppers(to)? > self.depth {
                    self.cut = true;
                } else {
                    self.stack.push((board, 0));
                }
            }
            Throw::Fell { .. } | Throw::Blocked { .. } => {}
        }
        None
    }
}

/// Searches until the board is settled.
pub fn solve(board: &Board, limit: Limit) -> Verdict {
    Search::new(board, limit).advance(u64::MAX)
}
