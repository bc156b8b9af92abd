//! A search that can be watched a step at a time, forward and back.
//!
//! It is the textbook search, kept apart from [`solve`](crate::solve) so that the fast one pays
//! nothing for being watched. `walk` takes the steps, `branch` keeps the tree around them, and
//! this file moves through them in time.

mod branch;
mod leg;
mod walk;

pub use branch::Branch;
pub use leg::Leg;
pub use walk::{Event, Order, Strategy, Walk};

use crate::search::Bounds;
use crate::{Board, Limit, Square};

/// Steps between checkpoints, where they are densest.
const STRIDE: u64 = 1024;

/// Where [`Trace::run`] stops. The end of the search stops every run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Until {
    /// At this step, be it earlier or later.
    Step(u64),
    /// When the search has backed out of the position that is this many throws deep.
    Leaving(usize),
    /// At the next throw that reaches the goal.
    Goal,
}

/// A [`Walk`] that can also go back, by walking on from an earlier copy of itself.
///
/// ```
/// use curling_core::Limit;
/// use curling_core::trace::{Event, Order, Strategy, Trace, Until};
///
/// let mut trace = Trace::new(&"2013".parse()?, Limit::default(), Strategy::Plain, Order::UDLR);
/// while !trace.run(Until::Goal, 1000) {}
/// assert_eq!(trace.now().best().len(), 2);
/// while !trace.run(Until::Step(0), 1000) {}
/// assert_eq!(trace.now().event(), Event::Start);
/// # Ok::<(), curling_core::ParseError>(())
/// ```
pub struct Trace {
    now: Walk,
    bounds: Bounds,
    /// Earlier states, oldest first, from step 0 on.
    checkpoints: Vec<Walk>,
}

impl Trace {
    /// A search at step 0, before its first throw.
    pub fn new(board: &Board, limit: Limit, strategy: Strategy, order: Order) -> Self {
        let bounds = Bounds::new(board);
        let now = Walk::new(board, limit, strategy, order, &bounds);
        Self {
            checkpoints: Vec::new(),
            now,
            bounds,
        }
    }

    /// The search as it stands.
    pub fn now(&self) -> &Walk {
        &self.now
    }

    /// The fewest throws that a stone on `square` could need, or `None` if it can never win.
    pub fn bound(&self, square: Square) -> Option<u32> {
        self.bounds.stoppers(square)
    }

    /// Takes at most `budget` steps, and says whether it has arrived. If not, call it again.
    pub fn run(&mut self, until: Until, budget: u32) -> bool {
        if let Until::Step(step) = until {
            self.rewind(step);
            if self.now.step() == step {
                return true;
            }
        }
        for _ in 0..budget {
            if self.now.event() == Event::Done {
                return true;
            }
            if self.now.step().is_multiple_of(STRIDE) {
                self.remember();
            }
            self.now.advance(&self.bounds);
            let event = self.now.event();
            let arrived = match until {
                Until::Step(step) => self.now.step() == step,
                Until::Leaving(depth) => self.now.stack().len() < depth || event == Event::Start,
                Until::Goal => matches!(event, Event::Goal | Event::NotShorter),
            };
            if arrived || event == Event::Done {
                return true;
            }
        }
        false
    }

    /// Gets near to `step` at once, by a checkpoint of another trace of the same search. It can
    /// then run on to that step, but not back.
    pub fn approach(&mut self, step: u64, other: &Self) {
        let saved = other.checkpoints.iter().rfind(|saved| saved.step() <= step);
        if let Some(saved) = saved
            && (self.now.step() < saved.step() || self.now.step() > step)
        {
            self.now = saved.clone();
            self.checkpoints.clear();
        }
    }

    /// If `step` is past, returns to the last checkpoint that is not after it.
    fn rewind(&mut self, step: u64) {
        while step < self.now.step()
            && let Some(saved) = self.checkpoints.pop()
        {
            self.now = saved;
        }
    }

    /// Old checkpoints are thinned out: the more zeros a step ends with in binary, the longer it is
    /// kept. So there is about one for each doubling of the step count, and going back a little
    /// costs little.
    fn remember(&mut self) {
        let now = self.now.step();
        self.checkpoints.retain(|saved| {
            let step = saved.step();
            step == 0 || (now - step) >> step.trailing_zeros() < 4
        });
        self.checkpoints.push(self.now.clone());
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A block on every fifth square: far too many routes to finish.
    fn endless() -> Trace {
        let row = |y: usize| -> String {
            let cell = |x: usize| match (x, y) {
                (9, 10) => '2',
                (0, 0) => '3',
                _ if (x + 2 * y).is_multiple_of(5) => '1',
                _ => '0',
            };
            (0..20).map(cell).collect()
        };
        let rows: Vec<String> = (0..20).map(row).collect();
        Trace::new(
            &rows.join("/").parse().unwrap(),
            Limit::None,
            Strategy::Plain,
            Order::UDLR,
        )
    }

    #[test]
    fn millions_of_steps_keep_a_few_dozen_checkpoints() {
        let mut trace = endless();
        for _ in 0..400 {
            assert!(!trace.run(Until::Step(u64::MAX), 10_000));
            assert!(trace.checkpoints.len() <= 30);
        }
        assert_eq!(trace.now().step(), 4_000_000);
    }

    #[test]
    fn a_second_trace_reaches_any_earlier_step_from_the_checkpoints_of_the_first() {
        let (mut first, mut second, mut plain) = (endless(), endless(), endless());
        assert!(first.run(Until::Step(100_000), 100_000));
        for step in [99_990, 5, 70_000, 60_000, 0] {
            second.approach(step, &first);
            assert!(second.run(Until::Step(step), (100_000 - step + STRIDE) as u32));
            while !plain.run(Until::Step(step), 100_000) {}
            assert_eq!(second.now(), plain.now());
        }
    }

    #[test]
    fn a_step_back_is_cheap_however_far_the_search_has_come() {
        let mut trace = endless();
        assert!(trace.run(Until::Step(1 << 20), 1 << 20));
        assert!(trace.run(Until::Step((1 << 20) - 1), STRIDE as u32));
    }
}
