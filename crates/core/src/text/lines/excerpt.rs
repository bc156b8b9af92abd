//! Finds the line of an error again, for the command to show. Not part of the stable surface.

use alloc::borrow::ToOwned;
use alloc::string::String;

use super::Lines;
use crate::ParseError;
use crate::text::scan::{INVISIBLE, slice};

/// How many characters are shown on either side of the fault.
const CONTEXT: usize = 64;

/// A reader's place in its text, from which the lines that follow can be decoded again.
pub struct Bookmark(pub(in crate::text) Lines);

/// A line, shortened and safe to print, cut in two where the fault is.
pub struct Excerpt {
    /// What stands to the left of the fault.
    pub before: String,
    /// The fault and what follows.
    pub after: String,
}

impl Bookmark {
    /// The line of `error`, if it is within `bytes`: all that the reader was given since the bookmark.
    pub fn excerpt(&self, bytes: &[u8], error: &ParseError) -> Option<Excerpt> {
        let mut lines = self.0.clone();
        let mut text = lines.transcoder.convert(bytes).into_owned();
        text.extend(lines.transcoder.finish());
        let mut rest = &text[..];
        let line = core::iter::from_fn(|| (!rest.is_empty()).then(|| lines.next(&mut rest)))
            .flatten()
            .filter(|line| line.place.line == error.line() - 1)
            .find(|line| !line.is_cut || error.column() <= line.place.column + line.text.len())?;

        let at = error.column().checked_sub(line.place.column + 1)?;
        let (before, after) = line.text.split_at_checked(at)?;
        let ellipsis = |is_short: bool| if is_short { "..." } else { "" };
        let opening = ellipsis(before.len() > CONTEXT || line.place.column > 0);
        let closing = ellipsis(after.len() > CONTEXT || line.is_cut);
        Some(Excerpt {
            before: opening.to_owned() + &printable(&before[at.saturating_sub(CONTEXT)..]),
            after: printable(slice(after, 0..CONTEXT)) + closing,
        })
    }
}

fn printable(text: &[char]) -> String {
    let shown: String = text.iter().filter(|&&next| next != INVISIBLE).collect();
    shown.replace(char::is_control, " ")
}
