//! Facts about a board and its place in a file, which wrong boards may turn out to share.

use curling_core::{Board, Cell, Direction, Square, Throw};

use crate::grid::{Grid, squares};
use crate::model::{Case, Edge, Model};
use crate::{LIMIT, Slide};

/// The most throws to try on one board.
const EFFORT: u64 = 100_000;

/// The fewest throws that make a route long.
const LONG: u8 = 5;

/// Something that is true of a board or not. A direction also stands for the edge that it faces.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "`clause` describes each one")]
pub enum Fact {
    // Every shortest route does this.
    Touches(Direction),
    TouchesFirst,
    TouchesLast,
    Throws(Direction),
    ColumnPastHeight,
    RowPastWidth,
    GoesBack,
    GoesOn,
    CrossesStart,
    CrossesBroken,
    MovesOneSquare,
    TakesAtLeast(u8),
    // A wrong program may find a shorter route this way.
    WallHelps(Direction),
    FallsOnLeftover(Direction),
    FallsOpposite(Direction),
    Falls(Direction),
    Breaks(Direction),
    TouchingHelps,
    // The board itself.
    TwentyWide,
    TwentyTall,
    Wide,
    Tall,
    AfterLarger,
}

/// A set of facts.
#[derive(Clone, Default)]
pub(crate) struct Facts(Vec<Fact>);

impl Facts {
    pub fn has(&self, fact: Fact) -> bool {
        self.0.contains(&fact)
    }

    pub fn iter(&self) -> impl Iterator<Item = Fact> {
        self.0.iter().copied()
    }

    fn add(&mut self, fact: Fact, is_true: bool) {
        if is_true && !self.has(fact) {
            self.0.push(fact);
        }
    }
}

/// Goes through a file, and notes the facts of each board.
pub(crate) struct Survey {
    /// What an array that is never cleared holds by now.
    leftovers: Grid,
    /// The greatest width and height so far.
    largest: (usize, usize),
    pub facts: Vec<Facts>,
    /// False if some board had too many routes to follow. Only the facts of size are then sure.
    pub is_complete: bool,
}

impl Survey {
    pub fn new() -> Self {
        Self {
            leftovers: Grid::filled(Board::MAX_SIDE, Board::MAX_SIDE, Cell::Ice),
            largest: (0, 0),
            facts: Vec::new(),
            is_complete: true,
        }
    }

    /// Takes the next board, with its right answer. Returns the work done, in tries.
    pub fn add(&mut self, board: &Board, answer: i64) -> u64 {
        let (width, height) = (board.width(), board.height());
        let mut walk = Walk {
            board,
            leftovers: &self.leftovers,
            answer,
            route: Vec::new(),
            possible: Facts::default(),
            needed: None,
            spent: 0,
        };
        self.is_complete = self.is_complete && walk.run().is_some();
        let (mut facts, spent) = (walk.needed.unwrap_or_default(), walk.spent);
        facts.0.extend(walk.possible.0);
        facts.add(Fact::TwentyWide, width == 20);
        facts.add(Fact::TwentyTall, height == 20);
        facts.add(Fact::Wide, width > height);
        facts.add(Fact::Tall, height > width);
        let (widest, tallest) = self.largest;
        facts.add(Fact::AfterLarger, widest > width || tallest > height);
        self.facts.push(facts);

        self.largest = (widest.max(width), tallest.max(height));
        for square in squares(width, height) {
            (self.leftovers).set(square, board.cell(square).unwrap_or(Cell::Ice));
        }
        spent
    }
}

/// Follows every route of a board that is no longer than the shortest win.
struct Walk<'a> {
    board: &'a Board,
    leftovers: &'a Grid,
    answer: i64,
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
        self.follow(self.board)?;
        let mut changed = Model::RIGHT;
        for side in Direction::ALL {
            changed.edge = Edge::WallAhead(side);
            self.try_other_rules(Fact::WallHelps(side), changed)?;
        }
        (changed.edge, changed.touching_breaks) = (Edge::Open, true);
        self.try_other_rules(Fact::TouchingHelps, changed)
    }

    /// The most throws in a route that beats the right answer.
    fn sooner(&self) -> u16 {
        u16::try_from(self.answer - 1).unwrap_or(LIMIT)
    }

    fn try_other_rules(&mut self, fact: Fact, model: Model) -> Option<()> {
        let limit = self.sooner();
        let answer = Model { limit, ..model }.answer(&Case::alone(self.board), EFFORT)?;
        self.possible.add(fact, answer != -1);
        Some(())
    }

    fn follow(&mut self, position: &Board) -> Option<()> {
        let throws = self.route.len() as u16 + 1;
        let is_sooner = throws <= self.sooner();
        for direction in Direction::ALL {
            self.spent += 1;
            let throw = position.step(direction);
            self.route.extend(Slide::of(&throw, direction));
            match throw {
                Throw::Goal { .. } => self.note_win(),
                Throw::Fell { to, .. } if is_sooner => self.note_fall(to, direction),
                Throw::Stopped { board, .. } if is_sooner => {
                    self.possible.add(Fact::Breaks(direction), true);
                    if throws < LIMIT {
                        self.follow(&board)?;
                    }
                }
                _ => {}
            }
            self.route.truncate(usize::from(throws) - 1);
        }
        (self.spent < EFFORT).then_some(())
    }

    fn note_fall(&mut self, Square { x, y }: Square, side: Direction) {
        let (width, height) = (self.board.width() as u8, self.board.height() as u8);
        let at = |x, y| Square { x, y };
        // An index of -1 wraps round in Python. In C, one row runs on into the next.
        let (beyond, opposite) = match side {
            Direction::Up => (None, [x, x.wrapping_sub(1)].map(|x| at(x, height - 1))),
            Direction::Left => (None, [y, y.wrapping_sub(1)].map(|y| at(width - 1, y))),
            Direction::Down => (Some(at(x, height)), [x, x + 1].map(|x| at(x, 0))),
            Direction::Right => (Some(at(width, y)), [y, y + 1].map(|y| at(0, y))),
        };
        let is_solid = |cell| matches!(cell, Some(Cell::Block | Cell::Goal));
        let leftover = beyond.and_then(|square| self.leftovers.get(square));
        let wraps = opposite.iter().any(|&at| is_solid(self.board.cell(at)));
        let facts = &mut self.possible;
        facts.add(Fact::FallsOnLeftover(side), is_solid(leftover));
        facts.add(Fact::FallsOpposite(side), wraps);
        facts.add(Fact::Falls(side), true);
    }

    fn note_win(&mut self) {
        let facts = facts_of_route(self.board, &self.route);
        let needed = self.needed.get_or_insert_with(|| facts.clone());
        needed.0.retain(|&fact| facts.has(fact));
    }
}

fn facts_of_route(board: &Board, route: &[Slide]) -> Facts {
    let (width, height) = (board.width() as u8, board.height() as u8);
    let mut facts = Facts::default();
    for (index, slide) in route.iter().enumerate() {
        for Square { x, y } in [slide.from, slide.broken.unwrap_or(slide.to)] {
            facts.add(Fact::Touches(Direction::Up), y == 0);
            facts.add(Fact::Touches(Direction::Down), y == height - 1);
            facts.add(Fact::Touches(Direction::Left), x == 0);
            facts.add(Fact::Touches(Direction::Right), x == width - 1);
            facts.add(Fact::TouchesFirst, x == 0 || y == 0);
            facts.add(Fact::TouchesLast, x == width - 1 || y == height - 1);
            facts.add(Fact::ColumnPastHeight, x >= height);
            facts.add(Fact::RowPastWidth, y >= width);
        }
        facts.add(Fact::Throws(slide.direction), true);
        let earlier = &route[..index];
        if let Some(last) = earlier.last() {
            // Opposite directions are neighbours in `Direction::ALL`.
            let is_opposite = last.direction as usize ^ 1 == slide.direction as usize;
            facts.add(Fact::GoesBack, is_opposite);
            facts.add(Fact::GoesOn, last.direction == slide.direction);
        }
        facts.add(Fact::CrossesStart, slide.enters(board.stone()));
        let mut broken = earlier.iter().filter_map(|slide| slide.broken);
        facts.add(Fact::CrossesBroken, broken.any(|at| slide.enters(at)));
        facts.add(Fact::MovesOneSquare, slide.length() == 1);
    }
    facts
        .0
        .extend((LONG..=route.len() as u8).map(Fact::TakesAtLeast));
    facts
}
