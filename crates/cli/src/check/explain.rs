//! Names the known mistakes that fit all that the program was seen to do.

use std::cmp::Ordering;

use curling_check::{Belief, Mistake, Review, crafted_file, needs_the_limit, padded};
use curling_core::Board;

use super::Args;
use super::failure::{Failure, Fault};
use super::process::Program;

pub struct Suspect {
    pub mistake: Mistake,
    pub grounds: Grounds,
}

pub enum Grounds {
    /// A model of the mistake gives every answer that the program gave.
    Answers(Option<Belief>),
    /// The program is right on square boards, and fails on both wide and tall ones.
    OnlySquares,
    /// The program hangs on a board that is easy with the limit and hard without it.
    Explodes,
}

pub fn explain(
    program: &Program,
    first: &Failure,
    smallest: &Failure,
    args: &Args,
) -> Vec<Suspect> {
    let only = |mistake, grounds| vec![Suspect { mistake, grounds }];
    match &smallest.fault {
        Fault::Wrong { differences, .. } => {
            let review = Review::of(
                [smallest, first]
                    .into_iter()
                    .filter_map(Failure::run)
                    .collect(),
            );
            let grounds = |mistake| Grounds::Answers(review.belief(mistake, differences[0].index));
            review
                .mistakes()
                .into_iter()
                .map(|mistake| Suspect {
                    mistake,
                    grounds: grounds(mistake),
                })
                .collect()
        }
        Fault::TimedOut if matches!(&smallest.boards[..], [board] if needs_the_limit(board)) => {
            only(Mistake::NoLimit, Grounds::Explodes)
        }
        // A language that checks its indices leaves no answers to go by.
        Fault::Crashed(_) if smallest.boards.len() == 1 && needs_squares(program, args) => {
            only(Mistake::Swapped, Grounds::OnlySquares)
        }
        _ => Vec::new(),
    }
}

fn needs_squares(program: &Program, args: &Args) -> bool {
    let crafted = crafted_file(args.seed);
    let square = |board: &Board| {
        let side = board.width().max(board.height());
        padded(board, side, side)
    };
    let shaped = |shape| {
        let has_shape =
            |board: &&Board| board.height() > 1 && board.width().cmp(&board.height()) == shape;
        crafted.iter().filter(has_shape).cloned().collect()
    };
    let outcome = |boards: Vec<Board>| Failure::find(program, &boards, args.timeout);
    matches!(
        outcome(crafted.iter().filter_map(square).collect()),
        Ok(None)
    ) && matches!(outcome(shaped(Ordering::Greater)), Ok(Some(_)))
        && matches!(outcome(shaped(Ordering::Less)), Ok(Some(_)))
}
