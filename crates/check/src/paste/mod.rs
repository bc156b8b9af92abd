//! Reads an output that a person has copied, and gives one cause if it cannot be graded.
//!
//! The command reads a pipe, where every fault is the program's. Here it is more often the copy's.

mod lines;

use crate::output::{excerpt, number};
pub use lines::Extra;

/// The answers to the problem statement's sample.
const SAMPLE: [i64; 6] = [1, 4, -1, 4, 10, -1];

/// What was pasted.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Paste {
    /// The numbers in it.
    pub answers: Vec<i64>,
    /// The kinds of line that were left out, above or below them.
    pub skipped: Vec<Extra>,
    /// Why they cannot be graded.
    pub problem: Option<Problem>,
}

/// Why a paste cannot be graded.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    /// The likely cause.
    pub cause: Cause,
    /// The line at fault, from 1, with its text. 0 if the fault is in no one line.
    pub line: usize,
    /// The start of that line.
    pub text: String,
}

/// The likely cause of a [`Problem`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    /// There are no answers at all.
    Nothing,
    /// It is a program's source.
    Source,
    /// It has the report of a crash.
    Crash,
    /// It has the report of an uncaught error, which says where that was.
    Exception,
    /// A compiler or a shell says that the program could not be started.
    NotRun,
    /// A line holds several numbers.
    SharedLine,
    /// A line is not a whole number.
    StrayText,
    /// It is the right output for the statement's sample.
    Sample,
    /// It fits the first boards.
    CutShort,
    /// It fits the first boards, and ends in the middle of `-1` or `10`.
    CutInLast,
    /// It fits the last boards.
    LostTop,
    /// It fits the last boards, and begins in the middle of `-1` or `10`.
    CutInFirst,
    /// It fits the boards that have a route.
    NoMinusOne,
    /// It fits the boards, and then goes on.
    TooMany,
    /// It has a whole output twice, or more often.
    Repeated,
    /// It has the wrong number of answers, and fits neither end of the file.
    Unrelated,
}

/// Reads a paste that should hold the `right` answers.
///
/// ```
/// use curling_check::{Cause, read_paste};
///
/// let paste = read_paste("$ ./a.out < tests.txt\n2\n-", &[2, -1, 5]);
/// assert_eq!(paste.problem.unwrap().cause, Cause::CutInLast);
/// ```
pub fn read_paste(text: &str, right: &[i64]) -> Paste {
    let lines = (1..).zip(text.trim_start_matches('\u{feff}').lines().map(str::trim));
    let mut lines: Vec<(usize, &str)> = lines.filter(|(_, line)| !line.is_empty()).collect();
    let find = |kind| {
        let is_kind = |line| number(line).is_none() && lines::recognise(line) == Some(kind);
        lines.iter().copied().find(|(_, line)| is_kind(line))
    };
    // Source may have any words in it. A traceback quotes source, but only below its heading.
    let alarms = [
        (Extra::Source, Cause::Source),
        (Extra::Crash, Cause::Crash),
        (Extra::Exception, Cause::Exception),
        (Extra::NotRun, Cause::NotRun),
    ];
    // A program that has printed an answer did start, even if it goes on to print "not found".
    let has_started = lines.iter().any(|(_, line)| number(line).is_some());
    let alarm = alarms
        .into_iter()
        .filter(|&(kind, _)| !(has_started && kind == Extra::NotRun))
        .filter_map(|(kind, cause)| Some(problem_at(cause, find(kind)?)))
        .min_by_key(|problem| problem.line);

    let skipped = trim_extras(&mut lines);
    let answers: Vec<i64> = lines.iter().map_while(|(_, line)| number(line)).collect();
    let problem = alarm.or_else(|| match lines[answers.len()..] {
        [] => {
            let is_open = !text.ends_with('\n');
            misfit(&answers, right, is_open).map(|cause| problem_at(cause, (0, "")))
        }
        [line @ (_, "-")] => Some(problem_at(Cause::CutInLast, line)),
        [line, ..] if line.1.split_whitespace().all(|word| number(word).is_some()) => {
            Some(problem_at(Cause::SharedLine, line))
        }
        [line, ..] => Some(problem_at(Cause::StrayText, line)),
    });
    Paste {
        answers,
        skipped,
        problem,
    }
}

fn problem_at(cause: Cause, (line, text): (usize, &str)) -> Problem {
    let text = excerpt(text);
    Problem { cause, line, text }
}

/// Takes prompts and an IDE's lines off both ends, and says which kinds there were.
fn trim_extras(lines: &mut Vec<(usize, &str)>) -> Vec<Extra> {
    let kinds = [Extra::Prompt, Extra::Ide];
    let extra = |line: &(usize, &str)| lines::recognise(line.1).filter(|kind| kinds.contains(kind));
    let mut found: Vec<Extra> = lines.iter().map_while(extra).collect();
    lines.drain(..found.len());
    while let Some(kind) = lines.last().and_then(extra) {
        found.push(kind);
        lines.pop();
    }
    Vec::from_iter(kinds.into_iter().filter(|kind| found.contains(kind)))
}

/// Why these numbers are not one answer for each board. `is_open` if the last has no line break.
fn misfit(answers: &[i64], right: &[i64], is_open: bool) -> Option<Cause> {
    let (given, boards) = (answers.len(), right.len());
    let Some((&last, before_last)) = answers.split_last() else {
        return Some(Cause::Nothing);
    };
    // One's own file may be the sample with a board changed.
    let is_near = given == boards && matches(answers, right) + 2 >= boards;
    if answers == SAMPLE && !is_near && !right.starts_with(&SAMPLE) {
        return Some(Cause::Sample);
    }
    if given > boards {
        let is_repeated = given.is_multiple_of(boards) && fits(&answers[given - boards..], right);
        return Some(match fits(&answers[..boards], right) {
            _ if is_repeated => Cause::Repeated,
            true => Cause::TooMany,
            false if given == boards + 1 => Cause::TooMany,
            false => Cause::Unrelated,
        });
    }
    let is_half_ten = is_open && (last, right[given - 1]) == (1, 10);
    if is_half_ten && given > 2 && right.starts_with(before_last) {
        return Some(Cause::CutInLast);
    }
    if given == boards {
        return None;
    }
    let (first, bottom) = (answers[0], &right[boards - given..]);
    let solvable: Vec<i64> = right.iter().copied().filter(|&one| one != -1).collect();
    let is_half = matches!((first, bottom[0]), (1, -1) | (0, 10));
    Some(if answers == solvable && !right.starts_with(answers) {
        Cause::NoMinusOne
    } else if fits(answers, &right[..given]) && matches(answers, right) >= matches(answers, bottom)
    {
        Cause::CutShort
    } else if is_half && given > 1 && fits(&answers[1..], &bottom[1..]) {
        Cause::CutInFirst
    } else if fits(answers, bottom) {
        Cause::LostTop
    } else {
        Cause::Unrelated
    })
}

fn matches(answers: &[i64], right: &[i64]) -> usize {
    answers.iter().zip(right).filter(|(a, b)| a == b).count()
}

fn fits(answers: &[i64], right: &[i64]) -> bool {
    answers == right || beats_chance(answers, right)
}

/// Whether more answers are right than if they were shuffled, by three standard deviations.
pub(crate) fn beats_chance(answers: &[i64], right: &[i64]) -> bool {
    let boards = right.len() as f64;
    let share =
        |list: &[i64], value| list.iter().filter(|&&one| one == value).count() as f64 / boards;
    let odds: f64 = (-1..=10)
        .map(|value| share(answers, value) * share(right, value))
        .sum();
    let spread = (boards * odds * (1.0 - odds)).sqrt();
    matches(answers, right) as f64 > boards * odds + 3.0 * spread
}
