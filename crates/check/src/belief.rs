//! What a program with a given mistake thinks happens on a board.

use curling_core::{Board, Cell, Direction, Square, Throw};
use serde::Serialize;

use crate::LIMIT;
use crate::grid::squares;
use crate::model::{Blocks, Case, Keeps, Model, OldBest, Rink, Search};

/// A throw that kept the stone in play or won, by the real rules or by wrong ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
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
    /// A real throw, unless it was refused or lost.
    pub(crate) fn of(throw: &Throw, direction: Direction) -> Option<Self> {
        let (from, to, broken) = match *throw {
            Throw::Stopped {
                from, to, broken, ..
            } => (from, to, Some(broken)),
            Throw::Goal { from, to } => (from, to, None),
            Throw::Fell { .. } | Throw::Blocked { .. } => return None,
        };
        Some(Self {
            direction,
            from,
            to,
            broken,
            wins: broken.is_none(),
        })
    }

    /// How many squares the stone moves.
    pub(crate) fn length(self) -> u8 {
        distance(self.from, self.to)
    }

    /// Whether the stone slides onto this square, or over it.
    pub(crate) fn enters(self, square: Square) -> bool {
        let by_way_of = distance(self.from, square) + distance(square, self.to);
        square != self.from && by_way_of == self.length()
    }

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

fn distance(one: Square, other: Square) -> u8 {
    one.x.abs_diff(other.x) + one.y.abs_diff(other.y)
}

/// The game as a wrong program sees it. See [`Review::belief`](crate::Review::belief).
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Belief {
    /// The board that it plays on. It is not the real one if the program misreads it, or meets what
    /// is left of an earlier board.
    #[serde(serialize_with = "crate::as_text")]
    #[cfg_attr(feature = "typescript", tsify(type = "string"))]
    pub board: Board,
    /// The route behind its answer. If it finds none, the throws before its flaw.
    pub route: Vec<Slide>,
    /// The blocks that this route finds gone, because another route broke them.
    pub missing: Vec<Square>,
    /// Where it first parts from the real rules.
    pub flaw: Option<Flaw>,
}

/// A throw that a wrong program makes and should not, or should make and does not.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Flaw {
    /// Its place in its route, from 1.
    pub number: usize,
    /// The throw.
    pub slide: Slide,
    /// What is wrong with it.
    pub kind: FlawKind,
}

/// What is wrong with a throw.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum FlawKind {
    /// It belongs to the right route, and the program never makes it.
    NeverMade,
    /// It is the eleventh.
    OverTheLimit,
    /// The stone really falls off.
    Falls,
    /// A block touches the stone on that side.
    Blocked,
    /// The stone really stops on another square.
    StopsElsewhere,
    /// The stone really enters the goal.
    Wins,
}

impl Belief {
    /// `None` if it has nothing to show that the real board does not.
    pub(crate) fn new(model: Model, case: &Case, right: &[Direction], effort: u64) -> Option<Self> {
        let board = case.board;
        let mut search = Search::new(model, case);
        let right = slides(board, right);
        search.watch(right.clone());
        let mut route = match search.advance(effort)? {
            -1 => Vec::new(),
            _ => std::mem::take(&mut search.route),
        };
        // These two go wrong before any throw is made.
        let throws_matter = !model.header_swapped && model.old_best == OldBest::Reset;
        let illegal = first_illegal(board, &route).filter(|_| throws_matter);
        // A program that keeps a longer win may have made the right route too: no answer tells.
        let can_be_stuck = throws_matter && model.keeps == Keeps::Shortest;
        let made = search.followed.len();
        let never_made = right.get(made).filter(|_| can_be_stuck).map(|&slide| Flaw {
            number: made + 1,
            slide,
            kind: FlawKind::NeverMade,
        });
        let missing = match (model.blocks, never_made) {
            (Blocks::Restored | Blocks::NeverBreak, _) => Vec::new(),
            // The right route's next block was gone when the search got there.
            (_, Some(flaw)) if search.missed_a_block && route.is_empty() => {
                Vec::from_iter(flaw.slide.broken)
            }
            _ => blocks_passed(board, &route),
        };
        let believed = believed_board(&model, case, &route, &missing)?;
        if route.is_empty() && never_made.is_some() {
            route = search.followed;
        }
        let flaw = illegal.or(never_made);
        (flaw.is_some() || !route.is_empty() || believed != *board).then_some(Self {
            board: believed,
            route,
            missing,
            flaw,
        })
    }

    /// Whether its route reaches the goal.
    pub fn wins(&self) -> bool {
        self.route.last().is_some_and(|slide| slide.wins)
    }
}

/// The first throw of a route that the real rules do not allow.
fn first_illegal(board: &Board, route: &[Slide]) -> Option<Flaw> {
    let directions = Vec::from_iter(route.iter().map(|slide| slide.direction));
    let mut pairs = (1..).zip(route.iter().zip(board.replay(&directions)));
    pairs.find_map(|(number, (&slide, real))| {
        let kind = match real {
            _ if number > usize::from(LIMIT) => FlawKind::OverTheLimit,
            _ if slide.goes_like(Slide::of(&real, slide.direction).as_ref()) => return None,
            Throw::Fell { .. } => FlawKind::Falls,
            Throw::Blocked { .. } => FlawKind::Blocked,
            Throw::Stopped { .. } => FlawKind::StopsElsewhere,
            Throw::Goal { .. } => FlawKind::Wins,
        };
        Some(Flaw {
            number,
            slide,
            kind,
        })
    })
}

/// The blocks that a route slides through, although it has not broken them itself.
fn blocks_passed(board: &Board, route: &[Slide]) -> Vec<Square> {
    let is_passed = |&square: &Square| {
        let mut standing = route.iter().take_while(|one| one.broken != Some(square));
        board.cell(square) == Some(Cell::Block) && standing.any(|slide| slide.enters(square))
    };
    squares(board.width(), board.height())
        .filter(is_passed)
        .collect()
}

/// What the throws of a right route do.
fn slides(board: &Board, route: &[Direction]) -> Vec<Slide> {
    let throws = board.replay(route);
    let pairs = throws.iter().zip(route);
    pairs
        .filter_map(|(throw, &direction)| Slide::of(throw, direction))
        .collect()
}

/// The program's array, as far as the board or the route reaches.
fn believed_board(
    model: &Model,
    case: &Case,
    route: &[Slide],
    missing: &[Square],
) -> Option<Board> {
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
        Some(Cell::Block) if !missing.contains(&square) => Cell::Block,
        _ => Cell::Ice,
    };
    let cells: Vec<Cell> = squares(width, height).map(cell).collect();
    Board::new(width, height, &cells).ok()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::variants::variants;
    use crate::{Difference, Mistake, Run, test_file};

    /// What the commonest form of a mistake believes about the last of these boards.
    fn belief(mistake: Mistake, boards: &[Board]) -> Option<Belief> {
        let (board, earlier) = boards.split_last().unwrap();
        let run = Run {
            boards: vec![board.clone()],
            answers: vec![0],
        };
        let case = Case {
            earlier,
            ..Case::alone(board)
        };
        let right = Difference::at(&run, 0).unwrap().route;
        Belief::new(variants(mistake)[0], &case, &right, 100_000)
    }

    fn boards(lines: &str) -> Vec<Board> {
        lines.split(' ').map(|line| line.parse().unwrap()).collect()
    }

    #[test]
    fn it_says_where_it_parts_from_the_rules() {
        use FlawKind::*;
        for (mistake, board, flaw) in [
            (Mistake::EdgeStops, "20/03", Some((1, Falls))),
            (Mistake::TouchingBlock, "213", Some((1, Blocked))),
            (Mistake::MustTurn, "2013", Some((2, NeverMade))),
            (Mistake::NeverBreaks, "2013", Some((2, NeverMade))),
            (Mistake::Limit11, "2011111111113", Some((11, OverTheLimit))),
            (Mistake::WrongWinKept, "1023", None),
            (Mistake::WrongWinKept, "3201", None),
        ] {
            let found = belief(mistake, &boards(board)).unwrap().flaw;
            assert_eq!(found.map(|flaw| (flaw.number, flaw.kind)), flaw);
        }
    }

    #[test]
    fn it_shows_the_board_that_the_program_sees() {
        let seen = |mistake, lines| belief(mistake, &boards(lines)).unwrap().board.to_string();
        assert_eq!(seen(Mistake::Swapped, "200/030"), "20/00/30");
        assert_eq!(seen(Mistake::GridNotReset, "2003 20/03"), "2003/0000");
    }

    #[test]
    fn a_block_that_is_not_restored_is_shown_missing() {
        let file = test_file(1);
        let beliefs = file
            .chunks(1)
            .filter_map(|board| belief(Mistake::NotRestored, board));
        let mut missing = 0;
        for belief in beliefs {
            assert_eq!(blocks_passed(&belief.board, &belief.route), []);
            missing += belief.missing.len();
        }
        assert!(missing > 0);
    }
}
