//! A fact that sets the wrong boards apart, for when no known mistake gives all the answers.
//!
//! A student who is sent to the wrong line is worse off than one who is told nothing. So a clue
//! needs strong evidence, and there is no second best.

mod facts;
mod words;

use serde::Serialize;

use crate::Miss;
pub use facts::Fact;
pub(crate) use facts::Survey;

/// The boards that have the fact and were got right must be this many times fewer than the wrong
/// boards, and than the right boards in all.
const RARITY: usize = 3;

/// A fact that is true of every wrong board, and of few right ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Clue {
    /// What is true of them.
    pub fact: Fact,
    /// How many of the right boards it is true of as well.
    pub right_with: usize,
    /// How many right boards there are.
    pub right: usize,
}

/// The facts of a board, and how the program got it wrong, if it did.
pub(crate) struct Observation {
    pub facts: Vec<Fact>,
    pub miss: Option<Miss>,
}

impl Clue {
    pub(crate) fn find(observations: &[Observation]) -> Option<Self> {
        let (wrong, right): (Vec<&Observation>, Vec<_>) =
            observations.iter().partition(|one| one.miss.is_some());
        let explains_all = |fact: &&Fact| {
            (wrong.iter()).all(|one| one.facts.contains(fact) && one.miss == Some(fact.explains()))
        };
        let count = |&fact: &Fact| Self {
            fact,
            right_with: right.iter().filter(|one| one.facts.contains(&fact)).count(),
            right: right.len(),
        };
        let candidates =
            Vec::from_iter(wrong.first()?.facts.iter().filter(explains_all).map(count));
        let best = *candidates.iter().min_by_key(|clue| clue.right_with)?;
        let is_rare = best.right_with * RARITY < wrong.len().min(right.len());
        let has_rival = (candidates.iter()).any(|other| {
            other.right_with == best.right_with && other.fact.advice() != best.fact.advice()
        });
        (is_rare && !has_rival).then_some(best)
    }
}
