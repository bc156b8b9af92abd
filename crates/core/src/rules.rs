//! What a throw does. This is the only copy of the rules.

use crate::{Board, Direction, Square};

/// What happened to a thrown stone. See [`Board::step`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Throw {
    /// It hit a block, which broke.
    Stopped {
        /// Where it was thrown from.
        from: Square,
        /// Where it rests.
        to: Square,
        /// Where the block stood.
        broken: Square,
        /// The position to play on from.
        board: Board,
    },
    /// It entered the goal: a win.
    Goal {
        /// Where it was thrown from.
        from: Square,
        /// The goal.
        to: Square,
    },
    /// It left the board: a loss.
    Fell {
        /// Where it was thrown from.
        from: Square,
        /// Its last square on the board.
        to: Square,
    },
    /// A block touches it on that side, so it cannot be thrown that way.
    Blocked {
        /// Where it stays.
        from: Square,
    },
}

impl Board {
    /// Throws the stone once.
    ///
    /// ```
    /// use curling_core::{Board, Direction, Throw};
    ///
    /// let board: Board = "2013".parse()?;
    /// let Throw::Stopped { board, .. } = board.step(Direction::Right) else { unreachable!() };
    /// assert_eq!(board.to_string(), "0203");
    /// assert!(matches!(board.step(Direction::Right), Throw::Goal { .. }));
    /// # Ok::<(), curling_core::ParseError>(())
    /// ```
    pub fn step(&self, direction: Direction) -> Throw {
        let from = self.stone;
        let line = match direction.is_horizontal() {
            true => self.rows[usize::from(from.y)],
            false => self
                .rows
                .iter()
                .rfold(0, |column, row| column << 1 | row >> from.x & 1),
        };
        match slide(from, direction, line, self.goal) {
            Slide::Blocked => Throw::Blocked { from },
            Slide::Goal => Throw::Goal {
                from,
                to: self.goal,
            },
            Slide::Fell => {
                let edge = [0, self.height - 1, 0, self.width - 1][direction as usize];
                let to = from.moved(direction, edge);
                Throw::Fell { from, to }
            }
            Slide::Stopped(to) => {
                let (mut board, broken) = (self.clone(), to.towards(direction));
                board.stone = to;
                board.toggle(broken);
                Throw::Stopped {
                    from,
                    to,
                    broken,
                    board,
                }
            }
        }
    }

    /// Plays a route, and says what each throw did.
    ///
    /// The list ends early at a throw that wins, falls or is blocked. So a route is a solution if
    /// the list is as long as the route and ends with [`Throw::Goal`].
    ///
    /// ```
    /// use curling_core::Direction::{Down, Left, Right};
    /// use curling_core::{Board, Throw};
    ///
    /// let board: Board = "201/030".parse()?;
    /// let throws = board.replay(&[Right, Down]);
    /// assert!(matches!(throws[..], [Throw::Stopped { .. }, Throw::Goal { .. }]));
    /// assert!(matches!(board.replay(&[Left, Down])[..], [Throw::Fell { .. }]));
    /// # Ok::<(), curling_core::ParseError>(())
    /// ```
    pub fn replay(&self, route: &[Direction]) -> Vec<Throw> {
        let mut throws = Vec::new();
        for &direction in route {
            let board = match throws.last() {
                None => self,
                Some(Throw::Stopped { board, .. }) => board,
                Some(_) => break,
            };
            throws.push(board.step(direction));
        }
        throws
    }
}

/// How a throw ends.
pub(crate) enum Slide {
    /// The stone rests here, and the block on the next square breaks.
    Stopped(Square),
    Goal,
    Fell,
    Blocked,
}

/// The rule itself. `blocks` has a bit for each block in the row or column that the stone runs along.
#[inline(always)]
pub(crate) fn slide(from: Square, direction: Direction, blocks: u64, goal: Square) -> Slide {
    let (at, goal_at, goal_in_line) = match direction.is_horizontal() {
        true => (from.x, goal.x, goal.y == from.y),
        false => (from.y, goal.y, goal.x == from.x),
    };
    let goal = u64::from(goal_in_line) << goal_at;
    let forward = matches!(direction, Direction::Down | Direction::Right);
    let ahead = (blocks | goal) & if forward { !1 << at } else { !(!0 << at) };
    if ahead == 0 {
        return Slide::Fell;
    }
    let met = if forward {
        ahead.trailing_zeros()
    } else {
        ahead.ilog2()
    } as u8;
    let rest = if forward { met - 1 } else { met + 1 };
    if goal >> met & 1 == 1 {
        Slide::Goal
    } else if rest == at {
        Slide::Blocked
    } else {
        Slide::Stopped(from.moved(direction, rest))
    }
}

impl Square {
    /// The next square that way, which may be off the board.
    #[inline(always)]
    pub(crate) fn towards(self, direction: Direction) -> Self {
        Self {
            x: self
                .x
                .wrapping_add_signed([0, 0, -1, 1][direction as usize]),
            y: self
                .y
                .wrapping_add_signed([-1, 1, 0, 0][direction as usize]),
        }
    }

    /// The square at `place` in the row or column that runs that way through this one.
    #[inline(always)]
    fn moved(self, direction: Direction, place: u8) -> Self {
        match direction.is_horizontal() {
            true => Self { x: place, ..self },
            false => Self { y: place, ..self },
        }
    }
}
