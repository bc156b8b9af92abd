//! Runs the program on smaller and smaller inputs, for a limited time.

use std::slice;
use std::time::{Duration, Instant};

use curling_check::shrink;
use curling_core::Board;

use super::failure::{Failure, Fault};
use super::process::Program;

/// The smallest failure that could be found. It has been seen to happen, under the full time-out.
pub fn narrow(program: &Program, first: &Failure, timeout: Duration) -> Failure {
    if !first.fault.is_endless() {
        return descend(program, first, timeout, Duration::from_secs(20))
            .pop()
            .unwrap_or_else(|| first.clone());
    }
    // Every step that still hangs costs a whole time-out, so the steps get a short one.
    let brief = timeout / 5;
    let lengths = (0..)
        .map(|power| 1 << power)
        .take_while(|&length| length < first.boards.len());
    let mut beginnings =
        lengths.filter_map(|length| attempt(program, &first.boards[..length], brief));
    let beginning = beginnings.next().unwrap_or_else(|| first.clone());
    if !beginning.fault.is_endless() {
        return narrow(program, &beginning, timeout);
    }
    let steps = descend(program, &beginning, brief, timeout.saturating_mul(2));
    // The last step may be only just slow enough, unlike the first one with that few boards.
    let last = steps.last().unwrap_or(&beginning);
    let roomier = [&beginning]
        .into_iter()
        .chain(&steps)
        .find(|step| step.boards.len() == last.boards.len());
    let candidates = [last]
        .into_iter()
        .chain(roomier.filter(|step| step.boards != last.boards));
    let mut confirmed = candidates.filter_map(|step| attempt(program, &step.boards, timeout));
    confirmed.next().unwrap_or_else(|| first.clone())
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
