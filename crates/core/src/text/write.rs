//! Writing boards as judge text or in the one-line form.

use std::fmt;

use crate::Board;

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
    match form {
        Form::Judge => boards.iter().map(judge_text).collect::<String>() + "0 0\n",
        Form::Line => Vec::from_iter(boards.iter().map(Board::to_string)).join("\n"),
    }
}

fn judge_text(board: &Board) -> String {
    let mut text = format!("{} {}\n", board.width, board.height);
    for (square, cell) in board.cells() {
        let ends_row = square.x + 1 == board.width;
        text.push(char::from(b'0' + cell as u8));
        text.push(if ends_row { '\n' } else { ' ' });
    }
    text
}

/// Writes the one-line form, such as `20001/00000/00030`.
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // Every board that goes to JavaScript comes this way, so it is quicker than using `cells`.
        let stride = self.width() + 1;
        let mut line = vec![b'/'; stride * self.height() - 1];
        for (row, blocks) in line.chunks_mut(stride).zip(&self.rows) {
            for (x, digit) in row[..self.width()].iter_mut().enumerate() {
                *digit = b'0' + (blocks >> x & 1) as u8;
            }
        }
        for (square, digit) in [(self.stone, b'2'), (self.goal, b'3')] {
            line[usize::from(square.y) * stride + usize::from(square.x)] = digit;
        }
        f.write_str(str::from_utf8(&line).map_err(|_| fmt::Error)?)
    }
}
