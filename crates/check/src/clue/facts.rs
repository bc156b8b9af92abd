//! Facts about a board and its place in a file, which wrong boards may turn out to share.

use curling_core::{Board, Cell, Direction, Limit, Square, Throw, Verdict, solve};
use serde::Serialize;

use super::shortcut::has_shortcut;
use crate::grid::Grid;
use crate::model::{Case, Edge, Model};
use crate::{LIMIT, Miss, Slide};

/// The most throws to try on one board.
pub(super) const EFFORT: u64 = 100_000;

/// The fewest throws that make a route long.
const LONG: u8 = 5;

/// Something that is true of a board or not. A direction also stands for the edge that it faces.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "kind", content = "value", rename_all = "camelCase")]
#[expect(missing_docs, reason = "`clause` describes each one")]
pub enum Fact {
    // Every shortest route does this.
    Touches(Direction),
    TouchesFirst,
    TouchesLast,
    Throws(Direction),
    ThrowsToEdge(Direction),
    WinsGoing(Direction),
    ColumnPastHeight,
    RowPastWidth,
    CrossesBroken,
    CrossesBrokenGoing(Direction),
    MovesOneSquare,
    TakesAtLeast(u8),
    // A wrong program may find a shorter route this way.
    Falls(Direction),
    WallHelps(Direction),
    LeftoverHelps(Direction),
    WrappingHelps(Direction),
    TouchingHelps,
    TouchingHelpsGoing(Direction),
    PassingHelpsGoing(Direction),
}

impl Fact {
    /// The wrong answers that it could be a reason for.
    pub(super) fn explains(self) -> Miss {
        match self {
            Self::Falls(_)
            | Self::WallHelps(_)
            | Self::LeftoverHelps(_)
            | Self::WrappingHelps(_)
            | Self::TouchingHelps
            | Self::TouchingHelpsGoing(_)
            | Self::PassingHelpsGoing(_) => Miss::TooSmall,
            _ => Miss::TooLarge,
        }
    }
}

/// A set of facts.
#[derive(Clone, Default)]
struct Facts(Vec<Fact>);

impl Facts {
    fn add(&mut self, fact: Fact, is_true: bool) {
        if is_true && !self.0.contains(&fact) {
            self.0.push(fact);
        }
    }
}

/// Goes through a file, and finds the facts of each board.
pub(crate) struct Survey {
    /// What an array that is never cleared holds by now.
    leftovers: Grid,
}

impl Survey {
    pub fn new() -> Self {
        Self {
            leftovers: Grid::filled(Board::MAX_SIDE, Board::MAX_SIDE, Cell::Ice),
        }
    }

    /// Takes the next board, with its right answer. `None` if it has too many routes to follow.
    pub fn facts(&mut self, board: &Board, answer: i64) -> Option<Vec<Fact>> {
        // The most throws in a route that beats the right answer.
        let sooner = u16::try_from(answer - 1).unwrap_or(LIMIT);
        let mut walk = Walk {
            board,
            leftovers: &self.leftovers,
            sooner,
            route: Vec::new(),
            possible: Facts::default(),
            needed: None,
            spent: 0,
        };
        walk.run()?;
        let facts = [walk.needed.unwrap_or_default().0, walk.possible.0].concat();
        for (square, cell) in board.cells() {
            self.leftovers.set(square, cell);
        }
        Some(facts)
    }
}

/// Follows every route of a board that is no longer than the shortest win.
struct Walk<'a> {
    board: &'a Board,
    leftovers: &'a Grid,
    sooner: u16,
    route: Vec<Slide>,
    /// What some route does before the shortest win.
    possible: Facts,
    /// What all the wins so far have in common.
    needed: Option<Facts>,
    spent: u64,
}

impl Walk<'_> {
    /// `None` if it takes too long.
    fn run(&mut self) -> Option<()> {
        let mut changed = Model {
            limit: self.sooner,
            ..Model::RIGHT
        };
        for side in Direction::ALL {
            changed.edge = Edge::WallAhead(side);
            self.try_other_rules(Fact::WallHelps(side), changed)?;
            for slip in [
                Fact::TouchingHelpsGoing(side),
                Fact::PassingHelpsGoing(side),
            ] {
                let helps = has_shortcut(self.board, slip, self.sooner)?;
                self.possible.add(slip, helps);
            }
        }
        (changed.edge, changed.touching_breaks) = (Edge::Open, true);
        self.try_other_rules(Fact::TouchingHelps, changed)?;
        self.follow(self.board)
    }

    fn try_other_rules(&mut self, fact: Fact, model: Model) -> Option<()> {
        let answer = model.answer(&Case::alone(self.board), EFFORT)?;
        self.possible.add(fact, answer != -1);
        Some(())
    }

    fn follow(&mut self, position: &Board) -> Option<()> {
        let throws = self.route.len() as u16 + 1;
        let is_sooner = throws <= self.sooner;
        for direction in Direction::ALL {
            self.spent += 1;
            let throw = position.step(direction);
            self.route.extend(Slide::of(&throw, direction));
            match throw {
                Throw::Goal { .. } => self.note_win(),
                Throw::Fell { from, to } if is_sooner => {
                    self.note_fall(position, from, to, direction)
                }
                Throw::Stopped { board, .. } if is_sooner && throws < LIMIT => {
                    self.follow(&board)?
                }
                _ => {}
            }
            self.route.truncate(usize::from(throws) - 1);
        }
        (self.spent < EFFORT).then_some(())
    }

    /// Notes whether it would help the stone to meet what a program may read past that edge.
    fn note_fall(&mut self, position: &Board, from: Square, to: Square, side: Direction) {
        let (width, height) = (self.board.width() as u8, self.board.height() as u8);
        let (Square { x, y }, at) = (to, |x, y| Square { x, y });
        // An index of -1 wraps round in Python. In C, one row runs on into the next.
        let (beyond, opposite) = match side {
            Direction::Up => (None, [x, x.wrapping_sub(1)].map(|x| at(x, height - 1))),
            Direction::Left => (None, [y, y.wrapping_sub(1)].map(|y| at(width - 1, y))),
            Direction::Down => (Some(at(x, height)), [x, x + 1].map(|x| at(x, 0))),
            Direction::Right => (Some(at(width, y)), [y, y + 1].map(|y| at(0, y))),
        };
        let wall_helps = self.possible.0.contains(&Fact::WallHelps(side));
        let block_helps = wall_helps && from != to && self.wins_sooner_from(position, to);
        let helps = |cell| cell == Some(Cell::Goal) || cell == Some(Cell::Block) && block_helps;
        let leftover = beyond.and_then(|square| self.leftovers.get(square));
        let wraps = opposite.iter().any(|&square| helps(position.cell(square)));
        self.possible
            .add(Fact::LeftoverHelps(side), helps(leftover));
        self.possible.add(Fact::WrappingHelps(side), wraps);
        self.possible.add(Fact::Falls(side), true);
    }

    /// Whether the right answer could still be beaten, if this throw stopped on that square.
    fn wins_sooner_from(&self, position: &Board, square: Square) -> bool {
        let left = u32::from(self.sooner) - self.route.len() as u32 - 1;
        let mut moved = position.clone();
        moved.set_cell(square, Cell::Stone).is_ok()
            && matches!(solve(&moved, Limit::Throws(left)), Verdict::Solved { .. })
    }

    fn note_win(&mut self) {
        let facts = facts_of_route(self.board, &self.route);
        let needed = self.needed.get_or_insert_with(|| facts.clone());
        needed.0.retain(|fact| facts.0.contains(fact));
    }
}

fn facts_of_route(board: &Board, route: &[Slide]) -> Facts {
    let (width, height) = (board.width() as u8, board.height() as u8);
    let is_at = |side, Square { x, y }| match side {
        Direction::Up => y == 0,
        Direction::Down => y == height - 1,
        Direction::Left => x == 0,
        Direction::Right => x == width - 1,
    };
    let mut facts = Facts::default();
    for (index, slide) in route.iter().enumerate() {
        let (direction, end) = (slide.direction, slide.broken.unwrap_or(slide.to));
        for square @ Square { x, y } in [slide.from, end] {
            for side in Direction::ALL {
                facts.add(Fact::Touches(side), is_at(side, square));
            }
            facts.add(Fact::TouchesFirst, x == 0 || y == 0);
            facts.add(Fact::TouchesLast, x == width - 1 || y == height - 1);
            facts.add(Fact::ColumnPastHeight, x >= height);
            facts.add(Fact::RowPastWidth, y >= width);
        }
        facts.add(Fact::Throws(direction), true);
        facts.add(Fact::ThrowsToEdge(direction), is_at(direction, end));
        facts.add(Fact::WinsGoing(direction), slide.wins);
        let is_crossed = route[index + 1..].iter().any(|later| later.enters(end));
        facts.add(Fact::CrossesBroken, is_crossed);
        facts.add(Fact::CrossesBrokenGoing(direction), is_crossed);
        facts.add(Fact::MovesOneSquare, slide.length() == 1);
    }
    // Of facts that do equally well the first is told, so the most exact comes first.
    let lengths = (LONG..=route.len() as u8).rev();
    facts.0.extend(lengths.map(Fact::TakesAtLeast));
    facts
}
