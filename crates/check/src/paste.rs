//! Reads an output that a person has copied from a console.
//!
//! There is one rule: an answer is a whole number alone on its line. Other lines before the first
//! answer or after the last are left out and quoted. Nothing is guessed from what they say.

use curling_core::Board;
use serde::Serialize;

use crate::output::{excerpt, number};
use crate::{KnownFile, MOST_BOARDS, right_answer};

/// The most lines in a [`Quote`].
const QUOTED: usize = 5;

/// What was pasted.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Paste {
    /// The answers in it. If they are too many, only the first ones.
    #[serde(skip)]
    pub answers: Vec<i64>,
    /// The lines before the first answer. If there is no answer, that is all of them.
    pub before: Option<Quote>,
    /// The lines after the last answer.
    pub after: Option<Quote>,
    /// Why it cannot be graded.
    pub problem: Option<Problem>,
}

/// Lines that are not answers.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Quote {
    /// The number of the first, from 1.
    pub line: usize,
    /// The first few, cut short. A last line of `…` stands for the rest.
    pub lines: Vec<String>,
}

/// Why a paste cannot be graded.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "kind", content = "value", rename_all = "camelCase")]
pub enum Problem {
    /// No line is an answer.
    NoAnswer,
    /// These lines stand between two answers.
    Interrupted(Quote),
    /// It is the right output for another file.
    OtherFile(KnownFile),
    /// There are fewer answers than boards.
    TooFew,
    /// There are more answers than boards.
    TooMany,
}

/// Reads a paste that should hold an answer for each of the boards.
///
/// ```
/// use curling_check::{Problem, read_paste, test_file};
///
/// let paste = read_paste("$ ./a.out < tests.txt\n2\n^C", &test_file(1));
/// assert_eq!(paste.problem, Some(Problem::TooFew));
/// assert_eq!(paste.after.unwrap().lines, ["^C"]);
/// ```
pub fn read_paste(text: &str, boards: &[Board]) -> Paste {
    let mut answers = Vec::new();
    let (mut before, mut between) = (None, None);
    // The other lines since the last answer.
    let mut others: Option<Quote> = None;
    for (line, text) in (1..).zip(text.trim_start_matches('\u{feff}').lines().map(str::trim)) {
        if let Some(answer) = number(text) {
            match answers.is_empty() {
                true => before = others.take(),
                false => between = between.or(others.take()),
            }
            answers.push(answer);
            // A program that never stops can print millions. This is too many for any known file too.
            if answers.len() > boards.len().max(MOST_BOARDS) {
                break;
            }
        } else if !text.is_empty() {
            let lines = Vec::new();
            others.get_or_insert(Quote { line, lines }).add(text);
        }
    }
    if answers.is_empty() {
        before = others.take();
    }
    Paste {
        problem: between
            .map(Problem::Interrupted)
            .or_else(|| misfit(&answers, boards)),
        answers,
        before,
        after: others,
    }
}

impl Quote {
    fn add(&mut self, text: &str) {
        match self.lines.len() {
            ..QUOTED => self.lines.push(excerpt(text)),
            QUOTED => self.lines.push("…".to_owned()),
            _ => {}
        }
    }
}

/// Why these are not one answer for each of the boards.
fn misfit(answers: &[i64], boards: &[Board]) -> Option<Problem> {
    let known = KnownFile::with_answers(answers).filter(|_| !could_be_for(answers, boards));
    if let Some(file) = known {
        Some(Problem::OtherFile(file))
    } else if answers.is_empty() {
        Some(Problem::NoAnswer)
    } else if answers.len() < boards.len() {
        Some(Problem::TooFew)
    } else {
        (answers.len() > boards.len()).then_some(Problem::TooMany)
    }
}

/// One's own file may be a known one with a board changed.
fn could_be_for(answers: &[i64], boards: &[Board]) -> bool {
    let pairs = answers.iter().zip(boards);
    let right = pairs.filter(|&(&answer, board)| answer == right_answer(board));
    answers.len() == boards.len() && right.count() * 3 >= boards.len() * 2
}
