//! The ways in which each mistake gets written, the commonest first.

use curling_core::{Cell, Direction};

use crate::Mistake;
use crate::model::{
    AtGoal, Blocks, Bounds, Edge, Goal, Keeps, Key, Leftovers, Marking, Model, NO_LIMIT, OldBest,
    Start, Turn, Visited, Walk,
};

pub(crate) fn variants(mistake: Mistake) -> Vec<Model> {
    let right = Set(vec![Model::RIGHT]);
    let set = match mistake {
        Mistake::Swapped => swapped(right),
        Mistake::Limit9 => right.with(|model| model.limit = 9),
        Mistake::Limit11 => right.with(|model| model.limit = 11),
        Mistake::NoLimit => right.with(|model| model.limit = NO_LIMIT),
        Mistake::EdgeStops => {
            right.each(&[Edge::Wall, Edge::Blocks], |model, edge| model.edge = edge)
        }
        Mistake::TouchingBlock => right.with(|model| model.touching_breaks = true),
        Mistake::NeverBreaks => right.with(|model| model.blocks = Blocks::NeverBreak),
        Mistake::NotRestored => right
            .with(|model| model.blocks = Blocks::NotRestored)
            .in_any_walk(&AT_GOAL),
        Mistake::StartStops => right.each(
            &[
                Start::Block,
                Start::Hole,
                Start::Wall,
                Start::LooseBlock,
                Start::NeedsRunUp,
                Start::Sticky,
            ],
            |model, start| model.start = start,
        ),
        Mistake::GoalNeedsStop => right.each(&[Goal::RestedOn, Goal::LastSquare], |model, goal| {
            model.goal = goal
        }),
        Mistake::VisitedSquares => visited(right),
        Mistake::WrongWinKept => wrong_win_kept(right),
        Mistake::NeverBack => right.with(|model| model.turn = Turn::NotBack),
        Mistake::MustTurn => right.each(&[Turn::NotAhead, Turn::Sideways], |model, turn| {
            model.turn = turn
        }),
        Mistake::BestNotReset => right
            .each(&[OldBest::Kept, OldBest::KeptBehindAFlag], |model, old| {
                model.old_best = old
            })
            .each(&CUTOFFS, |model, cutoff| model.cutoff = cutoff),
        Mistake::GridNotReset => grid_not_reset(right),
    };
    set.0
}

/// Slips that have no name here. On some files they give the same answers as a known mistake,
/// which then cannot be named either.
pub(crate) fn neighbours() -> Vec<Model> {
    let right = Set(vec![Model::RIGHT]);
    let limits = (right.clone()).each(&[0, 1, 2, 3, 4, 5, 6, 7, 8, 12], |model, limit| {
        model.limit = limit
    });
    let walls = right.each(&Direction::ALL, |model, side| {
        model.edge = Edge::WallAhead(side)
    });
    limits.or(walls).0
}

/// The last two differ from the third only where blocks go missing during a position's throws.
const AT_GOAL: [AtGoal; 5] = [
    AtGoal::Returns,
    AtGoal::GoesOn,
    AtGoal::LooksFirst,
    AtGoal::LooksOnce,
    AtGoal::LooksOnceThenBumps,
];
const CUTOFFS: [Option<i8>; 4] = [None, Some(0), Some(1), Some(-1)];

fn swapped(right: Set) -> Set {
    let crossed = (right.clone())
        .each(&[Bounds::Crossed, Bounds::Narrowest], |model, bounds| {
            model.bounds = bounds
        })
        .each(&[false, true], |model, flag| model.header_swapped = flag)
        .each(&[false, true], |model, flag| model.bounds_ahead_only = flag)
        .each(&[false, true], |model, flag| {
            model.block_before_bounds = flag
        })
        .each(&[false, true], |model, flag| {
            model.goal_before_bounds = flag
        });
    // Crossed bounds look beyond the board, where there need not be ice.
    let walled = crossed.clone().with(|model| model.fill = Cell::Block);
    let uncleared = (crossed.clone())
        .with(|model| model.leftovers = Leftovers::Outside)
        .each(&[true, false], |model, flag| model.old_goals = flag);
    right
        .with(|model| model.header_swapped = true)
        .or(crossed)
        .or(walled)
        .or(uncleared)
}

/// One mistake, not two: the last win in one order of the directions is the first in the reverse
/// order, so that no answers can tell them apart. A program that erases the goal when it wins also
/// keeps its first win.
fn wrong_win_kept(right: Set) -> Set {
    right
        .with(|model| model.walk = Walk::Depth)
        .each(&[Keeps::First, Keeps::Last], |model, win| model.keeps = win)
        .each(&[false, true], |model, flag| model.overshoots = flag)
        .each(&AT_GOAL[..3], |model, habit| model.at_goal = habit)
        .in_any_order()
}

fn visited(right: Set) -> Set {
    let marked = right.each(
        &[
            Marking::OnArrival,
            Marking::OnArrivalByThrow,
            Marking::BeforeThrowing,
            Marking::AfterLooking,
        ],
        |model, marking| model.marking = marking,
    );
    let unmarked_again = marked
        .clone()
        .with(|model| (model.visited, model.at_goal) = (Visited::OnThisRoute, AtGoal::LooksFirst));
    // With no board in its queue, a search over squares often has a single grid for all routes.
    let on_one_grid = (marked.clone())
        .with(|model| (model.visited, model.blocks) = (Visited::Ever, Blocks::NotRestored))
        .in_any_order();
    let finer = Set(vec![Model::RIGHT]).each(
        &[
            (Key::SquareAndDirection, Visited::Ever),
            (Key::SquareAndDirection, Visited::InAsFewThrows),
            (Key::SquareAndDirection, Visited::InAsManyThrows),
            (Key::Square, Visited::InAsManyThrows),
        ],
        |model, set| (model.key, model.visited) = set,
    );
    let kept = marked.each(
        &[
            Visited::Ever,
            Visited::InAsFewThrows,
            Visited::InFewerThrows,
        ],
        |model, visited| model.visited = visited,
    );
    unmarked_again
        .or(kept.or(finer).in_any_walk(&AT_GOAL[..3]))
        .or(on_one_grid)
}

fn grid_not_reset(right: Set) -> Set {
    let outside = (right.clone())
        .with(|model| model.leftovers = Leftovers::Outside)
        .each(&[true, false], |model, flag| model.old_goals = flag);
    let unbounded = outside.with(|model| model.bounds = Bounds::Array);
    let one_square_out = (right.clone())
        .with(|model| (model.leftovers, model.old_goals) = (Leftovers::Outside, true))
        .each(
            &[(true, true), (true, false), (false, true)],
            |model, flags| {
                (model.block_before_bounds, model.goal_before_bounds) = flags;
            },
        );
    let inside = right.each(
        &[
            (Leftovers::UnderIce, false),
            (Leftovers::UnderIce, true),
            (Leftovers::UnderStone, false),
            (Leftovers::UnderStone, true),
            (Leftovers::UnderGoal, false),
        ],
        |model, kept| (model.leftovers, model.old_goals) = kept,
    );
    unbounded.or(one_square_out).or(inside)
}

#[derive(Clone)]
struct Set(Vec<Model>);

impl Set {
    fn with(mut self, change: fn(&mut Model)) -> Self {
        self.0.iter_mut().for_each(change);
        self
    }

    /// Every model with every value.
    fn each<T: Copy>(self, values: &[T], set: fn(&mut Model, T)) -> Self {
        let mut models = Vec::new();
        for mut model in self.0 {
            for &value in values {
                set(&mut model, value);
                models.push(model);
            }
        }
        Self(models)
    }

    fn or(mut self, other: Self) -> Self {
        self.0.extend(other.0);
        self
    }

    fn in_any_order(self) -> Self {
        let orders =
            (0..256).map(|code| [6, 4, 2, 0].map(|shift| Direction::ALL[code >> shift & 3]));
        let complete = orders.filter(|order| Direction::ALL.iter().all(|way| order.contains(way)));
        self.each(&complete.collect::<Vec<_>>(), |model, order| {
            model.order = order
        })
    }

    /// Habits that are harmless in a right program, but matter once one branch can affect another.
    fn in_any_walk(self, at_goal: &[AtGoal]) -> Self {
        let depth = (self.clone())
            .with(|model| model.walk = Walk::Depth)
            .each(&[false, true], |model, flag| model.overshoots = flag)
            .each(&CUTOFFS, |model, cutoff| model.cutoff = cutoff)
            .each(at_goal, |model, habit| model.at_goal = habit);
        let deepening = self.clone().with(|model| model.walk = Walk::Deepening);
        depth.or(self).or(deepening).in_any_order()
    }
}
