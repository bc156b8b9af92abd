//! What really happens on a board that a program got wrong. It needs no guess about the program.

use curling_core::{Board, Direction, Limit, Throw, Verdict, solve};
use serde::Serialize;

use crate::{Difference, LIMIT, Miss};

/// A search with more positions than this is too long to put into words.
const MOST_POSITIONS: usize = 8;

/// Why an answer is wrong.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "kind", content = "value", rename_all = "camelCase")]
pub enum Truth {
    /// The board has this shortest route, and the answer is not its length.
    Missed(Vec<Direction>),
    /// The shortest route is this one, which is one throw over the limit.
    OverTheLimit(Vec<Direction>),
    /// No route wins as soon as the program says.
    NoWin(NoWin),
}

/// A search that finds no win.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct NoWin {
    /// The most throws in a route: the program's answer, or the limit if that is no number of throws.
    pub throws: u16,
    /// Whether the program's answer is that number.
    pub is_claimed: bool,
    /// Every position that a throw is made from. Empty if they are too many to list.
    pub positions: Vec<Position>,
}

/// A place in the search, and what each direction does from there.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Position {
    /// The throws that lead there.
    pub after: Vec<Direction>,
    /// The stone falls off the board.
    pub falls: Vec<Direction>,
    /// A block touches the stone.
    pub blocked: Vec<Direction>,
    /// The stone stops at a block.
    pub stops: Vec<Direction>,
}

impl Truth {
    /// The truth about one wrong answer to this board.
    pub fn new(board: &Board, wrong: &Difference) -> Self {
        let is_claimed = wrong.miss() == Miss::TooSmall;
        if !is_claimed && !wrong.route.is_empty() {
            return Self::Missed(wrong.route.clone());
        }
        let one_more = LIMIT + 1;
        if wrong.got == one_more.into()
            && let Verdict::Solved { route } = solve(board, Limit::Throws(one_more.into()))
        {
            return Self::OverTheLimit(route);
        }
        let throws = if is_claimed { wrong.got as u16 } else { LIMIT };
        let mut positions = Vec::new();
        list(board, Vec::new(), throws, &mut positions);
        if positions.len() > MOST_POSITIONS {
            positions.clear();
        }
        Self::NoWin(NoWin {
            throws,
            is_claimed,
            positions,
        })
    }

    /// It in English, a sentence or two at a time.
    pub fn paragraphs(&self) -> Vec<String> {
        match self {
            Self::Missed(route) => vec![format!(
                "This route wins in {}: {}. The program missed it, or miscounted.",
                count(route.len()),
                in_order(route)
            )],
            Self::OverTheLimit(route) => vec![format!(
                "The shortest route is {}. That is {}, one over the limit, so the answer is -1.",
                in_order(route),
                count(route.len())
            )],
            Self::NoWin(search) => {
                let positions = search.positions.iter().map(Position::sentence);
                positions.chain([search.conclusion()]).collect()
            }
        }
    }
}

/// Adds this position and those that follow it, depth first, until there are too many.
fn list(board: &Board, after: Vec<Direction>, throws: u16, positions: &mut Vec<Position>) {
    if after.len() == usize::from(throws) || positions.len() > MOST_POSITIONS {
        return;
    }
    let mut position = Position::default();
    let mut following = Vec::new();
    for direction in Direction::ALL {
        match board.step(direction) {
            Throw::Fell { .. } => position.falls.push(direction),
            Throw::Blocked { .. } => position.blocked.push(direction),
            Throw::Stopped { board, .. } => {
                position.stops.push(direction);
                following.push((board, [&after[..], &[direction]].concat()));
            }
            // No route this short wins.
            Throw::Goal { .. } => {}
        }
    }
    positions.push(Position { after, ..position });
    for (board, after) in following {
        list(&board, after, throws, positions);
    }
}

impl NoWin {
    fn conclusion(&self) -> String {
        let none = format!("No route wins within {}", count(self.throws.into()));
        match (self.is_claimed, self.positions.len()) {
            (false, _) => format!("{none}, so the answer is -1."),
            (true, 1) if self.throws == 1 => {
                "None of these wins. So the program took one of them for a win, misread the board or miscounted."
                    .into()
            }
            (true, _) => format!("{none}. So the program got a throw wrong, misread the board or miscounted."),
        }
    }
}

impl Position {
    fn sentence(&self) -> String {
        let outcomes = [
            (&self.falls, "falls off", "fall off"),
            (&self.blocked, "is blocked", "are blocked"),
            (&self.stops, "stops at a block", "stop at blocks"),
        ];
        let clause = |(directions, one, many): (&Vec<Direction>, &str, &str)| {
            let (last, others) = directions.split_last()?;
            Some(match others {
                [] => format!("{} {one}", last.name()),
                _ => format!("{} and {} {many}", in_order(others), last.name()),
            })
        };
        let clauses = Vec::from_iter(outcomes.into_iter().filter_map(clause)).join("; ");
        match self.after[..] {
            [] => format!("From the start: {clauses}."),
            _ => format!("After {}: {clauses}.", in_order(&self.after)),
        }
    }
}

fn in_order(directions: &[Direction]) -> String {
    Vec::from_iter(directions.iter().map(|direction| direction.name())).join(", ")
}

fn count(throws: usize) -> String {
    format!("{throws} throw{}", if throws == 1 { "" } else { "s" })
}
