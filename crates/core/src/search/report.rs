//! A verdict as JavaScript and the command's `--json` get it.

use crate::{Direction, Verdict};

/// What a search proved. `solved` is the shortest route, and `impossible` holds for any limit.
/// The route of an `unfinished` search wins, but is not proven shortest.
#[doc(hidden)]
#[derive(Debug)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "serde", serde(tag = "status", rename_all = "kebab-case"))]
#[cfg_attr(
    feature = "typescript",
    derive(tsify::Tsify),
    tsify(rename = "Verdict")
)]
pub enum Report {
    Solved {
        throws: usize,
        route: Vec<Direction>,
    },
    NoneWithinLimit,
    Impossible,
    Unfinished {
        #[cfg_attr(feature = "serde", serde(rename = "atLeast"))]
        at_least: u32,
        #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
        route: Option<Vec<Direction>>,
    },
}

impl Report {
    pub fn new(verdict: &Verdict, best_route: Option<&[Direction]>) -> Self {
        match verdict {
            Verdict::Solved { route } => Self::Solved {
                throws: route.len(),
                route: route.clone(),
            },
            Verdict::NoneWithinLimit => Self::NoneWithinLimit,
            Verdict::Impossible => Self::Impossible,
            Verdict::Unfinished { at_least } => Self::Unfinished {
                at_least: *at_least,
                route: best_route.map(<[Direction]>::to_vec),
            },
        }
    }
}
