//! The known mistakes, and what to tell a student about each.

use serde::Serialize;

/// A mistake that solutions of this problem often have.
///
/// ```
/// assert_eq!(curling_check::Mistake::EdgeStops.name(), "the edge stops the stone");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
#[expect(missing_docs, reason = "`name` and `explanation` describe each one")]
pub enum Mistake {
    Swapped,
    Limit9,
    Limit11,
    NoLimit,
    EdgeStops,
    TouchingBlock,
    NeverBreaks,
    NotRestored,
    StartStops,
    GoalNeedsStop,
    VisitedSquares,
    WrongWinKept,
    MustTurn,
    NeverBack,
    BestNotReset,
    GridNotReset,
}

impl Mistake {
    /// Every known mistake.
    pub const ALL: &[Self] = &[
        Self::Swapped,
        Self::Limit9,
        Self::Limit11,
        Self::NoLimit,
        Self::EdgeStops,
        Self::TouchingBlock,
        Self::NeverBreaks,
        Self::NotRestored,
        Self::StartStops,
        Self::GoalNeedsStop,
        Self::VisitedSquares,
        Self::WrongWinKept,
        Self::MustTurn,
        Self::NeverBack,
        Self::BestNotReset,
        Self::GridNotReset,
    ];

    /// A phrase that can follow "consistent with:".
    pub fn name(self) -> &'static str {
        self.words()[0]
    }

    /// Two sentences: what is true, and what to look for in the program.
    pub fn explanation(self) -> &'static str {
        self.words()[1]
    }

    fn words(self) -> [&'static str; 2] {
        match self {
            Self::Swapped => [
                "width and height swapped",
                "The header gives the width first, so a board is h rows of w numbers. \
                 Check the order in which you read them, and which of them bounds each index.",
            ],
            Self::Limit9 => [
                "a limit of 9 throws",
                "A route of exactly 10 throws still counts. \
                 Check the comparison that ends your search, the value that your best answer starts from, \
                 and the test that prints -1.",
            ],
            Self::Limit11 => [
                "a limit of 11 throws",
                "A board that needs 11 throws has the answer -1. \
                 Once 10 throws are made, the search must not make another, even one that wins.",
            ],
            Self::NoLimit => [
                "no limit on the throws",
                "A board that needs more than 10 throws has the answer -1. \
                 Stop searching after the tenth throw, which is also what makes the search fast enough.",
            ],
            Self::EdgeStops => [
                "the edge stops the stone",
                "The board has no wall round it: a stone that reaches the edge falls off, and the game is lost. \
                 Follow a throw further only when a block stopped it.",
            ],
            Self::TouchingBlock => [
                "a throw into a touching block",
                "The stone cannot be thrown towards a block that is right next to it. \
                 Skip that direction, and leave the block where it is.",
            ],
            Self::NeverBreaks => [
                "blocks never break",
                "The block that stops the stone disappears, so later throws slide over its square. \
                 Remove it before you search on, and put it back afterwards.",
            ],
            Self::NotRestored => [
                "a block not restored",
                "A block broken on one route must be standing again when another route is tried. \
                 Put it back after the recursive call, or give each position its own copy of the board.",
            ],
            Self::StartStops => [
                "the start square stops the stone",
                "Once the stone has left it, the start square is ordinary ice. \
                 Turn the 2 into a 0 when you read it, or let the stone slide over both.",
            ],
            Self::GoalNeedsStop => [
                "the goal counts only when stopped on",
                "The stone wins as soon as it enters the goal, with no block needed to stop it there. \
                 Test for the goal on every square of the slide.",
            ],
            Self::VisitedSquares => [
                "a visited set that ignores the broken blocks",
                "The same square with other blocks broken is a different position, and the best route may need it. \
                 Drop the visited set: the limit of 10 throws already ends the search.",
            ],
            Self::WrongWinKept => [
                "a longer win kept in place of the shortest",
                "Depth-first search finds its wins in no order of length, so it must find them all and keep the shortest. \
                 See that a win replaces only a longer one, that it does not end the search, and that the goal is not erased like a block.",
            ],
            Self::MustTurn => [
                "the stone must turn after a hit",
                "The block that was hit is gone, so the next throw may go the same way again, or straight back. \
                 Try all four directions after every throw.",
            ],
            Self::NeverBack => [
                "the stone is never thrown straight back",
                "Going back is not wasted: a block has been broken since, and the stone may stop somewhere new. \
                 Try all four directions after every throw, the opposite one too.",
            ],
            Self::BestNotReset => [
                "the best answer not reset between boards",
                "A small answer from an earlier board is still there when the next board is searched. \
                 Set the best answer afresh for every board, inside the loop that reads them.",
            ],
            Self::GridNotReset => [
                "the grid not reset between boards",
                "Blocks or a goal from an earlier board are still in your array, and the stone meets them. \
                 Clear the array for every board, and test that a square is on the board before you look at it.",
            ],
        }
    }
}
