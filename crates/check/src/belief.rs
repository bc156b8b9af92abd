//! What a program with a given mistake thinks happens on a board.

use curling_core::{Board, Cell, Direction, Square, Throw};

use crate::LIMIT;
use crate::grid::squares;
use crate::model::{Case, Model, OldBest, Rink, Search};

/// A throw that kept the stone in play or won, by the real rules or by wrong ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slide {
    /// Which way it went.
    pub direction: Direction,
    /// Where it began.
    pub from: Square,
    /// Where it ended.
    pub to: Square,
    /// The block that it broke.
    pub broken: Option<Square>,
    /// Whether it won.
    pub wins: bool,
}

impl Slide {
    /// Whether the stone moves the same way, whatever becomes of the block.
    pub(crate) fn goes_like(self, other: Option<&Self>) -> bool {
        other.is_some_and(|&other| {
            Self {
                broken: other.broken,
                ..self
            } == other
        })
    }
}

/// The game as a wrong program sees it. See [`Review::belief`](crate::Review::belief).
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Belief {
    /// The board that it plays on, with one stone and one goal. It is not the real one if the
    /// program misreads it, or meets what is left of an earlier board.
    pub rows: Vec<Vec<Cell>>,
    /// The route behind its answer. Empty if it finds none, or prints an earlier board's answer.
    pub route: Vec<Slide>,
    /// The first throw of that route, from 0, that the real rules do not allow.
    pub illegal: Option<usize>,
    /// If it never makes some throw of the right route: the throws before that one, by its rules.
    pub stuck_after: Option<Vec<Slide>>,
}

impl Belief {
    pub(crate) fn new(model: Model, case: &Case, right: &[Direction], effort: u64) -> Option<Self> {
        let board = case.board;
        let mut search = Search::new(model, case);
        search.watch(replay(board, right.iter().copied()));
        let answer = search.advance(effort)?;
        let route = if answer == -1 {
            Vec::new()
        } else {
            search.route
        };
        let real = replay(board, route.iter().map(|slide| slide.direction));
        let is_illegal = |&index: &usize| {
            index == usize::from(LIMIT) || !route[index].goes_like(real.get(index))
        };
        // These two go wrong before any throw is made.
        let throws_matter = !model.header_swapped && model.old_best == OldBest::Reset;
        Some(Self {
            rows: rows(&model, case, &route),
            illegal: (0..route.len()).find(is_illegal).filter(|_| throws_matter),
            stuck_after: Some(search.followed)
                .filter(|made| throws_matter && made.len() < right.len()),
            route,
        })
    }
}

/// What these throws do by the real rules, up to the first that is refused or lost.
fn replay(board: &Board, directions: impl Iterator<Item = Direction>) -> Vec<Slide> {
    let mut position = board.clone();
    let mut slides = Vec::new();
    for direction in directions {
        match position.step(direction) {
            Throw::Stopped {
                from,
                to,
                broken,
                board,
            } => {
                slides.push(Slide {
                    direction,
                    from,
                    to,
                    broken: Some(broken),
                    wins: false,
                });
                position = board;
            }
            Throw::Goal { from, to } => {
                slides.push(Slide {
                    direction,
                    from,
                    to,
                    broken: None,
                    wins: true,
                });
                break;
            }
            Throw::Fell { .. } | Throw::Blocked { .. } => break,
        }
    }
    slides
}

/// The program's array, as far as the board or the route reaches.
fn rows(model: &Model, case: &Case, route: &[Slide]) -> Vec<Vec<Cell>> {
    let rink = Rink::read(model, case.board, case.earlier);
    let (mut width, mut height) = (case.board.width(), case.board.height());
    if model.header_swapped {
        (width, height) = (height, width);
    }
    for square in route.iter().map(|slide| slide.broken.unwrap_or(slide.to)) {
        width = width.max(usize::from(square.x) + 1);
        height = height.max(usize::from(square.y) + 1);
    }
    let goal = route.last().map_or(rink.goal, |slide| slide.to);
    let cell = |square| match rink.grid.get(square) {
        _ if square == rink.start => Cell::Stone,
        _ if square == goal => Cell::Goal,
        Some(Cell::Block) => Cell::Block,
        _ => Cell::Ice,
    };
    let cells: Vec<Cell> = squares(width, height).map(cell).collect();
    cells.chunks(width).map(<[Cell]>::to_vec).collect()
}
