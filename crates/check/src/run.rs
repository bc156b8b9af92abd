//! A program's answers to a file, and where they differ from the right ones.

use curling_core::{Board, Direction, Limit, Verdict, solve};

use crate::grid::area;
use crate::{LIMIT, Symptom};

/// One input file, and what the program printed for it.
#[derive(Clone, Debug)]
pub struct Run {
    /// The boards, in order.
    pub boards: Vec<Board>,
    /// An answer for each board.
    pub answers: Vec<i64>,
}

/// A board that the program got wrong.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Difference {
    /// Its place in the file, from 0.
    pub index: usize,
    /// The program's answer.
    pub got: i64,
    /// A shortest route. Empty if there is none within the limit.
    pub route: Vec<Direction>,
}

/// The way in which an answer is wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Miss {
    /// It has more throws than the shortest route, or is -1 where there is a route.
    TooLarge,
    /// No route has so few throws.
    TooSmall,
    /// It is neither -1 nor a number of throws within the limit.
    Impossible,
}

pub(crate) fn is_throws(answer: i64) -> bool {
    (1..=LIMIT.into()).contains(&answer)
}

impl Difference {
    /// The way in which it is wrong.
    pub fn miss(&self) -> Miss {
        match (self.got, self.expected()) {
            (-1, _) => Miss::TooLarge,
            (got, _) if !is_throws(got) => Miss::Impossible,
            (got, expected) if expected == -1 || got < expected => Miss::TooSmall,
            _ => Miss::TooLarge,
        }
    }

    /// The right answer.
    pub fn expected(&self) -> i64 {
        answer_of(&self.route)
    }

    pub(crate) fn at(run: &Run, index: usize) -> Option<Self> {
        let difference = Self {
            index,
            got: *run.answers.get(index)?,
            route: shortest_route(run.boards.get(index)?),
        };
        (difference.got != difference.expected()).then_some(difference)
    }
}

/// What the judge expects for a board.
///
/// ```
/// assert_eq!(curling_check::right_answer(&"20/03".parse()?), -1);
/// # Ok::<(), curling_core::ParseError>(())
/// ```
pub fn right_answer(board: &Board) -> i64 {
    answer_of(&shortest_route(board))
}

fn shortest_route(board: &Board) -> Vec<Direction> {
    match solve(board, Limit::Throws(LIMIT.into())) {
        Verdict::Solved { route } => route,
        _ => Vec::new(),
    }
}

fn answer_of(route: &[Direction]) -> i64 {
    match route.len() {
        0 => -1,
        throws => throws as i64,
    }
}

/// The boards that the program got wrong, the best example first.
///
/// ```
/// use curling_check::{Run, differences};
///
/// let run = Run { boards: vec!["2013".parse()?, "23".parse()?], answers: vec![2, 2] };
/// assert_eq!(differences(&run)[0].index, 1);
/// # Ok::<(), curling_core::ParseError>(())
/// ```
pub fn differences(run: &Run) -> Vec<Difference> {
    let mut found: Vec<_> = (0..run.boards.len())
        .filter_map(|index| Difference::at(run, index))
        .collect();
    best_example_first(run, &mut found);
    found
}

/// The best example is the smallest board that shows the symptom.
pub(crate) fn best_example_first(run: &Run, differences: &mut [Difference]) {
    let symptom = Symptom::of(&run.answers, differences);
    let is_other = |one: &Difference| symptom.is_some_and(|symptom| !symptom.shows_in(one));
    differences.sort_by_key(|one| (is_other(one), area(&run.boards[one.index])));
}
