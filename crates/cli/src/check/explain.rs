//! Finds what can be said of a failure, from all that the program was seen to do.

use std::cmp::Ordering;

use curling_check::{Review, padded, test_file};
use curling_core::Board;

use super::Args;
use super::account::{self, Example};
use super::failure::{Failure, Fault};
use super::process::Program;

pub fn explain(
    program: &Program,
    first: &Failure,
    smallest: &Failure,
    args: &Args,
) -> Option<String> {
    match &smallest.fault {
        Fault::Wrong { differences, .. } => {
            let wrong = &differences[0];
            let example = Example {
                name: match smallest.boards.len() {
                    1 => "this board".to_owned(),
                    _ => format!("board {}", wrong.index + 1),
                },
                run: 1,
                board: &smallest.boards[wrong.index],
                wrong,
            };
            let review = Review::of(vec![first.run()?, smallest.run()?]);
            Some(account::wrong_answers(
                &review,
                first.boards.len(),
                &example,
            ))
        }
        // A language that checks its indices leaves no answers to go by.
        Fault::Crashed(_) if smallest.boards.len() == 1 && needs_squares(program, args) => {
            Some(account::only_squares())
        }
        _ => None,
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
