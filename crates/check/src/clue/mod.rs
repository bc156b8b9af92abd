//! A fact that sets the wrong boards apart, for when no known mistake gives all the answers.
//!
//! A student who is sent to the wrong line is worse off than one who is told nothing. So a clue
//! needs strong evidence, and there is no second best.

mod facts;
mod shortcut;
mod words;

use serde::Serialize;

use crate::Miss;
pub use facts::Fact;
pub(crate) use facts::Survey;

/// A clue is true of fewer than one in so many of the right boards.
const RARITY: usize = 10;
/// A clue makes the wrong boards this many times as likely as any other explanation does.
const ODDS: f64 = 100.0;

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
        // With no rival, it must still beat chance, which is like a fact that every board has.
        let rival_with = (candidates.iter())
            .filter(|other| other.fact.advice() != best.fact.advice())
            .map(|rival| rival.right_with)
            .min()
            .unwrap_or(right.len());
        let is_rare = best.right_with * RARITY < right.len();
        (is_rare && odds(wrong.len(), best.right_with, rival_with) >= ODDS).then_some(best)
    }
}

/// How many times as likely it is to draw exactly the wrong boards from a heap that also has `few`
/// right ones, as from a heap that also has `many`.
fn odds(wrong: usize, few: usize, many: usize) -> f64 {
    let ratio = |drawn| (many + drawn) as f64 / (few + drawn) as f64;
    (1..=wrong).map(ratio).product()
}

#[cfg(test)]
mod tests {
    use super::*;

    const FACTS: [Fact; 2] = [Fact::CrossesBroken, Fact::MovesOneSquare];

    /// The wrong boards have both facts. `with` tells how many of 90 right boards have each.
    fn clue(wrong: usize, with: [usize; 2]) -> Option<Fact> {
        let wrong = (0..wrong).map(|_| Observation {
            facts: FACTS.to_vec(),
            miss: Some(Miss::TooLarge),
        });
        let right = (0..90).map(|index| Observation {
            facts: Vec::from_iter((0..2).filter(|&n| index < with[n]).map(|n| FACTS[n])),
            miss: None,
        });
        Clue::find(&Vec::from_iter(wrong.chain(right))).map(|clue| clue.fact)
    }

    #[test]
    fn a_clue_must_be_rare_among_the_right_boards() {
        assert_eq!(clue(10, [8, 90]), Some(FACTS[0]));
        assert_eq!(clue(10, [9, 90]), None);
    }

    #[test]
    fn a_close_rival_is_beaten_only_with_many_wrong_boards() {
        assert_eq!(clue(3, [3, 0]), None);
        assert_eq!(clue(10, [3, 0]), Some(FACTS[1]));
        assert_eq!(clue(50, [0, 0]), None);
    }
}
