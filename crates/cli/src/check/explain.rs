//! Names the known mistakes that fit all that the program was seen to do.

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
        Fault::Crashed(_) if needs_squares(program, args) => {
            only(Mistake::Swapped, Grounds::OnlySquares)
        }
        _ => Vec::new(),
    }
}

fn needs_squares(program: &Program, args: &Args) -> bool {
    let crafted = crafted_file(args.seed);
    let passes = |wider: usize, taller: usize| {
        let pad = |board: &Board| {
            let side = board.width().max(board.height());
            padded(board, side + wider, side + taller)
        };
        let boards: Vec<Board> = crafted.iter().filter_map(pad).collect();
        Failure::find(program, &boards, args.timeout)
            .ok()
            .map(|failure| failure.is_none())
    };
    passes(0, 0) == Some(true) && passes(1, 0) == Some(false) && passes(0, 1) == Some(false)
}
