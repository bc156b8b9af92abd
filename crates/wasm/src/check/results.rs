//! The plain objects that the check page gets.

use std::fmt::Debug;

use curling_check as check;
use serde::Serialize;
use tsify::Tsify;

use super::send::{Direction, Square};

/// A known mistake, in English.
#[derive(Serialize, Tsify)]
pub struct Mistake {
    code: &'static str,
    name: &'static str,
    explanation: &'static str,
}

impl From<check::Mistake> for Mistake {
    fn from(mistake: check::Mistake) -> Self {
        Self {
            code: mistake.code(),
            name: mistake.name(),
            explanation: mistake.explanation(),
        }
    }
}

/// A variant of one of the check crate's enums: `Touches(Left)` has the name `Touches` and the
/// value `Left`. The page looks its words up by the name.
#[derive(Serialize, Tsify)]
pub struct Variant {
    name: String,
    value: String,
}

fn variant(variant: impl Debug) -> Variant {
    let text = format!("{variant:?}");
    let (name, value) = text.split_once('(').unwrap_or((&text, ""));
    Variant {
        name: name.to_owned(),
        value: value.trim_end_matches(')').to_owned(),
    }
}

/// What a paste holds. The names are those of `curling_check::Cause` and `Extra`.
#[derive(Serialize, Tsify)]
pub struct Paste {
    answers: usize,
    skipped: Vec<String>,
    /// Why it cannot be graded.
    cause: Option<String>,
    line: usize,
    text: String,
}

impl From<&check::Paste> for Paste {
    fn from(paste: &check::Paste) -> Self {
        let problem = paste.problem.as_ref();
        Self {
            answers: paste.answers.len(),
            skipped: paste
                .skipped
                .iter()
                .map(|extra| variant(extra).name)
                .collect(),
            cause: problem.map(|problem| variant(problem.cause).name),
            line: problem.map_or(0, |problem| problem.line),
            text: problem.map_or(String::new(), |problem| problem.text.clone()),
        }
    }
}

/// What a complete review makes of the wrong answers.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Account {
    #[tsify(type = r#""Named" | "Unknown" | "TooFewBoards" | "TooHard""#)]
    finding: String,
    mistake: Option<Mistake>,
    clue: Clue,
    like_chance: bool,
    fails_alone: bool,
}

impl From<&check::Review> for Account {
    fn from(review: &check::Review) -> Self {
        Self {
            finding: variant(review.finding()).name,
            mistake: match review.finding() {
                check::Finding::Named(mistake) => Some(mistake.into()),
                _ => None,
            },
            clue: review.clue().into(),
            like_chance: review.is_like_chance(),
            fails_alone: review.fails_alone(),
        }
    }
}

/// What the wrong answers share: in English, and in parts to translate.
#[derive(Serialize, Tsify)]
pub struct Clue {
    english: Vec<String>,
    pattern: Option<Variant>,
    shared: Option<Shared>,
    place: Option<Variant>,
}

/// The fields are those of `curling_check::Shared`.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Shared {
    fact: Variant,
    group: Variant,
    right_with: usize,
    right: usize,
}

impl From<check::Clue> for Clue {
    fn from(clue: check::Clue) -> Self {
        Self {
            english: clue.paragraphs(),
            pattern: clue.pattern.map(variant),
            shared: clue.shared.map(|shared| Shared {
                fact: variant(shared.fact),
                group: variant(shared.group),
                right_with: shared.right_with,
                right: shared.right,
            }),
            place: clue.place.map(variant),
        }
    }
}

/// A board that the program got wrong. `got` is text because it may not fit a number.
#[derive(Serialize, Tsify)]
pub struct Difference {
    index: usize,
    expected: i32,
    got: String,
    route: Vec<Direction>,
}

impl From<&check::Difference> for Difference {
    fn from(difference: &check::Difference) -> Self {
        Self {
            index: difference.index,
            expected: difference.expected() as i32,
            got: difference.got.to_string(),
            route: difference.route.iter().map(|&way| way.into()).collect(),
        }
    }
}

/// A throw under wrong rules.
#[derive(Serialize, Tsify)]
pub struct Slide {
    direction: Direction,
    from: Square,
    to: Square,
    broken: Option<Square>,
    wins: bool,
}

/// The game as a wrong program sees it. The fields are those of `curling_check::Belief`.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Belief {
    rows: Vec<String>,
    route: Vec<Slide>,
    missing: Vec<Square>,
    illegal: Option<usize>,
    stuck_after: Option<Vec<Slide>>,
}

impl From<check::Belief> for Belief {
    fn from(belief: check::Belief) -> Self {
        let digit = |&cell: &curling_core::Cell| char::from(b'0' + cell as u8);
        let slide = |slide: &check::Slide| Slide {
            direction: slide.direction.into(),
            from: slide.from.into(),
            to: slide.to.into(),
            broken: slide.broken.map(Square::from),
            wins: slide.wins,
        };
        Self {
            rows: belief
                .rows
                .iter()
                .map(|row| row.iter().map(digit).collect())
                .collect(),
            route: belief.route.iter().map(slide).collect(),
            missing: belief.missing.into_iter().map(Square::from).collect(),
            illegal: belief.illegal,
            stuck_after: belief
                .stuck_after
                .map(|made| made.iter().map(slide).collect()),
        }
    }
}
