//! Writing boards as judge text or in the one-line form.

use alloc::string::String;
use core::fmt;

use crate::{Board, Square};

/// A way to write boards. Reading gives the same boards back from each.
///
/// ```
/// use curling_core::{Form, format};
///
/// let boards = ["20/13".parse()?];
/// assert_eq!(format(&boards, Form::Judge), "2 2\n2 0\n1 3\n0 0\n");
/// assert_eq!(format(&boards, Form::Line), "20/13");
/// # Ok::<(), curling_core::ParseError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Form {
    /// `width height` and the rows of each board, then `0 0` and a line end.
    Judge,
    /// A line for each board, its rows joined by `/`. No line end follows the last.
    Line,
}

/// Writes boards as text.
///
/// ```
/// use curling_core::{Form, format, parse};
///
/// let boards = parse(b"2 1\n3 2\n3 1\n2 0 3\n0 0\n")?;
/// assert_eq!(format(&boards, Form::Line), "32\n203");
/// # Ok::<(), curling_core::ParseError>(())
/// ```
pub fn format(boards: &[Board], form: Form) -> String {
    let mut text = String::new();
    for board in boards {
        if form == Form::Judge {
            push_number(&mut text, board.width(), 1);
            push_char(&mut text, ' ');
            push_number(&mut text, board.height(), 1);
            push_char(&mut text, '\n');
            push_rows(&mut text, board, " ", "\n");
        } else {
            push_rows(&mut text, board, "", "/");
        }
        push_char(&mut text, '\n');
    }
    match form {
        Form::Judge => text.push_str("0 0\n"),
        Form::Line => _ = text.pop(),
    }
    text
}

/// Writes the one-line form, such as `20001/00000/00030`.
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&format(core::slice::from_ref(self), Form::Line))
    }
}

fn push_rows(text: &mut String, board: &Board, between_cells: &str, between_rows: &str) {
    for y in 0..board.height {
        for x in 0..board.width {
            match (x, y) {
                (0, 0) => {}
                (0, _) => text.push_str(between_rows),
                _ => text.push_str(between_cells),
            }
            let value = board.cell(Square { x, y }).map_or(0, |cell| cell as usize);
            push_number(text, value, 1);
        }
    }
}

/// Appends a number with at least so many digits. `std::fmt` would weigh on the widget.
pub(super) fn push_number(text: &mut String, number: usize, digits: usize) {
    if number > 9 || digits > 1 {
        push_number(text, number / 10, digits.saturating_sub(1));
    }
    push_char(text, char::from(b'0' + (number % 10) as u8));
}

/// One copy of `String::push`, for the same reason.
#[inline(never)]
pub(super) fn push_char(text: &mut String, character: char) {
    text.push(character);
}
