//! A clue in English.

use curling_core::Direction;

use super::{Clue, Fact};

fn edge(side: Direction) -> &'static str {
    ["top", "bottom", "left", "right"][side as usize]
}

fn line(side: Direction) -> &'static str {
    ["first row", "last row", "first column", "last column"][side as usize]
}

fn way(direction: Direction) -> &'static str {
    ["upwards", "downwards", "to the left", "to the right"][direction as usize]
}

impl Clue {
    /// What the wrong boards share, and then where to look.
    pub fn paragraphs(&self) -> Vec<String> {
        let (fact, right) = (self.fact.clause(), self.right);
        let with = match self.right_with {
            0 => "none".to_owned(),
            few => format!("only {few}"),
        };
        vec![
            format!(
                "On every wrong board, {fact}. That is true of {with} of the {right} boards that it got right."
            ),
            format!("Such a slip is usually in {}.", self.fact.advice()),
        ]
    }
}

impl Fact {
    fn clause(self) -> String {
        let route = |does: &str| format!("each shortest route {does}");
        let better = |change: &str| format!("{change} would give a better answer");
        match self {
            Self::Touches(side) => route(&format!("uses the {}", line(side))),
            Self::TouchesFirst => route("uses the first row or the first column"),
            Self::TouchesLast => route("uses the last row or the last column"),
            Self::Throws(direction) => route(&format!("has a throw {}", way(direction))),
            Self::ThrowsToEdge(side) => route(&format!(
                "has a throw {} that meets a block or the goal in the {}",
                way(side),
                line(side)
            )),
            Self::WinsGoing(direction) => route(&format!("ends with a throw {}", way(direction))),
            Self::ColumnPastHeight => {
                route("uses a column whose number, from 1, is greater than the height")
            }
            Self::RowPastWidth => {
                route("uses a row whose number, from 1, is greater than the width")
            }
            Self::CrossesBroken => route("enters the square of a broken block"),
            Self::CrossesBrokenGoing(direction) => route(&format!(
                "enters the square of a block that a throw {} broke",
                way(direction)
            )),
            Self::MovesOneSquare => route("has a throw that moves the stone just one square"),
            Self::TakesAtLeast(throws) => route(&format!("has at least {throws} throws")),
            Self::Falls(side) => {
                format!(
                    "the stone can slide off the {} edge sooner than it can win",
                    edge(side)
                )
            }
            Self::WallHelps(side) => better(&format!("a wall at the {} edge", edge(side))),
            Self::LeftoverHelps(side) => better(&format!(
                "what an earlier board left just past the {} edge",
                edge(side)
            )),
            Self::WrappingHelps(side) => better(&format!(
                "an index that wraps round at the {} edge",
                edge(side)
            )),
            Self::TouchingHelps => better("a throw into a touching block"),
            Self::TouchingHelpsGoing(direction) => {
                better(&format!("a throw {} into a touching block", way(direction)))
            }
            Self::PassingHelpsGoing(direction) => better(&format!(
                "a throw {} that slides on through a block",
                way(direction)
            )),
        }
    }

    pub(super) fn advice(self) -> String {
        match self {
            Self::Touches(side) | Self::ThrowsToEdge(side) => format!(
                "the test for the {} edge: see that it lets the stone use the {}",
                edge(side),
                line(side)
            ),
            Self::Falls(side)
            | Self::WallHelps(side)
            | Self::LeftoverHelps(side)
            | Self::WrappingHelps(side) => format!(
                "the test for the {} edge: see that no square past the {} is read, \
                 and that a stone which leaves the board is lost",
                edge(side),
                line(side)
            ),
            Self::TouchesFirst | Self::TouchesLast => {
                "the test of the bounds: see that it counts rows and columns \
                 as your array does, both from 0 or both from 1"
                    .into()
            }
            Self::ColumnPastHeight | Self::RowPastWidth => {
                "a test of the bounds or a loop that reads the board: \
                 see that columns go with the width, and rows with the height"
                    .into()
            }
            Self::Throws(direction)
            | Self::WinsGoing(direction)
            | Self::CrossesBrokenGoing(direction)
            | Self::TouchingHelpsGoing(direction)
            | Self::PassingHelpsGoing(direction) => format!(
                "what is particular to a throw {}: its own code, \
                 its entry in a table of directions, or a comparison of coordinates",
                way(direction)
            ),
            Self::MovesOneSquare | Self::TouchingHelps => {
                "the first step of a slide: a throw is refused \
                 if a block touches the stone on that side, and only then"
                    .into()
            }
            Self::CrossesBroken => "the lines that break a block and put it back".into(),
            Self::TakesAtLeast(_) => "the count of throws, or its limit of 10".into(),
        }
    }
}
