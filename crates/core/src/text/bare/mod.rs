//! A text whose boards have no header: arrays, grids, pictures and one-line boards, among prose.

mod arrays;
mod grid;
mod prose;

pub use arrays::Arrays;
pub use prose::{may_be_one_line_board, one_line_boards};

use super::cells::is_blank;
use super::clean::Line;
use super::error::{ParseError, Result, TextFault};
use super::judge::header;
use super::reader::Found;
use super::rows::Row;
use grid::Grid;
use prose::{ambiguous, check_neighbour, check_prose, is_prose};

#[derive(Default)]
pub struct Bare {
    arrays: Arrays,
    grid: Grid,
    /// The nearest line above, if that was prose.
    prose_above: Option<Line>,
    /// A number or a date can spell a board, as `230` and `21/03` do. It is believed in a list of
    /// one-line boards. In a text that also has a grid or an array, it gets this error.
    doubt: Option<ParseError>,
    has_grid: bool,
}

impl Bare {
    pub fn read(&mut self, line: &Line, boards: &mut Vec<Found>) -> Result {
        let mut from_arrays = Vec::new();
        let line = self.arrays.take_out(line, &mut from_arrays)?;
        if is_blank(line.text()) {
            self.grid.add_blank(line.text());
        } else if is_prose(line.text()) {
            self.read_prose(line, boards)?;
        } else {
            self.read_row(&line, boards)?;
        }
        self.has_grid |= !from_arrays.is_empty();
        from_arrays
            .into_iter()
            .try_for_each(|found| self.add(found, boards))
    }

    pub fn finish(&mut self, boards: &mut Vec<Found>) -> Result {
        self.arrays.finish()?;
        let grid = std::mem::take(&mut self.grid);
        self.add_grid(grid, boards)
    }

    fn read_row(&mut self, line: &Line, boards: &mut Vec<Found>) -> Result {
        let text = line.text();
        if header(text).is_some() && !self.grid.is_below_row() {
            return Err(TextFault::UnexpectedHeader.at(line.place_of(text.trim_start())));
        }
        let row = Row::parse(line, text)?;
        if let Some(prose) = self.prose_above.take() {
            check_neighbour(&prose, row.width())?;
        }
        let ended = self.grid.add_row(row)?;
        ended.map_or(Ok(()), |grid| self.add_grid(grid, boards))
    }

    fn read_prose(&mut self, line: Line, boards: &mut Vec<Found>) -> Result {
        let grid = std::mem::take(&mut self.grid);
        if let Some(row) = grid.rows.last() {
            check_neighbour(&line, row.width())?;
        }
        self.add_grid(grid, boards)?;
        for (word, found) in one_line_boards(&line) {
            let found = found?;
            let may_be_date = found.board.width() <= 2 && found.board.height() <= 3;
            if may_be_date && word != line.text().trim() {
                self.doubt
                    .get_or_insert_with(|| ambiguous(word, found.place));
            }
            self.add(found, boards)?;
        }
        check_prose(&line)?;
        self.prose_above = Some(line);
        Ok(())
    }

    fn add_grid(&mut self, grid: Grid, boards: &mut Vec<Found>) -> Result {
        match &grid.rows[..] {
            [] => return Ok(()),
            [number] if number.is_touching && !number.is_picture => {
                self.doubt
                    .get_or_insert_with(|| ambiguous(&number.quote, number.place()));
            }
            _ => self.has_grid = true,
        }
        self.add(grid.board()?, boards)
    }

    fn add(&self, found: Found, boards: &mut Vec<Found>) -> Result {
        match &self.doubt {
            Some(error) if self.has_grid => return Err(error.clone()),
            _ => boards.push(found),
        }
        Ok(())
    }
}
