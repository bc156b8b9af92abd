//! Finds the smallest board that a program gets wrong, and the likely mistake.
//!
//! This crate serves the `curling check` command and the check page. It runs no program and has no
//! clock: callers bring the answers, and decide how much work to do at a time.
//!
//! ```
//! use curling_check::{Mistake, Review, Run, read_output};
//!
//! let boards = vec!["20/03".parse()?];
//! let answers = read_output("2\n", boards.len()).unwrap();
//! let review = Review::of(vec![Run { boards, answers }]);
//! assert_eq!(review.differences()[0].expected(), -1);
//! assert!(review.mistakes().contains(&Mistake::EdgeStops));
//! # Ok::<(), curling_core::ParseError>(())
//! ```
#![warn(missing_docs)]

mod belief;
mod craft;
mod grid;
mod mistake;
mod model;
mod output;
mod random;
mod review;
mod shrink;
mod variants;

pub use belief::{Belief, Slide};
pub use craft::{Crafter, crafted_file};
pub use grid::padded;
pub use mistake::Mistake;
pub use model::needs_the_limit;
pub use output::{OutputError, read_output};
pub use random::{Level, RandomFiles};
pub use review::{Difference, Review, Run, differences};
pub use shrink::shrink;

/// The judge's limit on throws.
const LIMIT: u16 = 10;
/// The most boards in one of the judge's files.
const MOST_BOARDS: usize = 100;
/// The judge's widths.
const WIDTHS: std::ops::RangeInclusive<usize> = 2..=20;
/// The judge's heights.
const HEIGHTS: std::ops::RangeInclusive<usize> = 1..=20;
