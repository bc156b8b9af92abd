//! Depth-first search with its recursion unrolled, so that it can pause after every line of this:
//!
//! ```text
//! search(throws):
//!     if this branch is cut off: return
//!     for each direction:
//!         if blocked or fell off: continue
//!         if goal: note the route; continue
//!         break the block
//!         search(throws + 1)
//!         put the block back
//! ```

use super::branch::{Branch, Branches};
use super::leg::Leg;
use crate::search::Bounds;
use crate::{Board, Direction, Limit};

/// When a branch is cut off.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Strategy {
    /// At the limit only.
    Plain,
    /// Also when it cannot beat the best route so far.
    Pruned,
    /// When the lower bound says that it cannot win within this round's allowance, which grows by
    /// one throw a round. The first route found is a shortest.
    Bounded,
}

/// The order in which a position's four throws are tried.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Order([Direction; 4]);

impl Order {
    /// Up, down, left, right.
    pub const UDLR: Self = Self(Direction::ALL);

    /// Reads letters such as `DRUL`, which must name each direction once.
    pub fn from_letters(letters: &[u8]) -> Option<Self> {
        let mut order = Direction::ALL;
        for direction in Direction::ALL {
            let is_its = |&letter| char::from(letter) == direction.letter();
            *order.get_mut(letters.iter().position(is_its)?)? = direction;
        }
        (letters.len() == order.len()).then_some(Self(order))
    }
}

/// What a step did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "camelCase"))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub enum Event {
    /// The search, or a new round of it, began.
    Start,
    /// A throw was not allowed.
    Blocked,
    /// A throw left the board.
    Fell,
    /// A throw reached the goal, by the shortest route so far.
    Goal,
    /// A throw reached the goal, but the best route is as short.
    NotShorter,
    /// A throw broke a block, and the search went on from there.
    Broke,
    /// The branch was cut off: no throws are left.
    Limit,
    /// The branch was cut off: it cannot beat the best route.
    NoBetter,
    /// The branch was cut off: the lower bound is too high.
    TooFar,
    /// The search backed out of a throw, and put its block back.
    Restored,
    /// The search ended.
    Done,
}

/// The whole state of a search between two steps.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Walk {
    strategy: Strategy,
    order: Order,
    limit: u32,
    /// The one board, which is broken on the way down and mended on the way up.
    board: Board,
    stack: Vec<Leg>,
    /// How many of the four directions have been tried from here.
    tried: usize,
    best: Vec<Leg>,
    allowance: u32,
    /// This round cut off a branch that a later round may get through.
    unsettled: bool,
    event: Event,
    leg: Option<Leg>,
    step: u64,
    positions: u64,
    branches: Branches,
}

impl Walk {
    pub(super) fn new(
        board: &Board,
        limit: Limit,
        strategy: Strategy,
        order: Order,
        bounds: &Bounds,
    ) -> Self {
        let limit = match limit {
            Limit::Throws(throws) => throws,
            Limit::None => u32::MAX,
        };
        let mut branches = Branches::default();
        branches.add(0, None, Event::Start, 0);
        Self {
            strategy,
            order,
            limit,
            board: board.clone(),
            stack: Vec::new(),
            tried: 0,
            best: Vec::new(),
            allowance: bounds.stoppers(board.stone).unwrap_or(1).min(limit),
            unsettled: false,
            event: Event::Start,
            leg: None,
            step: 0,
            positions: 1,
            branches,
        }
    }

    /// The number of steps taken.
    pub fn step(&self) -> u64 {
        self.step
    }

    /// How many times `search` has been called.
    pub fn positions(&self) -> u64 {
        self.positions
    }

    /// What the last step did.
    pub fn event(&self) -> Event {
        self.event
    }

    /// The throw that the last step tried or took back.
    pub fn leg(&self) -> Option<Leg> {
        self.leg
    }

    /// The throws that lead from the start to the present position.
    pub fn stack(&self) -> &[Leg] {
        &self.stack
    }

    /// The shortest route found so far; empty if there is none.
    pub fn best(&self) -> &[Leg] {
        &self.best
    }

    /// The most throws that this round of [`Strategy::Bounded`] allows.
    pub fn allowance(&self) -> u32 {
        self.allowance
    }

    /// The tree around the stack. With a `depth` above 0, it starts that far down the stack.
    pub fn branches(&self, depth: u32) -> &[Branch] {
        self.branches.from(depth)
    }

    /// Takes one step of a search that has not ended.
    pub(super) fn advance(&mut self, bounds: &Bounds) {
        self.step += 1;
        self.leg = None;
        let just_called = self.tried == 0;
        self.event = if self.strategy == Strategy::Bounded && !self.best.is_empty() {
            self.exit()
        } else if just_called && let Some(reason) = self.cut_off(bounds) {
            self.tried = Direction::ALL.len();
            self.branches.cut_off(reason);
            reason
        } else if let Some(&direction) = self.order.0.get(self.tried) {
            self.throw(direction)
        } else if let Some(leg) = self.stack.pop() {
            self.branches.leave(self.step);
            self.restore(leg)
        } else {
            self.next_round()
        };
    }

    fn cut_off(&mut self, bounds: &Bounds) -> Option<Event> {
        let throws = self.stack.len() as u32;
        match self.strategy {
            Strategy::Bounded => match bounds.stoppers(self.board.stone) {
                Some(bound) if throws + bound <= self.allowance => None,
                bound => {
                    self.unsettled |= bound.is_some();
                    Some(Event::TooFar)
                }
            },
            _ if throws == self.limit => Some(Event::Limit),
            Strategy::Pruned if !self.one_more_would_be_best() => Some(Event::NoBetter),
            _ => None,
        }
    }

    fn one_more_would_be_best(&self) -> bool {
        self.best.is_empty() || self.stack.len() + 1 < self.best.len()
    }

    fn throw(&mut self, direction: Direction) -> Event {
        self.tried += 1;
        let mut leg = Leg::throw(&mut self.board, direction);
        if leg.event == Event::Goal && !self.one_more_would_be_best() {
            leg.event = Event::NotShorter;
        }
        let event = leg.event;
        self.leg = Some(leg);
        let depth = self.stack.len() as u32 + 1;
        self.branches.add(depth, Some(direction), event, self.step);
        if event == Event::Broke {
            self.stack.push(leg);
            self.tried = 0;
            self.positions += 1;
        } else if event == Event::Goal {
            self.best = self.stack.clone();
            self.best.push(leg);
        }
        event
    }

    fn restore(&mut self, leg: Leg) -> Event {
        if let Some(block) = leg.broken {
            self.board.toggle(block);
        }
        self.board.stone = leg.from;
        let earlier = self.order.0.iter().take_while(|&&way| way != leg.direction);
        self.tried = earlier.count() + 1;
        self.leg = Some(leg);
        Event::Restored
    }

    /// Returns from every call at once, so that every search ends on the board that it began with.
    fn exit(&mut self) -> Event {
        while let Some(leg) = self.stack.pop() {
            self.restore(leg);
        }
        self.leg = None;
        Event::Done
    }

    fn next_round(&mut self) -> Event {
        if !self.unsettled || self.allowance == self.limit {
            return Event::Done;
        }
        self.allowance += 1;
        self.unsettled = false;
        self.tried = 0;
        self.positions += 1;
        self.branches.leave(self.step);
        self.branches.add(0, None, Event::Start, self.step);
        Event::Start
    }
}
