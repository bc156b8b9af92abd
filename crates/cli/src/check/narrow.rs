//! Runs the program on smaller and smaller inputs, for a limited time.

use std::slice;
use std::time::{Duration, Instant};

use curling_check::shrink;
use curling_core::Board;

use super::failure::{Failure, Fault};
use super::process::Program;

/// Every step that still hangs costs a whole time-out, so those steps get one this many times shorter.
const BRIEF: u32 = 5;

/// Returns the failure that says most about the program, and the smallest that could be found.
/// Both have been seen to happen under the full time-out.
pub fn narrow(program: &Program, first: Failure, timeout: Duration) -> (Failure, Failure) {
    let failure = match first.fault.is_endless() {
        true => beginning(program, first, timeout),
        false => first,
    };
    let smallest = match failure.fault.is_endless() {
        true => shrink_hang(program, &failure, timeout),
        false => descend(program, &failure, timeout, Duration::from_secs(20)),
    };
    (failure.clone(), smallest.unwrap_or(failure))
}

/// A mistake can make a program slow as well as wrong. So this is the longest beginning of the
/// file that fails without hanging or, if there is none, the shortest that hangs.
fn beginning(program: &Program, hang: Failure, timeout: Duration) -> Failure {
    let lengths = (0..)
        .map(|power| 1 << power)
        .take_while(|&length| length < hang.boards.len());
    let mut longest = None;
    for failure in lengths.filter_map(|length| attempt(program, &hang.boards[..length], timeout)) {
        if failure.fault.is_endless() {
            return longest.unwrap_or(failure);
        }
        longest = Some(failure);
    }
    longest.unwrap_or(hang)
}

/// A busy machine makes any run look like a hang under the brief time-out. So the board at fault is
/// found with the full one, which is cheap: only the run that hangs has to wait for it.
fn shrink_hang(program: &Program, hang: &Failure, timeout: Duration) -> Option<Failure> {
    let hangs = |boards: &[Board]| {
        attempt(program, boards, timeout).filter(|failure| failure.fault.is_like(&hang.fault))
    };
    // The first half has been run without a hang.
    let mut suspects = hang.boards[hang.boards.len() / 2..].chunks(1);
    let alone = match hang.boards.len() {
        1 => None,
        _ => suspects.find_map(hangs),
    };
    let shrunk = descend(
        program,
        alone.as_ref().unwrap_or(hang),
        timeout / BRIEF,
        timeout,
    );
    shrunk.and_then(|shrunk| hangs(&shrunk.boards)).or(alone)
}

/// The smallest failure of the same kind that turns up within the allowance.
fn descend(
    program: &Program,
    from: &Failure,
    timeout: Duration,
    allowance: Duration,
) -> Option<Failure> {
    let began = Instant::now();
    let mut smallest = None;
    let mut fails = |boards: &[Board]| {
        let failure = (began.elapsed() < allowance)
            .then(|| attempt(program, boards, timeout))
            .flatten();
        let alike = failure.filter(|failure| failure.fault.is_like(&from.fault));
        alike.map(|failure| smallest = Some(failure)).is_some()
    };
    let mut boards = &from.boards[..];
    if let Fault::Wrong { differences, .. } = &from.fault {
        let index = differences[0].index;
        let shortcuts = [slice::from_ref(&boards[index]), &boards[..=index]];
        boards = shortcuts
            .into_iter()
            .find(|shortcut| fails(shortcut))
            .unwrap_or(boards);
    }
    shrink(boards.to_vec(), fails);
    smallest
}

/// A run that cannot start shows nothing, and the failure in hand is still worth reporting.
fn attempt(program: &Program, boards: &[Board], timeout: Duration) -> Option<Failure> {
    Failure::find(program, boards, timeout).ok().flatten()
}
