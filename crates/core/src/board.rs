//! A position that is still to be played, valid by construction.

use std::fmt;

/// A place on a board, counted from 0 at the top left.
///
/// ```
/// use curling_core::{Board, Square};
///
/// let board: Board = "200/003".parse()?;
/// assert_eq!(board.goal(), Square { x: 2, y: 1 });
/// # Ok::<(), curling_core::ParseError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Square {
    /// The column.
    pub x: u8,
    /// The row.
    pub y: u8,
}

/// What a square holds. The values are the digits of judge text.
///
/// ```
/// assert_eq!(curling_core::Cell::Goal as u8, 3);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Cell {
    /// Nothing: the stone slides over it.
    Ice = 0,
    /// Stops the stone once, and breaks.
    Block = 1,
    /// Ice with the stone on it.
    Stone = 2,
    /// Entering it wins.
    Goal = 3,
}

/// Why some cells are not a board, or why a cell cannot be changed.
///
/// ```
/// use curling_core::{Board, BoardError, Cell};
///
/// assert_eq!(Board::new(2, 1, &[Cell::Stone, Cell::Ice]), Err(BoardError::NoGoal));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum BoardError {
    /// A side is 0, or longer than [`Board::MAX_SIDE`].
    Size,
    /// The number of cells is not width × height.
    CellCount,
    /// No cell is the stone.
    NoStone,
    /// No cell is the goal.
    NoGoal,
    /// This square holds a second stone.
    SecondStone(Square),
    /// This square holds a second goal.
    SecondGoal(Square),
    /// This square is not on the board.
    Outside(Square),
    /// This square holds something other than a digit from 0 to 3.
    NotACell(Square),
}

impl fmt::Display for BoardError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Size => f.write_str("width and height must be from 1 to 64"),
            Self::CellCount => f.write_str("the number of cells is not width × height"),
            Self::NoStone => f.write_str("the board has no stone"),
            Self::NoGoal => f.write_str("the board has no goal"),
            Self::SecondStone(Square { x, y }) => write!(f, "a second stone at x {x}, y {y}"),
            Self::SecondGoal(Square { x, y }) => write!(f, "a second goal at x {x}, y {y}"),
            Self::Outside(Square { x, y }) => write!(f, "x {x}, y {y} is outside the board"),
            Self::NotACell(Square { x, y }) => write!(f, "x {x}, y {y} must be 0, 1, 2 or 3"),
        }
    }
}

impl std::error::Error for BoardError {}

/// A grid of ice and blocks with one stone and one goal.
///
/// ```
/// use curling_core::{Board, Cell, Square};
///
/// let board = Board::new(2, 2, &[Cell::Stone, Cell::Block, Cell::Ice, Cell::Goal])?;
/// assert_eq!((board.width(), board.height()), (2, 2));
/// assert_eq!(board.stone(), Square { x: 0, y: 0 });
/// assert_eq!(board.cell(Square { x: 1, y: 0 }), Some(Cell::Block));
/// assert_eq!(board.cell(Square { x: 2, y: 0 }), None);
/// # Ok::<(), curling_core::BoardError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    pub(crate) width: u8,
    pub(crate) height: u8,
    pub(crate) stone: Square,
    pub(crate) goal: Square,
    /// Bit `x` of `rows[y]` is set where a block stands.
    pub(crate) rows: Box<[u64]>,
}

impl Board {
    /// The most squares along either side.
    pub const MAX_SIDE: usize = 64;

    /// Makes a board from its cells, row by row.
    pub fn new(width: usize, height: usize, cells: &[Cell]) -> Result<Self, BoardError> {
        check_size(width, height)?;
        if cells.len() != width * height {
            return Err(BoardError::CellCount);
        }
        let digits: Vec<u8> = cells.iter().map(|&cell| b'0' + cell as u8).collect();
        Self::from_digits(width, digits.chunks(width))
    }

    /// Makes a board from rows of the digits 0 to 3. Unlike `parse`, it accepts nothing else.
    ///
    /// ```
    /// use curling_core::{Board, BoardError, Square};
    ///
    /// assert_eq!(Board::from_rows(&["201", "030"])?.goal(), Square { x: 1, y: 1 });
    /// assert_eq!(Board::from_rows(&["2 3"]), Err(BoardError::NotACell(Square { x: 1, y: 0 })));
    /// # Ok::<(), BoardError>(())
    /// ```
    pub fn from_rows(rows: &[&str]) -> Result<Self, BoardError> {
        let width = rows.first().map_or(0, |row| row.len());
        check_size(width, rows.len())?;
        Self::from_digits(width, rows.iter().map(|row| row.as_bytes()))
    }

    /// The size must have been checked.
    fn from_digits<'a>(
        width: usize,
        digits: impl ExactSizeIterator<Item = &'a [u8]>,
    ) -> Result<Self, BoardError> {
        let mut rows = Vec::with_capacity(digits.len());
        let (mut stone, mut goal) = (None, None);
        for (y, row) in (0..).zip(digits) {
            if row.len() != width {
                return Err(BoardError::CellCount);
            }
            let mut blocks = 0;
            for (x, &digit) in row.iter().enumerate() {
                // Ice and blocks share a branch, since a processor cannot guess which comes next.
                if matches!(digit, b'0' | b'1') {
                    blocks |= u64::from(digit - b'0') << x;
                    continue;
                }
                let square = Square { x: x as u8, y };
                match digit {
                    b'2' if stone.is_some() => return Err(BoardError::SecondStone(square)),
                    b'3' if goal.is_some() => return Err(BoardError::SecondGoal(square)),
                    b'2' => stone = Some(square),
                    b'3' => goal = Some(square),
                    _ => return Err(BoardError::NotACell(square)),
                }
            }
            rows.push(blocks);
        }
        Ok(Self {
            width: width as u8,
            height: rows.len() as u8,
            stone: stone.ok_or(BoardError::NoStone)?,
            goal: goal.ok_or(BoardError::NoGoal)?,
            rows: rows.into(),
        })
    }

    /// The number of columns.
    pub fn width(&self) -> usize {
        self.width.into()
    }

    /// The number of rows.
    pub fn height(&self) -> usize {
        self.height.into()
    }

    /// Where the stone is.
    pub fn stone(&self) -> Square {
        self.stone
    }

    /// Where the goal is.
    pub fn goal(&self) -> Square {
        self.goal
    }

    /// What a square holds, or `None` outside the board.
    pub fn cell(&self, square: Square) -> Option<Cell> {
        let row = self.rows.get(usize::from(square.y))?;
        (square.x < self.width).then(|| match square {
            _ if square == self.stone => Cell::Stone,
            _ if square == self.goal => Cell::Goal,
            _ if row >> square.x & 1 == 1 => Cell::Block,
            _ => Cell::Ice,
        })
    }

    /// Every square and what it holds, row by row.
    ///
    /// ```
    /// use curling_core::{Board, Cell, Square};
    ///
    /// let board: Board = "201/103".parse()?;
    /// let blocks = board.cells().filter(|&(_, cell)| cell == Cell::Block);
    /// let squares: Vec<Square> = blocks.map(|(square, _)| square).collect();
    /// assert_eq!(squares, [Square { x: 2, y: 0 }, Square { x: 0, y: 1 }]);
    /// # Ok::<(), curling_core::ParseError>(())
    /// ```
    pub fn cells(&self) -> impl Iterator<Item = (Square, Cell)> {
        let squares = (0..self.height).flat_map(|y| (0..self.width).map(move |x| Square { x, y }));
        squares.filter_map(|square| Some((square, self.cell(square)?)))
    }

    /// Changes one cell. Setting the stone or the goal moves it, and leaves ice where it was.
    ///
    /// A square outside the board is refused, and so is covering the stone or the goal. The board
    /// then stays as it was.
    ///
    /// ```
    /// use curling_core::{Board, BoardError, Cell, Square};
    ///
    /// let mut board: Board = "200/003".parse()?;
    /// board.set_cell(Square { x: 2, y: 0 }, Cell::Block)?;
    /// board.set_cell(Square { x: 1, y: 1 }, Cell::Goal)?;
    /// assert_eq!(board.to_string(), "201/030");
    /// assert_eq!(board.set_cell(board.stone(), Cell::Ice), Err(BoardError::NoStone));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn set_cell(&mut self, square: Square, cell: Cell) -> Result<(), BoardError> {
        match self.cell(square).ok_or(BoardError::Outside(square))? {
            old if old == cell => return Ok(()),
            Cell::Stone => return Err(BoardError::NoStone),
            Cell::Goal => return Err(BoardError::NoGoal),
            Cell::Block => self.toggle(square),
            Cell::Ice => {}
        }
        match cell {
            Cell::Ice => {}
            Cell::Block => self.toggle(square),
            Cell::Stone => self.stone = square,
            Cell::Goal => self.goal = square,
        }
        Ok(())
    }

    /// The number of squares.
    pub(crate) fn squares(&self) -> usize {
        self.width() * self.height()
    }

    /// A square's place in a table that lists them row by row.
    #[inline(always)]
    pub(crate) fn index(&self, square: Square) -> usize {
        usize::from(square.y) * usize::from(self.width) + usize::from(square.x)
    }

    /// The square at a place in such a table.
    pub(crate) fn square(&self, index: usize) -> Square {
        let (x, y) = ((index % self.width()) as u8, (index / self.width()) as u8);
        Square { x, y }
    }

    /// Takes away the block on a square, or puts one on its ice.
    pub(crate) fn toggle(&mut self, square: Square) {
        self.rows[usize::from(square.y)] ^= 1 << square.x;
    }
}

fn check_size(width: usize, height: usize) -> Result<(), BoardError> {
    let sides = 1..=Board::MAX_SIDE;
    if sides.contains(&width) && sides.contains(&height) {
        Ok(())
    } else {
        Err(BoardError::Size)
    }
}
