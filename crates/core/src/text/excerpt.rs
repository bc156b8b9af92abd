//! Finds the line of an error again, for the command to show. Not part of the stable surface.

use super::class::{FOREIGN, INVISIBLE};
use super::decode::{Line, Lines, characters};
use super::encoding::Transcoder;
use super::{ParseError, Reader};

/// How many characters are shown on either side of the fault.
const CONTEXT: usize = 64;

/// A reader's place in its text, from which the lines that follow can be decoded again.
pub struct Bookmark {
    transcoder: Transcoder,
    lines: Lines,
}

/// A line, shortened and safe to print, cut in two where the fault is.
pub struct Excerpt {
    /// What stands to the left of the fault.
    pub before: String,
    /// The fault and what follows.
    pub after: String,
}

impl Reader {
    #[doc(hidden)]
    pub fn bookmark(&self) -> Bookmark {
        Bookmark {
            transcoder: self.transcoder.clone(),
            lines: self.lines.clone(),
        }
    }
}

impl Bookmark {
    /// The line of `error`, if it is within `bytes`: all that the reader was given since the bookmark.
    pub fn excerpt(&self, mut bytes: &[u8], error: &ParseError) -> Option<Excerpt> {
        let (mut transcoder, mut lines) = (self.transcoder.clone(), self.lines.clone());
        let (mut text, mut scratch) = (Vec::new(), Vec::new());
        while !bytes.is_empty() {
            text.extend(transcoder.next(&mut bytes, &mut scratch));
        }
        text.extend(transcoder.rest());
        text.push(b'\n');

        let (mut rest, mut line) = (&text[..], Line::default());
        while !rest.is_empty() {
            if lines.next(&mut rest, &mut line) && line.place.line == error.line() {
                let at = error.column().checked_sub(line.place.column)?;
                if at < line.text.len() || !line.is_cut {
                    return excerpt(&line, at);
                }
            }
        }
        None
    }
}

fn excerpt(line: &Line, at: usize) -> Option<Excerpt> {
    let text: Vec<(u8, char)> = line
        .text
        .iter()
        .copied()
        .zip(characters(&line.bytes))
        .collect();
    let (before, after) = text.split_at_checked(at)?;
    let ellipsis = |is_short: bool| if is_short { "..." } else { "" };
    let opening = ellipsis(before.len() > CONTEXT || line.place.column > 1);
    let closing = ellipsis(after.len() > CONTEXT || line.is_cut);
    Some(Excerpt {
        before: opening.to_owned() + &printable(&before[at.saturating_sub(CONTEXT)..]),
        after: printable(&after[..after.len().min(CONTEXT)]) + closing,
    })
}

/// Shows what was folded as ASCII, so that the caret lines up, and no control characters.
fn printable(text: &[(u8, char)]) -> String {
    let shown = text.iter().filter(|(byte, _)| *byte != INVISIBLE);
    shown
        .map(|&(byte, character)| {
            if byte == FOREIGN {
                character
            } else {
                byte.into()
            }
        })
        .map(|character| {
            if character.is_control() {
                ' '
            } else {
                character
            }
        })
        .collect()
}
