//! Finds the line of an error again, to show it.

use curling_core::{Lines, ParseError};

/// How many characters are shown on either side of the fault.
const CONTEXT: usize = 64;
/// What the reader puts for a character that has no width.
const INVISIBLE: char = '\x7F';

/// A line, shortened and safe to print, cut in two where the fault is.
pub struct Excerpt {
    pub before: String,
    pub after: String,
}

/// The line of `error`, if it is within `bytes`: all that the reader was given since the bookmark.
pub fn excerpt(bookmark: &Lines, bytes: &[u8], error: &ParseError) -> Option<Excerpt> {
    let mut lines = bookmark.clone();
    let text = [bytes, &[]]
        .map(|piece| lines.transcoder.convert(piece))
        .concat();
    let (mut rest, mut excerpt) = (&text[..], None);
    while !rest.is_empty() {
        if let Some(line) = lines.next_line(&mut rest)
            && line.place.line + 1 == error.line()
            && let Some(at) = error.column().checked_sub(line.place.column + 1)
            && let Some((before, after)) = line.text.split_at_checked(at)
        {
            let ellipsis = |is_short: bool| if is_short { "..." } else { "" };
            let opening = ellipsis(before.len() > CONTEXT || line.place.column > 0);
            let closing = ellipsis(after.len() > CONTEXT || line.is_cut);
            excerpt = Some(Excerpt {
                before: opening.to_owned() + &printable(&before[at.saturating_sub(CONTEXT)..]),
                after: printable(&after[..after.len().min(CONTEXT)]) + closing,
            });
        }
    }
    excerpt
}

fn printable(text: &[char]) -> String {
    let shown: String = text.iter().filter(|&&next| next != INVISIBLE).collect();
    shown.replace(char::is_control, " ")
}
