//! The search's tree, as much of it as the walk keeps: the positions on the stack, and the throws
//! tried from each. A position that is left folds into its counts, so memory follows the depth.

use super::Event;
use crate::Direction;

/// A throw that was tried, or at depth 0 the start of a round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Branch {
    /// The throws from the start, this one included.
    pub depth: u32,
    /// Which way it went. A start has none.
    pub direction: Option<Direction>,
    /// How the throw ended, or why the position that it led to was cut off.
    pub event: Event,
    /// The step that tried it.
    pub step: u64,
    /// The step that left it, or `None` while the search is still below it.
    pub end: Option<u64>,
    /// Its own position, if it led to one, and those of the branches below it that have ended.
    pub positions: u64,
    /// The throws of the shortest route through those branches.
    pub best: Option<u32>,
}

/// Branches in the order that they were tried, so each follows its parent.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Branches(Vec<Branch>);

impl Branches {
    /// All of them, or those from the position on the stack that is `depth` throws deep.
    pub fn from(&self, depth: u32) -> &[Branch] {
        let first = self.0.iter().rposition(|branch| branch.depth == depth);
        &self.0[first.filter(|_| depth > 0).unwrap_or(0)..]
    }

    pub fn add(&mut self, depth: u32, direction: Option<Direction>, event: Event, step: u64) {
        let goes_on = matches!(event, Event::Start | Event::Broke);
        let wins = matches!(event, Event::Goal | Event::NotShorter);
        self.0.push(Branch {
            depth,
            direction,
            event,
            step,
            end: None,
            positions: goes_on.into(),
            best: wins.then_some(depth),
        });
        if !goes_on {
            self.leave(step);
        }
    }

    /// Notes why the newest position has no branches.
    pub fn cut_off(&mut self, reason: Event) {
        if let Some(branch) = self.0.last_mut() {
            branch.event = reason;
        }
    }

    /// Ends the deepest open branch: its own branches go, and its parent takes over its counts.
    pub fn leave(&mut self, step: u64) {
        while self.0.pop_if(|branch| branch.end.is_some()).is_some() {}
        let Some((left, earlier)) = self.0.split_last_mut() else {
            return;
        };
        left.end = Some(step);
        if let Some(parent) = earlier.iter_mut().rfind(|branch| branch.end.is_none()) {
            parent.positions += left.positions;
            if let Some(throws) = left.best {
                parent.best = Some(throws.min(parent.best.unwrap_or(throws)));
            }
        }
    }
}
