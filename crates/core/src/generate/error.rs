//! Requests that the generator cannot meet.

use std::fmt;

/// Why no board was made.
///
/// ```
/// use curling_core::{GenerateError, Generator};
///
/// assert_eq!(Generator::new(65, 8, 7, 1).err(), Some(GenerateError::Size));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum GenerateError {
    /// A side is 0 or longer than [`Board::MAX_SIDE`](crate::Board::MAX_SIDE), or there is only one square.
    Size,
    /// The throws are 0, or more than a board of that size has room for.
    Throws,
    /// The board is too narrow for a route of that length to keep turning.
    Narrow,
    /// The generator gave up. Such a board may still exist.
    NotFound,
}

impl GenerateError {
    /// The cause in English, as [`Display`](fmt::Display) writes it.
    pub fn message(&self) -> &'static str {
        match self {
            Self::Size => "width and height must be from 1 to 64, with at least two squares",
            Self::Throws => "throws must be at least 1, and fewer than the board has squares",
            Self::Narrow => {
                "the board is too narrow for a route that turns: ask for fewer throws or a larger board"
            }
            Self::NotFound => {
                "found no such board: ask for fewer throws or a larger board, or try another seed"
            }
        }
    }
}

impl fmt::Display for GenerateError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.message())
    }
}

impl std::error::Error for GenerateError {}
