//! What a throw does. This is the only copy of the rules.

use crate::{Board, Square};

/// A way to throw the stone.
///
/// ```
/// use curling_core::Direction;
///
/// let letters: String = Direction::ALL.iter().map(|way| way.letter()).collect();
/// assert_eq!(letters, "UDLR");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Direction {
    /// Towards row 0.
    Up,
    /// Away from row 0.
    Down,
    /// Towards column 0.
    Left,
    /// Away from column 0.
    Right,
}

impl Direction {
    /// All four directions.
    pub const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

    /// The letter that stands for it in a route.
    pub fn letter(self) -> char {
        ['U', 'D', 'L', 'R'][self as usize]
    }

    /// The direction's name in JSON and JavaScript, such as `"up"`.
    pub fn name(self) -> &'static str {
        ["up", "down", "left", "right"][self as usize]
    }
}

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
        let (across, blocks) = match direction {
            Direction::Left | Direction::Right => (true, self.rows[usize::from(from.y)]),
            Direction::Up | Direction::Down => (false, self.column(from.x)),
        };
        let on_line = |at| match across {
            true => Square { x: at, ..from },
            false => Square { y: at, ..from },
        };
        let (at, goal, length) = match across {
            true => (from.x, self.goal.x, self.width),
            false => (from.y, self.goal.y, self.height),
        };
        let forward = matches!(direction, Direction::Down | Direction::Right);
        let goal = u64::from(on_line(goal) == self.goal) << goal;
        match slide(blocks, goal, at, forward) {
            Slide::Blocked => Throw::Blocked { from },
            Slide::Goal => Throw::Goal {
                from,
                to: self.goal,
            },
            Slide::Fell => Throw::Fell {
                from,
                to: on_line(if forward { length - 1 } else { 0 }),
            },
            Slide::Stopped { rest, block } => {
                let (to, broken) = (on_line(rest), on_line(block));
                let mut board = self.clone();
                board.stone = to;
                board.rows[usize::from(broken.y)] ^= 1 << broken.x;
                Throw::Stopped {
                    from,
                    to,
                    broken,
                    board,
                }
            }
        }
    }

    /// Bit `y` is set where a block stands in column `x`.
    pub(crate) fn column(&self, x: u8) -> u64 {
        let rows = self.rows.iter().rev();
        rows.fold(0, |column, row| column << 1 | row >> x & 1)
    }
}

/// How a throw along one row or column ends. Places are counted along that line.
pub(crate) enum Slide {
    Stopped { rest: u8, block: u8 },
    Goal,
    Fell,
    Blocked,
}

/// Throws a stone from place `at` of a line, towards higher places if `forward`.
/// `blocks` and `goal` have a bit for each place; `goal` is 0 if the goal is on another line.
#[inline(always)]
pub(crate) fn slide(blocks: u64, goal: u64, at: u8, forward: bool) -> Slide {
    let ahead = if forward { !1 << at } else { !(!0 << at) };
    let obstacles = (blocks | goal) & ahead;
    if obstacles == 0 {
        return Slide::Fell;
    }
    let block = match forward {
        true => obstacles.trailing_zeros() as u8,
        false => obstacles.ilog2() as u8,
    };
    let rest = if forward { block - 1 } else { block + 1 };
    if goal >> block & 1 == 1 {
        Slide::Goal
    } else if rest == at {
        Slide::Blocked
    } else {
        Slide::Stopped { rest, block }
    }
}
