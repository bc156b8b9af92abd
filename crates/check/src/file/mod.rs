//! The files that a program is tried on. All are within the judge's limits.

mod probes;
mod speed;
mod test_file;

use curling_core::Board;
use serde::Serialize;

pub use speed::{SPEED_BOARDS, speed_board, speed_file};
pub use test_file::test_file;

/// The answers to the problem statement's sample.
const SAMPLE: [i64; 6] = [1, 4, -1, 4, 10, -1];

/// An input whose right answers are known, whatever its seed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum KnownFile {
    /// The problem statement's sample.
    Sample,
    /// A test file.
    Tests,
    /// A speed file.
    Speed,
}

impl KnownFile {
    /// The file that has exactly these answers, if any.
    pub(crate) fn with_answers(answers: &[i64]) -> Option<Self> {
        if answers == SAMPLE {
            Some(Self::Sample)
        } else if speed::has_answers(answers) {
            Some(Self::Speed)
        } else {
            test_file::has_answers(answers).then_some(Self::Tests)
        }
    }
}

/// A small board with no route. A search that ends after ten throws is done with it at once, and
/// one that does not would take years.
pub fn endless_board() -> Board {
    probes::board(probes::ENDLESS)
}
