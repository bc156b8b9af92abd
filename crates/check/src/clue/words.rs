//! A clue in English.

use curling_core::Direction;

use super::{Clue, Fact, Group, Pattern, Place, Shared};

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
    /// All that it has to say.
    pub fn paragraphs(&self) -> Vec<String> {
        let parts = [
            self.pattern.map(Pattern::sentence),
            self.shared.map(Shared::sentences),
            self.place.map(Place::advice),
        ];
        parts.into_iter().flatten().collect()
    }
}

impl Pattern {
    fn sentence(self) -> String {
        let predicate = match self {
            Self::ForNoRoute(got) => &format!("{got}, where it should be -1"),
            Self::OneTooMany => "one too many",
            Self::OneTooFew => "one too few",
            Self::NoRoute => "-1, where there is a route",
            Self::Longer => "too large, but never -1",
            Self::TooLarge => "too large, or -1 where there is a route",
            Self::TooSmall => "too small, or a number of throws where it should be -1",
        };
        format!("Every wrong answer is {predicate}.")
    }
}

impl Shared {
    fn sentences(self) -> String {
        let boards = match self.group {
            Group::All => "On every wrong board",
            Group::TooLarge => "Wherever the program misses the shortest route",
            Group::TooSmall => "Wherever the program counts a route that does not exist",
        };
        let (fact, with, right) = (self.fact.clause(), self.right_with, self.right);
        format!("{boards}, {fact}. That is true of {with} of the {right} boards that it got right.")
    }
}

impl Fact {
    fn clause(self) -> String {
        let route = |does: &str| format!("each shortest route {does}");
        let falls = |side| format!("the stone can slide off the {} edge", edge(side));
        match self {
            Self::Touches(side) => route(&format!("uses the {}", line(side))),
            Self::TouchesFirst => route("uses the first row or the first column"),
            Self::TouchesLast => route("uses the last row or the last column"),
            Self::Throws(direction) => route(&format!("has a throw {}", way(direction))),
            Self::ColumnPastHeight => {
                route("uses a column whose number, from 1, is greater than the height")
            }
            Self::RowPastWidth => {
                route("uses a row whose number, from 1, is greater than the width")
            }
            Self::GoesBack => route("has a throw straight back"),
            Self::GoesOn => route("has two throws in a row in the same direction"),
            Self::CrossesStart => route("comes back to the start square"),
            Self::CrossesBroken => route("enters the square of a broken block"),
            Self::MovesOneSquare => route("has a throw that moves the stone just one square"),
            Self::TakesAtLeast(throws) => route(&format!("has at least {throws} throws")),
            Self::WallHelps(side) => {
                format!(
                    "a wall at the {} edge would give a better answer",
                    edge(side)
                )
            }
            Self::FallsOnLeftover(side) => {
                falls(side) + ", just where an earlier, larger board had a block or its goal"
            }
            Self::FallsOpposite(side) => {
                falls(side)
                    + ", and the opposite edge has a block or the goal in that line or beside it"
            }
            Self::Falls(side) => falls(side) + " sooner than it can win",
            Self::Breaks(direction) => {
                format!(
                    "a throw {} can break a block before any win",
                    way(direction)
                )
            }
            Self::TouchingHelps => {
                "a throw into a touching block would give a better answer".into()
            }
            Self::TwentyWide => "the width is 20".into(),
            Self::TwentyTall => "the height is 20".into(),
            Self::Wide => "the width is greater than the height".into(),
            Self::Tall => "the height is greater than the width".into(),
            Self::AfterLarger => "an earlier board was wider or taller".into(),
        }
    }
}

impl Place {
    fn advice(self) -> String {
        let place = match self {
            Self::EdgeTooNear(side) => &format!(
                "the test for the {} edge: see that it lets the stone use the {}",
                edge(side),
                line(side)
            ),
            Self::EdgeTooFar(side) => &format!(
                "the test for the {} edge: see that no square past the {} is read, \
                 and that a stone which leaves the board is lost",
                edge(side),
                line(side)
            ),
            Self::Edges => {
                "the test of the bounds: see that no square outside the board is read, \
                 and that a stone which leaves the board is lost"
            }
            Self::Numbering => {
                "the test of the bounds: see that it counts rows and columns \
                 as your array does, both from 0 or both from 1"
            }
            Self::Sides => {
                "a test of the bounds or a loop that reads the board: \
                 see that columns go with the width, and rows with the height"
            }
            Self::Array => {
                "the size of an array or a test of the bounds: \
                 the largest boards leave no spare square for an index that goes too far"
            }
            Self::Throw(direction) => &format!(
                "the code for a throw {}. If one loop makes all four throws, check its table of directions, \
                 and that each throw leaves the board and the variables as it found them",
                way(direction)
            ),
            Self::Slide => {
                "the first step of a slide: a throw is refused only if a block touches the stone on that side"
            }
            Self::Blocks => "the lines that break a block and put it back",
            Self::Start => "the handling of the start square, which is ice once the stone has left",
            Self::Pruning => {
                "a test that skips some directions or squares: all four directions must be tried, \
                 so look for a break or a return where continue is meant"
            }
            Self::Limit => "the count of throws, its limit of 10, or the best answer so far",
            Self::Reset => "something that is not set afresh for each board",
            Self::Print => {
                "the line that prints the answer: it must print -1 if no route has 10 throws or fewer"
            }
        };
        format!("Such a slip is usually in {place}.")
    }
}
