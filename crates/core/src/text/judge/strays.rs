//! What judge text must not skip between its boards, because it may be a board or a part of one.

use super::header::{number, spaced_items};
use crate::text::bare::{Arrays, one_line_boards};
use crate::text::cells::{has_word, is_blank};
use crate::text::clean::Line;
use crate::text::rows::Row;

/// Fewer digits than this are more likely an answer than a row.
const NARROWEST_GRID: usize = 3;

#[derive(Default)]
pub struct Strays {
    arrays: Arrays,
    /// The width of the board, or of the touching digits, on the line above.
    width_above: Option<usize>,
    /// How far a column of line numbers has counted.
    line_number: usize,
}

impl Strays {
    pub fn below(board_width: usize) -> Self {
        Self {
            width_above: Some(board_width),
            ..Self::default()
        }
    }

    /// Looks at the next line between boards.
    pub fn is_stray(&mut self, line: &Line) -> bool {
        self.ends_array_of_board(line)
            || one_line_boards(line).any(|(_, board)| board.is_ok())
            || self.is_row(line)
            || is_mistyped_row(line.text())
    }

    /// Any other array is code, such as a table of directions.
    fn ends_array_of_board(&mut self, line: &Line) -> bool {
        let mut boards = Vec::new();
        if self.arrays.take_out(line, &mut boards).is_err() {
            self.arrays = Arrays::default();
        }
        !boards.is_empty()
    }

    fn is_row(&mut self, line: &Line) -> bool {
        let text = line.text().trim();
        if is_blank(text) {
            return false;
        }
        let width_above = self.width_above.take();
        if self.is_line_number(text) {
            return false;
        }
        let Some(row) = Row::parse(line, text)
            .ok()
            .or_else(|| row_after_label(line))
        else {
            return false;
        };
        let is_wide = row.width() >= NARROWEST_GRID;
        if row.is_picture {
            // Without a start or a goal, it is an ellipsis or a rule.
            row.width() > 1 && row.has_start_or_goal()
        } else if row.is_touching || row.width() == 1 {
            // Alone, it is a number. With another like it, it is a grid.
            self.width_above = is_wide.then_some(row.width());
            width_above == Some(row.width())
        } else {
            // `0, 1,` is from a table of directions.
            is_wide || row.has_start_or_goal() || width_above == Some(row.width())
        }
    }

    /// Whether it goes on with a column that has counted from 1.
    fn is_line_number(&mut self, text: &str) -> bool {
        self.line_number = match number(text) {
            Some(next) if next == 1 || next == self.line_number + 1 => next,
            _ => 0,
        };
        self.line_number > 1
    }
}

/// The touching cells that a line ends with, as in `Mine: 100`.
fn row_after_label(line: &Line) -> Option<Row> {
    let last = line.text().trim().rsplit([' ', ':']).next()?;
    let row = Row::touching(line, last).ok()?;
    (row.width() >= NARROWEST_GRID).then_some(row)
}

/// Whether most of a line's items are the digits of cells. Beside words, it takes more of them.
fn is_mistyped_row(text: &str) -> bool {
    let items: Vec<&str> = spaced_items(text).filter(|item| !is_blank(item)).collect();
    let is_cells = |item: &str| item.chars().all(|digit| ('0'..='3').contains(&digit));
    let cells = items.iter().filter(|item| is_cells(item)).count();
    let fewest_items = if has_word(text) { 6 } else { 3 };
    // With a -1, these are answers or directions.
    items.len() >= fewest_items && 2 * cells > items.len() && !items.contains(&"-1")
}
