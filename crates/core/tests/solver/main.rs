//! The solver and the generator, through the public surface.

mod agreement;
mod dice;
mod drawings;
mod generator;
mod hints;
mod limits;
mod oracle;
mod slices;
mod slow;
mod stubborn;

use curling_core::{Board, Throw, Verdict};

/// The letters of a settled verdict's route, once `step` has played it to the goal.
fn route(board: &Board, verdict: &Verdict) -> Option<String> {
    let route = match verdict {
        Verdict::Solved { route } => route,
        Verdict::Unfinished { .. } => panic!("{board} was not settled"),
        Verdict::NoneWithinLimit | Verdict::Impossible => return None,
    };
    let (last, rest) = route.split_last().unwrap();
    let end = rest
        .iter()
        .fold(board.clone(), |now, &direction| match now.step(direction) {
            Throw::Stopped { board, .. } => board,
            other => panic!("{board}: {route:?} ends early with {other:?}"),
        });
    assert!(
        matches!(end.step(*last), Throw::Goal { .. }),
        "{board}: {route:?} misses"
    );
    Some(route.iter().map(|direction| direction.letter()).collect())
}
