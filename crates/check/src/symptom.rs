//! What is plain from the answers alone, with no look at the boards.

use std::fmt;

use serde::Serialize;

use crate::run::is_throws;
use crate::{Difference, Miss};

/// Fewer wrong answers than this show only whether they are too large or too small.
const LEAST_FOR_A_RULE: usize = 3;

/// How a program's answers are wrong. -1 counts as more than any number of throws.
///
/// The numbers may be too large for JavaScript, which takes them from the best example instead.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "kind", content = "value", rename_all = "camelCase")]
pub enum Symptom {
    /// Every answer is this one.
    Always(#[serde(skip)] i64),
    /// No answer is a number from 1 to 10.
    NeverThrows,
    /// Every wrong answer is this one, where it should be -1.
    ForNoRoute(#[serde(skip)] i64),
    /// Every wrong answer is one too many.
    OneTooMany,
    /// Every wrong answer is one too few.
    OneTooFew,
    /// Some answer is this one, which is right for no board.
    Prints(#[serde(skip)] i64),
    /// Every wrong answer is -1.
    NoRoute,
    /// Every wrong answer is too large.
    TooLarge,
    /// Every wrong answer is too small.
    TooSmall,
}

impl Symptom {
    /// The most exact one that is true of these answers, of which `wrong` are the wrong ones.
    pub(crate) fn of(answers: &[i64], wrong: &[Difference]) -> Option<Self> {
        let first = wrong.first()?.got;
        let mut rules = Vec::new();
        if answers.iter().all(|&answer| answer == first) {
            rules.push(Self::Always(first));
        }
        if !answers.iter().any(|&answer| is_throws(answer)) {
            rules.push(Self::NeverThrows);
        }
        rules.extend([Self::ForNoRoute(first), Self::OneTooMany, Self::OneTooFew]);
        rules.push(Self::NoRoute);

        let fits_all = |symptom: &Self| wrong.iter().all(|one| symptom.shows_in(one));
        let impossible = wrong.iter().find(|one| one.miss() == Miss::Impossible);
        (rules.into_iter().find(fits_all))
            .filter(|_| wrong.len() >= LEAST_FOR_A_RULE)
            .or(impossible.map(|one| Self::Prints(one.got)))
            .or([Self::TooLarge, Self::TooSmall].into_iter().find(fits_all))
    }

    /// Whether this wrong answer is an example of it.
    pub(crate) fn shows_in(self, wrong: &Difference) -> bool {
        let (got, expected) = (wrong.got, wrong.expected());
        match self {
            Self::Always(printed) | Self::Prints(printed) => got == printed,
            Self::NeverThrows => !is_throws(got),
            Self::ForNoRoute(printed) => expected == -1 && got == printed,
            Self::OneTooMany => got == expected + 1,
            Self::OneTooFew => got == expected - 1,
            Self::NoRoute => got == -1,
            Self::TooLarge => wrong.miss() == Miss::TooLarge,
            Self::TooSmall => wrong.miss() == Miss::TooSmall,
        }
    }
}

impl fmt::Display for Symptom {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::Always(-1) => "It never prints a number of throws, only -1.".into(),
            Self::Always(got) => format!("It prints {got} for every board."),
            Self::NeverThrows => "It never prints a number of throws from 1 to 10.".into(),
            Self::ForNoRoute(got) => format!("Every wrong answer is {got}, where it should be -1."),
            Self::OneTooMany => "Every wrong answer is one too many.".into(),
            Self::OneTooFew => "Every wrong answer is one too few.".into(),
            Self::Prints(got) => format!("It prints {got}, but an answer is -1 or from 1 to 10."),
            Self::NoRoute => "Every wrong answer is -1, where there is a route.".into(),
            Self::TooLarge => {
                "Every wrong answer is too large, or -1 where there is a route.".into()
            }
            Self::TooSmall => {
                "Every wrong answer is too small, or a number of throws where it should be -1."
                    .into()
            }
        })
    }
}
