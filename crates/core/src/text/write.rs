//! Writing boards as judge text or in the one-line form.

use super::*;

/// A way to write boards. Reading gives the same boards back from each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Form {
    /// `width height` and the rows of each board, then `0 0` and a line end.
    Judge,
    /// A line for each board, its rows joined by `/`. No line end follows the last.
    Line,
}

/// Writes boards as text.
pub fn format(boards: &[Board], form: Form) -> String {
    let header = |board: &Board| alloc::format!("{} {}\n", board.width, board.height);
    let judge = |board| header(board) + &rows(board, " ", "\n") + "\n";
    match form {
        Form::Judge => String::from_iter(boards.iter().map(judge)) + "0 0\n",
        Form::Line => Vec::from_iter(boards.iter().map(Board::to_string)).join("\n"),
    }
}

/// Writes the one-line form, such as `20001/00000/00030`.
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&rows(self, "", "/"))
    }
}

fn rows(board: &Board, between_cells: &str, between_rows: &str) -> String {
    let digit = |(_, cell)| ["0", "1", "2", "3"][cell as usize];
    let digits = Vec::from_iter(board.cells().map(digit));
    let row = |digits: &[&str]| digits.join(between_cells);
    Vec::from_iter(digits.chunks(board.width()).map(row)).join(between_rows)
}
