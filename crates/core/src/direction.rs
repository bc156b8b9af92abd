//! The four ways to throw, and their names.

use std::fmt;
use std::str::FromStr;

/// A way to throw the stone. It prints as its letter, and parses from its letter or its name.
///
/// ```
/// use curling_core::Direction;
///
/// assert_eq!(Direction::Up.to_string(), "U");
/// assert_eq!("left".parse(), Ok(Direction::Left));
///
/// let route: Result<Vec<_>, _> = "RD".chars().map(Direction::try_from).collect();
/// assert_eq!(route, Ok(vec![Direction::Right, Direction::Down]));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "lowercase"))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub enum Direction {
    /// Towards row 0.
    Up,
    /// Away from row 0.
    Down,
    /// Towards column 0.
    Left,
    /// Away from column 0.
    Right,
}

impl Direction {
    /// All four directions.
    pub const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

    /// The letter that stands for it in a route.
    pub fn letter(self) -> char {
        ['U', 'D', 'L', 'R'][self as usize]
    }

    /// The direction's name in JSON and JavaScript, such as `"up"`.
    pub fn name(self) -> &'static str {
        ["up", "down", "left", "right"][self as usize]
    }

    #[inline(always)]
    pub(crate) fn is_horizontal(self) -> bool {
        matches!(self, Self::Left | Self::Right)
    }

    pub(crate) fn opposite(self) -> Self {
        Self::ALL[self as usize ^ 1]
    }
}

impl fmt::Display for Direction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.letter().fmt(f)
    }
}

/// Reads `U`, `D`, `L` or `R`, in either case.
impl TryFrom<char> for Direction {
    type Error = ParseDirectionError;

    fn try_from(letter: char) -> Result<Self, Self::Error> {
        letter.encode_utf8(&mut [0; 4]).parse()
    }
}

/// Reads a letter such as `U` or a name such as `up`, in either case.
impl FromStr for Direction {
    type Err = ParseDirectionError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let is_named = |way: &Self| {
            text.eq_ignore_ascii_case(way.name()) || text.eq_ignore_ascii_case(&way.name()[..1])
        };
        let found = Self::ALL.into_iter().find(is_named);
        found.ok_or_else(|| ParseDirectionError(text.to_owned()))
    }
}

/// A text that is not a direction.
///
/// ```
/// let error = "north".parse::<curling_core::Direction>().unwrap_err();
/// assert_eq!(error.to_string(), r#"a direction must be U, D, L or R, not "north""#);
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ParseDirectionError(String);

impl fmt::Display for ParseDirectionError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "a direction must be U, D, L or R, not {:?}", self.0)
    }
}

impl std::error::Error for ParseDirectionError {}
