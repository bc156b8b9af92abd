//! Cells that can be edited freely, and need not make a valid board.

use curling_core::{Board, Cell, Square};

use crate::{HEIGHTS, WIDTHS};

#[derive(Clone)]
pub(crate) struct Grid {
    pub width: usize,
    pub height: usize,
    pub cells: Vec<Cell>,
}

impl Grid {
    pub fn filled(width: usize, height: usize, cell: Cell) -> Self {
        Self {
            width,
            height,
            cells: vec![cell; width * height],
        }
    }

    pub fn of(board: &Board) -> Self {
        let (width, height) = (board.width(), board.height());
        let cells = squares(width, height)
            .filter_map(|square| board.cell(square))
            .collect();
        Self {
            width,
            height,
            cells,
        }
    }

    pub fn get(&self, square: Square) -> Option<Cell> {
        self.index(square).map(|index| self.cells[index])
    }

    /// Does nothing outside the grid.
    pub fn set(&mut self, square: Square, cell: Cell) {
        if let Some(index) = self.index(square) {
            self.cells[index] = cell;
        }
    }

    pub fn index(&self, square: Square) -> Option<usize> {
        let (x, y) = (usize::from(square.x), usize::from(square.y));
        (x < self.width && y < self.height).then_some(y * self.width + x)
    }

    /// Cuts off, or adds ice, at the right and the bottom.
    pub fn resized(&self, width: usize, height: usize) -> Self {
        let cells = squares(width, height).map(|square| self.get(square).unwrap_or(Cell::Ice));
        Self {
            width,
            height,
            cells: cells.collect(),
        }
    }

    /// Turned by half a circle.
    pub fn turned(mut self) -> Self {
        self.cells.reverse();
        self
    }

    /// With its rows as columns.
    pub fn transposed(self) -> Self {
        let source = |Square { x, y }| self.get(Square { x: y, y: x });
        Self {
            width: self.height,
            height: self.width,
            cells: squares(self.height, self.width)
                .filter_map(source)
                .collect(),
        }
    }

    pub fn without_row(&self, y: usize) -> Self {
        self.keeping(self.width, self.height - 1, |index| index / self.width != y)
    }

    pub fn without_column(&self, x: usize) -> Self {
        self.keeping(self.width - 1, self.height, |index| index % self.width != x)
    }

    fn keeping(&self, width: usize, height: usize, keep: impl Fn(usize) -> bool) -> Self {
        let kept = (0..self.cells.len()).filter(|&index| keep(index));
        Self {
            width,
            height,
            cells: kept.map(|index| self.cells[index]).collect(),
        }
    }

    /// The board, if it is one that a judge could set.
    pub fn board(&self) -> Option<Board> {
        let fits = WIDTHS.contains(&self.width) && HEIGHTS.contains(&self.height);
        Board::new(self.width, self.height, &self.cells)
            .ok()
            .filter(|_| fits)
    }
}

/// Row by row.
pub(crate) fn squares(width: usize, height: usize) -> impl Iterator<Item = Square> {
    (0..height as u8).flat_map(move |y| (0..width as u8).map(move |x| Square { x, y }))
}

pub(crate) fn area(board: &Board) -> usize {
    board.width() * board.height()
}

/// The board with ice added at the right and the bottom, which leaves its answer as it was.
/// `None` if that size is smaller than the board's, or outside the judge's limits.
///
/// ```
/// let board = curling_check::padded(&"23".parse()?, 3, 2).unwrap();
/// assert_eq!(board.to_string(), "230/000");
/// # Ok::<(), curling_core::ParseError>(())
/// ```
pub fn padded(board: &Board, width: usize, height: usize) -> Option<Board> {
    let grows = width >= board.width() && height >= board.height();
    Grid::of(board)
        .resized(width, height)
        .board()
        .filter(|_| grows)
}
