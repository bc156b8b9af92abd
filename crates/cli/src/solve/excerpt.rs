//! Finds the line of an error again, to show it.

use std::iter;

use curling_core::{Lines, ParseError};

use crate::printable::printable;

/// How many characters are shown on either side of the fault.
const CONTEXT: usize = 64;

/// A line, shortened and safe to print, cut in two where the fault is.
pub struct Excerpt {
    pub before: String,
    pub after: String,
}

/// The line of `error`, if it is within `text`: all that the reader was given since `lines`.
pub fn excerpt(mut lines: Lines, text: &str, error: &ParseError) -> Option<Excerpt> {
    let mut rest = &*format!("{text}\n");
    // A very long line comes in parts.
    let line = iter::from_fn(|| lines.next_line(&mut rest))
        .filter(|line| line.place.line == error.line() && line.place.column <= error.column())
        .last()?;
    let characters: Vec<char> = line.text.chars().collect();
    let (before, after) = characters.split_at_checked(error.column() - line.place.column)?;
    let ellipsis = |is_short: bool| if is_short { "..." } else { "" };
    let opening = ellipsis(before.len() > CONTEXT || line.place.column > 1);
    let closing = ellipsis(after.len() > CONTEXT || line.is_cut);
    Some(Excerpt {
        before: opening.to_owned() + &shown(&before[before.len().saturating_sub(CONTEXT)..]),
        after: shown(&after[..after.len().min(CONTEXT)]) + closing,
    })
}

fn shown(characters: &[char]) -> String {
    printable(String::from_iter(characters).replace('\t', " "))
}
