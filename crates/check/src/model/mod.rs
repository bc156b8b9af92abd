//! A student's program, as data: how it reads a board, what it thinks a throw does, how it searches.

mod marks;
mod rink;
mod search;

use curling_core::{Board, Cell, Direction};

use crate::LIMIT;
pub(crate) use rink::Rink;
pub(crate) use search::{Case, Search};

#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Model {
    // Reading.
    /// The header is read as height, then width, so the cells fall into rows of the wrong length.
    pub header_swapped: bool,
    /// What the array is filled with before the board is stored.
    pub fill: Cell,
    pub leftovers: Leftovers,
    /// Goals are cells of the array, not a pair of variables, so old ones stay in it too.
    pub old_goals: bool,

    // Throwing.
    pub bounds: Bounds,
    /// Only the bound in the direction of travel is tested, as by four separate loops.
    pub bounds_ahead_only: bool,
    /// A square is tested for a block before it is tested for being on the board.
    pub block_before_bounds: bool,
    /// The same, for the goal.
    pub goal_before_bounds: bool,
    pub edge: Edge,
    pub touching_breaks: bool,
    pub blocks: Blocks,
    pub start: Start,
    pub goal: Goal,
    pub turn: Turn,

    // Searching.
    pub limit: u16,
    /// Tries one throw more than the limit, and discards an answer that long at the end.
    pub overshoots: bool,
    pub walk: Walk,
    pub order: [Direction; 4],
    /// A position is given up when its throws so far, plus this, reach the best answer.
    pub cutoff: Option<i8>,
    pub at_goal: AtGoal,
    pub keeps: Keeps,
    pub visited: Visited,
    pub key: Key,
    pub marking: Marking,
    pub old_best: OldBest,
}

impl Model {
    /// The real rules, searched breadth first.
    pub const RIGHT: Self = Self {
        header_swapped: false,
        fill: Cell::Ice,
        leftovers: Leftovers::None,
        old_goals: false,
        bounds: Bounds::Board,
        bounds_ahead_only: false,
        block_before_bounds: false,
        goal_before_bounds: false,
        edge: Edge::Open,
        touching_breaks: false,
        blocks: Blocks::Restored,
        start: Start::Ice,
        goal: Goal::Entered,
        turn: Turn::Free,
        limit: LIMIT,
        overshoots: false,
        walk: Walk::Breadth,
        order: Direction::ALL,
        cutoff: None,
        at_goal: AtGoal::GoesOn,
        keeps: Keeps::Shortest,
        visited: Visited::None,
        key: Key::Square,
        marking: Marking::OnArrival,
        old_best: OldBest::Reset,
    };

    /// The real rules, trying every route up to the limit: the most work that a right program does.
    pub const PLAIN: Self = Self {
        walk: Walk::Depth,
        ..Self::RIGHT
    };

    /// The same with no limit.
    pub const ENDLESS: Self = Self {
        limit: NO_LIMIT,
        ..Self::PLAIN
    };

    /// Whether its answer can depend on the boards before.
    pub fn remembers(&self) -> bool {
        self.leftovers != Leftovers::None || self.old_best != OldBest::Reset
    }

    /// How many tries it makes on a board, unless that is more than `effort`.
    pub fn tries(self, board: &Board, effort: u64) -> Option<u64> {
        let mut search = Search::new(self, &Case::alone(board));
        search.advance(effort).map(|_| search.spent)
    }

    /// Its answer, unless that takes more than `effort` tries.
    pub fn answer(self, case: &Case, effort: u64) -> Option<i64> {
        let mut search = Search::new(self, case);
        search.advance(effort)
    }
}

/// More throws than any board has blocks.
pub(crate) const NO_LIMIT: u16 = 5000;

/// What the array still holds of earlier boards.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Leftovers {
    None,
    /// Every cell is stored, so old cells remain only outside the new board.
    Outside,
    /// Zeros are not stored.
    UnderIce,
    /// Only blocks are stored, and the goal is tested for first.
    UnderStone,
    /// Only blocks are stored, and they are tested for first.
    UnderGoal,
}

/// Where the program thinks the ice ends.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Bounds {
    Board,
    /// Columns are tested against the height, and rows against the width.
    Crossed,
    /// Crossed, in an array whose fill also ends a slide.
    Narrowest,
    /// At the end of its array.
    Array,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Edge {
    Open,
    Wall,
    /// A wall for throws in this direction only.
    WallAhead(Direction),
    /// A border of blocks, each of which stops the stone only once.
    Blocks,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Blocks {
    Restored,
    NeverBreak,
    NotRestored,
}

/// What the 2 left in the array does to a stone that comes back to it.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Start {
    Ice,
    Block,
    /// A block that breaks even when it touches the stone.
    LooseBlock,
    Wall,
    /// The slide ends on neither a block nor the goal, so the throw is dropped.
    Hole,
    /// No throw is made towards it from the next square, but a moving stone slides over it.
    NeedsRunUp,
    /// The stone comes to rest on it.
    Sticky,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Goal {
    Entered,
    RestedOn,
    /// Or it is the last square before the stone falls.
    LastSquare,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Turn {
    Free,
    NotAhead,
    NotBack,
    Sideways,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Walk {
    Breadth,
    Depth,
    /// Depth first, once for each limit from 1 up.
    Deepening,
}

/// What becomes of a position's other directions when one of them wins.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum AtGoal {
    GoesOn,
    Returns,
    /// All four are tried for a win before any is followed.
    LooksFirst,
    /// The same, and a throw that meets the goal only afterwards is dropped.
    LooksOnce,
    /// The same, but that throw breaks the goal's cell, as it does any that is not 0.
    LooksOnceThenBumps,
}

/// Which of the wins that it finds gives the answer.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Keeps {
    Shortest,
    First,
    Last,
}

/// What a visited set tells apart. No key has the blocks that were broken.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Key {
    Square,
    SquareAndDirection,
}

/// When a square is refused as a place to rest.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Visited {
    None,
    Ever,
    /// Marks are taken off again on the way back.
    OnThisRoute,
    InAsFewThrows,
    InAsManyThrows,
    InFewerThrows,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Marking {
    OnArrival,
    /// The same, but the start is forgotten.
    OnArrivalByThrow,
    BeforeThrowing,
    /// A visited square is refused only after the look for a win from it.
    AfterLooking,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum OldBest {
    Reset,
    Kept,
    /// The best is kept, but a "found" flag is reset, and decides whether it is printed.
    KeptBehindAFlag,
}
