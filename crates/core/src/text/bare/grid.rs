//! A grid or a picture: a row to a line.

use std::mem;

use crate::text::cells::items;
use crate::text::error::{Result, TextFault};
use crate::text::reader::Found;
use crate::text::rows::{Row, board_of};
use crate::{Board, Cell};

#[derive(Default)]
pub struct Grid {
    pub rows: Vec<Row>,
    /// For each run of blank lines, the number of rows above it.
    gaps: Vec<usize>,
    /// A row of blank cells, such as `,,,`, stands in it or beside it.
    has_blank_row: bool,
}

impl Grid {
    /// Whether the last line was a row.
    pub fn is_below_row(&self) -> bool {
        !self.rows.is_empty() && self.gaps.last() != Some(&self.rows.len())
    }

    pub fn add_blank(&mut self, text: &str) {
        self.has_blank_row |= items(text).next().is_none() && text.contains([',', ';', '|', '\t']);
        if self.is_below_row() {
            self.gaps.push(self.rows.len());
        }
    }

    /// Gives the grid above, if this row shows that another has begun.
    pub fn add_row(&mut self, row: Row) -> Result<Option<Self>> {
        let above = self.end_shown_by(&row).map(|end| {
            let rows = self.rows.split_off(end);
            mem::replace(
                self,
                Self {
                    rows,
                    ..Self::default()
                },
            )
        });
        self.rows.push(row);
        // That leaves room for the next grid's first rows.
        if self.rows.len() > 2 * Board::MAX_SIDE {
            return Err(TextFault::BadSize.at(self.rows[0].place()));
        }
        Ok(above)
    }

    pub fn board(&self) -> Result<Found> {
        let place = self.rows[0].place();
        // Whoever wrote no ice may have left it blank.
        if !self.has(Cell::Ice) && self.has_blanks() {
            return Err(TextFault::EmptyCell.at(place));
        }
        board_of(&self.rows, place)
    }

    /// A second start or goal shows that the grid ended at its blank line, if it has just one.
    fn end_shown_by(&self, row: &Row) -> Option<usize> {
        let is_second = row.has_start_or_goal() && self.has(Cell::Stone) && self.has(Cell::Goal);
        match (&self.gaps[..], &self.rows[..]) {
            (&[gap], _) if is_second => Some(gap),
            (_, [above]) if above.is_one_line_board() && row.is_one_line_board() => Some(1),
            _ => None,
        }
    }

    fn has(&self, cell: Cell) -> bool {
        self.rows.iter().any(|row| row.count(cell) > 0)
    }

    /// The spaces of a picture count, too. Cells that touch have no room for a blank.
    fn has_blanks(&self) -> bool {
        let has_inner_gap = self.gaps.first().is_some_and(|&gap| gap < self.rows.len());
        let is_beside_blank =
            |row: &Row| row.margins != (0, 0) || row.is_picture && row.width() > 1;
        let mut parted = self.rows.iter().filter(|row| !row.is_touching);
        parted.any(|row| self.has_blank_row || has_inner_gap || is_beside_blank(row))
    }
}
