//! A hunt for a good route, for when the proof of the best one is slow.
//!
//! It is a beam search: throw by throw, it keeps only a few positions. It prefers squares where it
//! has seldom stopped, since the way through a maze may start far from the goal, and then squares
//! that seem near the goal. Each hunt keeps other positions, and wants a shorter route.

use super::digging::Digging;
use super::pages::Pages;
use crate::random::scramble;
use crate::{Board, Direction, Throw};

/// The positions that the first hunt keeps. Later ones double that, up to the most.
const FEWEST: usize = 16;
const MOST: usize = 256;
/// About how many positions fit in a page of memory, counting those of the throw before too.
const KEPT_PER_PAGE: usize = 8;
/// Each earlier stop on a square makes it seem this many throws further from the goal.
const REVISIT_PENALTY: u32 = 16;

/// A position, and how the stone got there.
struct Trail {
    board: Board,
    route: Vec<Direction>,
    /// Lower is more promising.
    score: u32,
}

#[derive(Default)]
pub(super) struct Scout {
    /// The positions still to throw from.
    trails: Vec<Option<Trail>>,
    /// The positions after one more throw. Each square has a slot, which it may share with others.
    slots: Vec<Option<Trail>>,
    /// Whether any of `slots` is taken.
    goes_on: bool,
    width: usize,
    hunts: u64,
    /// By square, how often this hunt has stopped there.
    visits: Vec<u16>,
    /// Only reserved, so that the trails count against the shared memory.
    memory: Pages,
    /// The shortest route found, or nothing.
    pub route: Vec<Direction>,
}

impl Scout {
    /// Throws from one position, and says what that cost. `digging` must be complete.
    pub fn step(&mut self, start: &Board, digging: &Digging, limit: u16) -> u64 {
        let trail = match self.trails.pop() {
            Some(Some(trail)) => trail,
            Some(None) => return 0,
            None => return self.move_on(start),
        };
        self.visits[start.index(trail.board.stone)] += 1;
        let most_throws = self.route.len().checked_sub(1).unwrap_or(limit.into());
        for direction in Direction::ALL {
            let mut route = trail.route.clone();
            route.push(direction);
            match trail.board.step(direction) {
                Throw::Goal { .. } if route.len() <= most_throws => self.route = route,
                Throw::Stopped { to, board, .. } if route.len() < most_throws => {
                    let at = board.index(to);
                    let score =
                        u32::from(digging.at(at)) + REVISIT_PENALTY * u32::from(self.visits[at]);
                    let slot = scramble(self.hunts << 16 | at as u64) as usize % self.width;
                    let slot = &mut self.slots[slot];
                    if slot.as_ref().is_none_or(|rival| score < rival.score) {
                        *slot = Some(Trail {
                            board,
                            route,
                            score,
                        });
                        self.goes_on = true;
                    }
                }
                _ => {}
            }
        }
        10 + start.height() as u64 / 4
    }

    /// Goes on to the next throw, or to the next hunt if no position is left.
    fn move_on(&mut self, start: &Board) -> u64 {
        std::mem::swap(&mut self.trails, &mut self.slots);
        if !std::mem::take(&mut self.goes_on) {
            self.hunts += 1;
            self.visits = vec![0; start.squares()];
            let wider = (2 * self.width).clamp(FEWEST, MOST);
            if wider == FEWEST || self.memory.reserve(wider / KEPT_PER_PAGE) {
                self.width = wider;
            }
            self.trails.push(Some(Trail {
                board: start.clone(),
                route: Vec::new(),
                score: 0,
            }));
        }
        self.slots.resize_with(self.width, || None);
        self.width as u64 / 4
    }
}
