//! Finds the smallest board that a program gets wrong, and the likely mistake.
//!
//! This crate serves the `curling check` command and the check page. It runs no program and has no
//! clock: callers bring the answers, and decide how much work to do at a time.
//!
//! ```
//! use curling_check::{Finding, Mistake, Review, Run, right_answer, test_file};
//!
//! // A program that gives up after nine throws.
//! let boards = test_file(1);
//! let answers = boards.iter().map(right_answer).map(|n| if n == 10 { -1 } else { n }).collect();
//! let review = Review::of(vec![Run { boards, answers }]);
//! assert_eq!(review.differences()[0].expected(), 10);
//! assert_eq!(review.finding(), Finding::Named(Mistake::Limit9));
//! ```
#![warn(missing_docs)]

mod belief;
mod clue;
mod file;
mod grid;
mod lineup;
mod mistake;
mod model;
mod output;
mod paste;
mod random;
mod review;
mod run;
mod shrink;
mod symptom;
mod truth;
mod variants;

pub use belief::{Belief, Flaw, FlawKind, Slide};
pub use clue::{Clue, Fact};
pub use file::{KnownFile, SPEED_BOARDS, endless_board, speed_board, speed_file, test_file};
pub use grid::padded;
pub use mistake::Mistake;
pub use output::{OutputError, read_output};
pub use paste::{Paste, Problem, Quote, read_paste};
pub use random::{Level, RandomFiles};
pub use review::{Finding, Review};
pub use run::{Difference, Miss, Run, differences, right_answer};
pub use shrink::shrink;
pub use symptom::Symptom;
pub use truth::{NoWin, Position, Truth};

/// The judge's limit on throws.
const LIMIT: u16 = 10;
/// The most boards in one of the judge's files.
const MOST_BOARDS: usize = 100;
/// The judge's widths.
const WIDTHS: std::ops::RangeInclusive<usize> = 2..=20;
/// The judge's heights.
const HEIGHTS: std::ops::RangeInclusive<usize> = 1..=20;

fn as_text<S: serde::Serializer>(value: &impl std::fmt::Display, to: S) -> Result<S::Ok, S::Error> {
    to.collect_str(value)
}
