//! Cuts a text that arrives in pieces into lines.

use std::mem;

/// A longer line is handed on in parts.
const LONGEST_LINE: usize = 64 * 1024;

/// A place in a text. Both count from 1, and a column is one character.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Place {
    pub line: usize,
    pub column: usize,
}

impl Default for Place {
    fn default() -> Self {
        Self { line: 1, column: 1 }
    }
}

impl Place {
    /// The place just past `text`, if that starts here and has no line end.
    pub(super) fn after(self, text: &str) -> Self {
        let column = self.column.saturating_add(text.chars().count());
        Self { column, ..self }
    }

    pub(super) fn below(self, lines: usize) -> Self {
        let line = self.line.saturating_add(lines);
        Self { line, column: 1 }
    }
}

/// A line as it was written, without its line end.
pub struct RawLine {
    pub text: String,
    pub place: Place,
    /// This is only a part of a very long line, and more of it follows.
    pub is_cut: bool,
}

/// Remembers the unfinished line from one piece to the next.
#[derive(Clone, Default)]
pub struct Lines {
    unfinished: String,
    /// Where the unfinished line starts.
    pub(super) place: Place,
    after_carriage_return: bool,
}

impl Lines {
    /// Takes text from the front of `piece`, until it completes a line or runs out.
    pub fn next_line(&mut self, piece: &mut &str) -> Option<RawLine> {
        let mut characters = piece.chars();
        while let Some(character) = characters.next() {
            *piece = characters.as_str();
            let after_carriage_return =
                mem::replace(&mut self.after_carriage_return, character == '\r');
            match character {
                '\n' if after_carriage_return => {}
                '\n' | '\r' => return Some(self.end_line()),
                _ => self.unfinished.push(character),
            }
            if self.unfinished.len() >= LONGEST_LINE {
                return Some(self.cut_line());
            }
        }
        None
    }

    /// Ends the unfinished line, as the end of the text does.
    pub fn end_line(&mut self) -> RawLine {
        let (text, place) = (mem::take(&mut self.unfinished), self.place);
        self.place = place.below(1);
        RawLine {
            text,
            place,
            is_cut: false,
        }
    }

    /// Cuts in the second half of the line, at the gap that is least likely to be within a row.
    fn cut_line(&mut self) -> RawLine {
        let after_last = |gap: &str| Some(self.unfinished.match_indices(gap).last()?.0 + gap.len());
        let end = [">", "\\n", " ", ","]
            .into_iter()
            .filter_map(after_last)
            .find(|&end| end > LONGEST_LINE / 2)
            .unwrap_or(self.unfinished.len());
        let text: String = self.unfinished.drain(..end).collect();
        let place = self.place;
        self.place = place.after(&text);
        RawLine {
            text,
            place,
            is_cut: true,
        }
    }

    pub(super) fn is_at_line_start(&self) -> bool {
        self.unfinished.is_empty() && self.place.column == 1 && !self.after_carriage_return
    }
}
