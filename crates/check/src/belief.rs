//! What a program with a given mistake thinks happens on a board.

use curling_core::{Board, Cell, Direction, Square, Throw};

use crate::LIMIT;
use crate::grid::squares;
use crate::model::{Blocks, Case, Keeps, Model, OldBest, Rink, Search};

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
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Belief {
    /// The board that it plays on, with one stone and one goal. It is not the real one if the
    /// program misreads it, or meets what is left of an earlier board.
    pub rows: Vec<Vec<Cell>>,
    /// The route behind its answer. Empty if it finds none, or prints an earlier board's answer.
    pub route: Vec<Slide>,
    /// The blocks that this route finds gone, because another route broke them.
    pub missing: Vec<Square>,
    /// The first throw of that route, from 0, that the real rules do not allow.
    pub illegal: Option<usize>,
    /// If it never makes some throw of the right route: the throws before that one, by its rules.
    pub stuck_after: Option<Vec<Slide>>,
}

impl Belief {
    pub(crate) fn new(model: Model, case: &Case, right: &[Direction], effort: u64) -> Option<Self> {
        let board = case.board;
        let mut search = Search::new(model, case);
        let right = replay(board, right.iter().copied());
        search.watch(right.clone());
        let answer = search.advance(effort)?;
        let route = if answer == -1 {
            Vec::new()
        } else {
            std::mem::take(&mut search.route)
        };
        let real = replay(board, route.iter().map(|slide| slide.direction));
        let is_illegal = |&index: &usize| {
            index == usize::from(LIMIT) || !route[index].goes_like(real.get(index))
        };
        // These two go wrong before any throw is made.
        let throws_matter = !model.header_swapped && model.old_best == OldBest::Reset;
        let illegal = (0..route.len()).find(is_illegal).filter(|_| throws_matter);
        // A program that keeps a longer win may have made the right route too: no answer tells.
        let is_stuck = throws_matter && model.keeps == Keeps::Shortest;
        let stuck_after = Some(search.followed).filter(|made| is_stuck && made.len() < right.len());
        let missing = match (model.blocks, illegal, &stuck_after) {
            (Blocks::Restored | Blocks::NeverBreak, ..) => Vec::new(),
            // The right route's next block was gone when the search got there.
            (_, None, Some(made)) if search.missed_a_block && route.is_empty() => {
                Vec::from_iter(right[made.len()].broken)
            }
            _ => blocks_passed(board, &route),
        };
        Some(Self {
            rows: rows(&model, case, &route, &missing),
            missing,
            illegal,
            stuck_after,
            route,
        })
    }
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

/// What these throws do by the real rules, up to the first that is refused or lost.
fn replay(board: &Board, directions: impl Iterator<Item = Direction>) -> Vec<Slide> {
    let mut position = board.clone();
    let mut slides = Vec::new();
    for direction in directions {
        let throw = position.step(direction);
        slides.extend(Slide::of(&throw, direction));
        let Throw::Stopped { board, .. } = throw else {
            break;
        };
        position = board;
    }
    slides
}

/// The program's array, as far as the board or the route reaches.
fn rows(model: &Model, case: &Case, route: &[Slide], missing: &[Square]) -> Vec<Vec<Cell>> {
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
    cells.chunks(width).map(<[Cell]>::to_vec).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::variants::variants;
    use crate::{Difference, Mistake, Run, test_file};

    /// What the commonest form of a mistake believes about the last of these boards.
    fn belief(mistake: Mistake, boards: &[Board]) -> Belief {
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
        Belief::new(variants(mistake)[0], &case, &right, 100_000).unwrap()
    }

    fn boards(lines: &str) -> Vec<Board> {
        lines.split(' ').map(|line| line.parse().unwrap()).collect()
    }

    #[test]
    fn it_says_where_it_parts_from_the_rules() {
        for (mistake, board, illegal, stuck_after) in [
            (Mistake::EdgeStops, "20/03", Some(0), None),
            (Mistake::MustTurn, "2013", None, Some(1)),
            (Mistake::NeverBreaks, "2013", None, Some(1)),
            (Mistake::Limit11, "2011111111113", Some(10), None),
            (Mistake::WrongWinKept, "1023", None, None),
            (Mistake::WrongWinKept, "3201", None, None),
        ] {
            let belief = belief(mistake, &boards(board));
            let made = belief.stuck_after.map(|made| made.len());
            assert_eq!((belief.illegal, made), (illegal, stuck_after));
        }
    }

    #[test]
    fn it_shows_the_board_that_the_program_sees() {
        let digits = |mistake, lines| -> Vec<Vec<u8>> {
            let rows = belief(mistake, &boards(lines)).rows.into_iter();
            rows.map(|row| row.into_iter().map(|cell| cell as u8).collect())
                .collect()
        };
        assert_eq!(
            digits(Mistake::Swapped, "200/030"),
            [[2, 0], [0, 0], [3, 0]]
        );
        assert_eq!(
            digits(Mistake::GridNotReset, "2003 20/03"),
            [[2, 0, 0, 3], [0, 0, 0, 0]]
        );
    }

    #[test]
    fn a_block_that_is_not_restored_is_shown_missing() {
        let mut missing = 0;
        for board in test_file(1) {
            let belief = belief(Mistake::NotRestored, std::slice::from_ref(&board));
            let shown = Board::new(board.width(), board.height(), &belief.rows.concat()).unwrap();
            assert_eq!(blocks_passed(&shown, &belief.route), []);
            missing += belief.missing.len();
        }
        assert!(missing > 0);
    }
}
