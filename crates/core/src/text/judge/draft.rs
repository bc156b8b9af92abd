//! A header, and the rows that have come for it.

use crate::text::cells::is_blank;
use crate::text::clean::Line;
use crate::text::error::{Result, TextFault};
use crate::text::lines::Place;
use crate::text::reader::Found;
use crate::text::rows::{Row, board_of, read_cell};

pub struct Draft {
    pub width: usize,
    height: usize,
    place: Place,
    rows: Vec<Row>,
}

impl Draft {
    pub fn new(width: usize, height: usize, place: Place) -> Self {
        Self {
            width,
            height,
            place,
            rows: Vec::new(),
        }
    }

    pub fn read_row(&mut self, line: &Line) -> Result {
        if is_blank(line.text()) {
            return Ok(());
        }
        let row = Row::parse(line, line.text());
        match (&row, self.rows.first()) {
            // Rows as long as the height are let in, to see whether the header is swapped.
            (Ok(row), None) if row.width() == self.height => {}
            (Ok(row), Some(first)) if row.width() == first.width() => {}
            (_, Some(first)) if self.is_swapped() => {
                return Err(first.misfit(self.width, self.place));
            }
            (Ok(row), _) if row.width() != self.width => {
                return Err(row.misfit(self.width, self.place));
            }
            _ => {}
        }
        self.rows.push(row?);
        Ok(())
    }

    /// Adds one cell of reflowed text.
    pub fn read_cell(&mut self, line: &Line, item: &str) -> Result {
        let cell = read_cell(line, item, false)?;
        match self.rows.last_mut() {
            Some(row) if row.width() < self.width => row.cells.push(cell),
            _ => self.rows.push(Row {
                cells: vec![cell],
                ..Row::default()
            }),
        }
        Ok(())
    }

    pub fn is_full(&self) -> bool {
        self.rows.iter().map(Row::width).sum::<usize>() == self.width * self.height
    }

    pub fn board(&self) -> Result<Found> {
        let Self {
            width,
            height,
            place,
            ..
        } = *self;
        let rows = self.rows.iter().filter(|row| row.width() == width).count();
        match (self.is_full(), self.is_swapped()) {
            (true, false) => board_of(&self.rows, place),
            (true, true) => Err(TextFault::SwappedHeader { width, height }.at(place)),
            (false, _) => Err(TextFault::MissingRows { rows, height }.at(place)),
        }
    }

    fn is_swapped(&self) -> bool {
        self.rows
            .first()
            .is_some_and(|first| first.width() != self.width)
    }
}
