//! Finds the mistake that fits all that the program was seen to do, or else what its failures share.

use std::cmp::Ordering;

use curling_check::{
    Belief, Clue, Finding, Mistake, Review, Run, needs_the_limit, padded, test_file,
};
use curling_core::Board;

use super::Args;
use super::failure::{Failure, Fault};
use super::process::Program;

pub enum Account {
    Mistake(Mistake, Grounds),
    /// What the wrong answers share, on a file of this many boards with this many wrong.
    Clue {
        clue: Clue,
        boards: usize,
        wrong: usize,
    },
    None,
}

pub enum Grounds {
    /// A model of the mistake gives every answer that the program gave, on this many boards.
    Answers(usize, Option<Belief>),
    /// The program is right on square boards, and fails on both wide and tall ones.
    OnlySquares,
    /// The program hangs on a board that is easy with the limit and hard without it.
    Explodes,
}

pub fn explain(program: &Program, first: &Failure, smallest: &Failure, args: &Args) -> Account {
    match &smallest.fault {
        Fault::Wrong { differences, .. } => {
            let runs: Vec<Run> = [first, smallest]
                .into_iter()
                .filter_map(Failure::run)
                .collect();
            let (boards, last) = (runs[0].boards.len(), runs.len() - 1);
            let review = Review::of(runs);
            match review.finding() {
                Finding::Named(mistake) => {
                    let belief = review.belief(last, differences[0].index);
                    Account::Mistake(mistake, Grounds::Answers(boards, belief))
                }
                _ => Account::Clue {
                    clue: review.clue(),
                    boards,
                    wrong: review.differences().len(),
                },
            }
        }
        Fault::TimedOut if matches!(&smallest.boards[..], [board] if needs_the_limit(board)) => {
            Account::Mistake(Mistake::NoLimit, Grounds::Explodes)
        }
        // A language that checks its indices leaves no answers to go by.
        Fault::Crashed(_) if smallest.boards.len() == 1 && needs_squares(program, args) => {
            Account::Mistake(Mistake::Swapped, Grounds::OnlySquares)
        }
        _ => Account::None,
    }
}

fn needs_squares(program: &Program, args: &Args) -> bool {
    let crafted = test_file(args.seed);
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
