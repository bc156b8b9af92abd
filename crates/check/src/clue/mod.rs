//! What the wrong answers have in common, for when no known mistake gives them all.
//!
//! A clue states only what the file and the answers show. Its `place` alone is a guess.

mod facts;
mod words;

use curling_core::Direction;

use crate::{Difference, LIMIT};
pub use facts::Fact;
pub(crate) use facts::Survey;

/// A fact is worth stating if boards picked blindly would all share it at most this often.
const CHANCE: f64 = 0.1;

/// What the wrong answers have in common.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Clue {
    /// How they differ from the right ones.
    pub pattern: Option<Pattern>,
    /// What their boards share.
    pub shared: Option<Shared>,
    /// Where such a slip usually is.
    pub place: Option<Place>,
}

/// What is true of every wrong answer. -1 counts as more than any number of throws.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "`sentence` describes each one")]
pub enum Pattern {
    ForNoRoute(i64),
    OneTooMany,
    OneTooFew,
    NoRoute,
    Longer,
    TooLarge,
    TooSmall,
}

/// A fact that is true of a whole group of wrong boards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shared {
    /// What is true of them.
    pub fact: Fact,
    /// Which of the wrong boards.
    pub group: Group,
    /// How many of the right boards it is true of as well.
    pub right_with: usize,
    /// How many right boards there are.
    pub right: usize,
}

/// Some of the wrong boards. One slip can lose routes on some boards, and invent routes on others.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Group {
    /// All of them.
    All,
    /// Those where the program misses the shortest route.
    TooLarge,
    /// Those where it counts a route that does not exist.
    TooSmall,
}

/// A part of a program.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "`advice` describes each one")]
pub enum Place {
    EdgeTooNear(Direction),
    EdgeTooFar(Direction),
    Edges,
    Numbering,
    Sides,
    Array,
    Throw(Direction),
    Slide,
    Blocks,
    Start,
    Pruning,
    Limit,
    Reset,
    Print,
}

impl Clue {
    pub(crate) fn new(survey: &Survey, wrong: &[Difference]) -> Self {
        let pattern = Pattern::of(wrong);
        let shared = [Group::All, Group::TooLarge, Group::TooSmall]
            .into_iter()
            .flat_map(|group| candidates(survey, wrong, group))
            .filter(|(chance, shared)| *chance <= CHANCE && shared.is_telling())
            .min_by(|one, other| one.0.total_cmp(&other.0))
            .map(|(_, shared)| shared);
        // A slip in counting or printing hits most boards of its kind, whatever else they share.
        let is_widespread = wrong.len() * 10 >= survey.facts.len();
        // Most long routes have a throw of one square. A slip in that throw would spoil nearly all.
        let is_incidental = |shared: Shared| {
            shared.fact == Fact::MovesOneSquare && shared.right_with * 2 > wrong.len()
        };
        let place = match pattern {
            Some(Pattern::ForNoRoute(got)) if !is_throws(got) && is_widespread => {
                Some(Place::Print)
            }
            Some(Pattern::OneTooFew) if is_widespread => Some(Place::Limit),
            // A program that cannot make some throw would now and then find no route at all.
            Some(Pattern::OneTooMany) => Some(Place::Limit),
            Some(Pattern::Longer) if wrong.len() >= 5 => Some(Place::Limit),
            // What lies outside the array is anybody's guess, so such boards may share nothing.
            Some(Pattern::TooSmall | Pattern::ForNoRoute(_))
                if shared.is_none() && !is_widespread =>
            {
                Some(Place::Edges)
            }
            // A search that leaves its loop early loses many routes, of every kind.
            Some(Pattern::NoRoute | Pattern::TooLarge)
                if shared.is_none_or(is_incidental) && is_widespread =>
            {
                Some(Place::Pruning)
            }
            _ => shared.map(Shared::place),
        };
        Self {
            pattern,
            shared,
            place,
        }
    }
}

/// Each fact that the whole group shares, with the chance that as many other boards would too.
fn candidates(survey: &Survey, wrong: &[Difference], group: Group) -> Vec<(f64, Shared)> {
    let members: Vec<&Difference> = wrong.iter().filter(|one| group.has(one)).collect();
    let Some(first) = members.first() else {
        return Vec::new();
    };
    let has = |one: &Difference, fact| survey.facts[one.index].has(fact);
    let candidate = |fact| {
        let all_with = survey.facts.iter().filter(|facts| facts.has(fact)).count();
        let right_with = all_with - wrong.iter().filter(|one| has(one, fact)).count();
        let right = survey.facts.len() - wrong.len();
        let odds = |drawn| (right_with + drawn) as f64 / (right + drawn) as f64;
        let shared = Shared {
            fact,
            group,
            right_with,
            right,
        };
        ((1..=members.len()).map(odds).product(), shared)
    };
    (survey.facts[first.index].iter())
        .filter(|fact| survey.is_complete || fact.explains() == Group::All)
        .filter(|&fact| (members.iter()).all(|one| has(one, fact) && fact.explains().has(one)))
        .map(candidate)
        .collect()
}

fn is_throws(answer: i64) -> bool {
    (1..=LIMIT.into()).contains(&answer)
}

impl Shared {
    fn place(self) -> Place {
        match (self.group, self.fact) {
            // A block that stays broken opens some routes, and spoils others.
            (Group::TooSmall, Fact::Breaks(_)) => Place::Blocks,
            _ => self.fact.place(),
        }
    }

    /// Whether it sets the wrong boards apart. Of the slips that go wrong in both directions, only
    /// mixed-up sides and a fault in one direction leave a trace that can be trusted.
    fn is_telling(&self) -> bool {
        let is_sound =
            self.group == Group::All || matches!(self.fact.place(), Place::Sides | Place::Throw(_));
        is_sound && self.right_with * 3 <= self.right * 2
    }
}

impl Group {
    fn has(self, wrong: &Difference) -> bool {
        let (got, expected) = (wrong.got, wrong.expected());
        match self {
            Self::All => true,
            Self::TooLarge => expected != -1 && (got == -1 || got > expected),
            Self::TooSmall => is_throws(got) && (expected == -1 || got < expected),
        }
    }
}

impl Pattern {
    /// The most exact one that fits. One or two wrong answers show only their direction.
    fn of(wrong: &[Difference]) -> Option<Self> {
        let first = wrong.first()?;
        let patterns = [
            Self::ForNoRoute(first.got),
            Self::OneTooMany,
            Self::OneTooFew,
            Self::NoRoute,
            Self::Longer,
            Self::TooLarge,
            Self::TooSmall,
        ];
        let too_exact = if wrong.len() < 3 { 5 } else { 0 };
        (patterns.into_iter().skip(too_exact))
            .find(|pattern| wrong.iter().all(|one| pattern.fits(one)))
    }

    fn fits(self, wrong: &Difference) -> bool {
        let (got, expected) = (wrong.got, wrong.expected());
        match self {
            Self::ForNoRoute(printed) => expected == -1 && got == printed,
            Self::OneTooMany => got == expected + 1,
            Self::OneTooFew => got == expected - 1,
            Self::NoRoute => got == -1,
            Self::Longer => got != -1 && Group::TooLarge.has(wrong),
            Self::TooLarge => Group::TooLarge.has(wrong),
            Self::TooSmall => Group::TooSmall.has(wrong),
        }
    }
}

impl Fact {
    /// The wrong answers that it could be a reason for.
    fn explains(self) -> Group {
        use Fact::*;
        match self {
            Touches(_) | TouchesFirst | TouchesLast | Throws(_) | ColumnPastHeight
            | RowPastWidth | GoesBack | GoesOn | CrossesStart | CrossesBroken | MovesOneSquare
            | TakesAtLeast(_) => Group::TooLarge,
            WallHelps(_) | FallsOnLeftover(_) | FallsOpposite(_) | Falls(_) | Breaks(_)
            | TouchingHelps => Group::TooSmall,
            TwentyWide | TwentyTall | Wide | Tall | AfterLarger => Group::All,
        }
    }

    fn place(self) -> Place {
        use Fact::*;
        match self {
            Touches(side) => Place::EdgeTooNear(side),
            TouchesFirst | TouchesLast => Place::Numbering,
            WallHelps(side) | FallsOnLeftover(side) | FallsOpposite(side) | Falls(side) => {
                Place::EdgeTooFar(side)
            }
            Throws(direction) | Breaks(direction) => Place::Throw(direction),
            ColumnPastHeight | RowPastWidth | Wide | Tall => Place::Sides,
            GoesBack | GoesOn => Place::Pruning,
            CrossesStart => Place::Start,
            CrossesBroken => Place::Blocks,
            MovesOneSquare | TouchingHelps => Place::Slide,
            TakesAtLeast(_) => Place::Limit,
            TwentyWide | TwentyTall => Place::Array,
            AfterLarger => Place::Reset,
        }
    }
}
