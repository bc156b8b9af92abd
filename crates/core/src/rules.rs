//! What a throw does. This is the only copy of the rules.

use crate::{Board, Cell, Square};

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
        let (dx, dy) = [(0, -1), (0, 1), (-1, 0), (1, 0)][direction as usize];
        let from = self.stone;
        let mut to = from;
        loop {
            let next = Square {
                x: to.x.wrapping_add_signed(dx),
                y: to.y.wrapping_add_signed(dy),
            };
            match self.cell(next) {
                None => return Throw::Fell { from, to },
                Some(Cell::Goal) => return Throw::Goal { from, to: next },
                Some(Cell::Block) if to == from => return Throw::Blocked { from },
                Some(Cell::Block) => {
                    let mut board = self.clone();
                    board.stone = to;
                    board.rows[usize::from(next.y)] ^= 1 << next.x;
                    return Throw::Stopped {
                        from,
                        to,
                        broken: next,
                        board,
                    };
                }
                Some(Cell::Ice | Cell::Stone) => to = next,
            }
        }
    }
}
