//! What a search is asked, and what it answers.

use crate::Direction;

/// The most throws that a route may have.
///
/// ```
/// use curling_core::Limit;
///
/// assert_eq!(Limit::default(), Limit::Throws(10));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Limit {
    /// At most this many.
    Throws(u32),
    /// Any number.
    None,
}

impl Limit {
    /// The number of throws, but no more than `most`.
    pub(crate) fn at_most(self, most: u16) -> u16 {
        match self {
            Self::Throws(throws) => throws.min(most.into()) as u16,
            Self::None => most,
        }
    }
}

impl Default for Limit {
    /// Ten throws, as on the judges.
    fn default() -> Self {
        Self::Throws(10)
    }
}

/// What a search has proved.
///
/// ```
/// use curling_core::{Limit, Verdict, solve};
///
/// assert_eq!(solve(&"2013".parse()?, Limit::Throws(1)), Verdict::NoneWithinLimit);
/// assert_eq!(solve(&"213".parse()?, Limit::None), Verdict::Impossible);
/// # Ok::<(), curling_core::ParseError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// The board can be won.
    Solved {
        /// A winning route. No other has fewer throws.
        route: Vec<Direction>,
    },
    /// No route is within the limit. There may or may not be a longer one.
    NoneWithinLimit,
    /// There is no route, whatever the limit.
    Impossible,
    /// The search has more to do.
    Unfinished {
        /// No route has fewer throws than this.
        at_least: u32,
    },
}
