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
        true => beginning(program, &first, timeout / BRIEF),
        false => first.clone(),
    };
    if failure.fault.is_endless() {
        let smallest = shrink_hang(program, &failure, timeout);
        return (first.clone(), smallest.unwrap_or(first));
    }
    let smallest = descend(program, &failure, timeout, Duration::from_secs(20)).pop();
    (failure.clone(), smallest.unwrap_or(failure))
}

/// A mistake can make a program slow as well as wrong. So this is the longest beginning of the
/// file that fails without hanging or, if there is none, the shortest that hangs.
fn beginning(program: &Program, hang: &Failure, timeout: Duration) -> Failure {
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
    longest.unwrap_or_else(|| hang.clone())
}

fn shrink_hang(program: &Program, hang: &Failure, timeout: Duration) -> Option<Failure> {
    let steps = descend(program, hang, timeout / BRIEF, timeout.saturating_mul(2));
    // The last step may be only just slow enough, unlike the first one with that few boards.
    let last = steps.last().unwrap_or(hang);
    let roomier = [hang]
        .into_iter()
        .chain(&steps)
        .find(|step| step.boards.len() == last.boards.len());
    let mut candidates = [last]
        .into_iter()
        .chain(roomier.filter(|step| step.boards != last.boards));
    candidates.find_map(|step| attempt(program, &step.boards, timeout))
}

/// Ever smaller failures of the same kind.
fn descend(
    program: &Program,
    from: &Failure,
    timeout: Duration,
    allowance: Duration,
) -> Vec<Failure> {
    let began = Instant::now();
    let mut steps = Vec::new();
    let mut fails = |boards: &[Board]| {
        let failure = (began.elapsed() < allowance)
            .then(|| attempt(program, boards, timeout))
            .flatten();
        let alike = failure.filter(|failure| failure.fault.is_like(&from.fault));
        alike.map(|failure| steps.push(failure)).is_some()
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
    steps
}

/// A run that cannot start shows nothing, and the failure in hand is still worth reporting.
fn attempt(program: &Program, boards: &[Board], timeout: Duration) -> Option<Failure> {
    Failure::find(program, boards, timeout).ok().flatten()
}
