//! Stage 4: chooses the form from the first data, and builds boards.
//!
//! `2 1 3` may begin a grid, or judge text that has been reflowed. No text is both: a size has a
//! number over 1, which as a cell would be a bad value, or a second start or goal beside those of
//! the board that it heads. So both readings go ahead until one yields a board or fails, which takes
//! eleven numbers at most.

mod clean;
mod draft;
mod fields;
mod grid;
mod judge;
mod reading;

use super::class::{CLOSE, OPEN, PUNCTUATION, SLASH};
use super::error::{Cause, ParseError, Place, Result};
use super::phrase::{Kind, Phrase};
pub(super) use draft::Found;
use reading::{Layout, Reading};

#[derive(Clone, Copy, Default, PartialEq)]
enum Choice {
    /// No sure data yet. What comes is read as a grid, in case it is the top of one.
    #[default]
    Open,
    Either,
    Grid,
    Headers,
}

#[derive(Default)]
pub(super) struct Text {
    choice: Choice,
    grid: Reading,
    headers: Reading,
    /// Counts only if the text turns out to be a grid.
    grid_error: Option<ParseError>,
}

impl Text {
    pub fn boards(&self) -> usize {
        self.grid.draft.count.wrapping_add(self.headers.draft.count)
    }

    pub fn is_ended(&self) -> bool {
        self.headers.judge.is_ended
    }

    pub fn phrase(&mut self, phrase: &Phrase, found: &mut Found) -> Result {
        let is_data = phrase.tally.words > 0 && !phrase.is_prose();
        let is_first = self.choice == Choice::Open && is_data;
        if is_first {
            self.choose(phrase);
        } else if self.choice == Choice::Either
            && !is_data
            && self.grid_error.is_none()
            && self.grid.draft.is_complete()
        {
            self.choice = Choice::Grid;
        }

        let mut with_headers = Ok(());
        if matches!(self.choice, Choice::Either | Choice::Headers) {
            with_headers = self.headers.phrase(phrase, found);
            if self.choice == Choice::Headers || self.headers.draft.count > 0 {
                self.choice = Choice::Headers;
                return with_headers;
            }
        }
        if self.grid_error.is_none() {
            self.grid_error = self.grid.phrase(phrase, found).err();
            // If both readings fail, these faults of a grid show that the other was meant.
            let is_telling = match self.grid_error.as_ref().map(ParseError::cause) {
                Some(Cause::SecondStart | Cause::SecondGoal) => is_first,
                Some(Cause::RowLength) => self.headers.layout == Layout::Judge,
                _ => false,
            };
            if is_telling && self.choice == Choice::Either {
                self.choice = Choice::Headers;
                return with_headers;
            }
        }
        if with_headers.is_err() {
            self.choice = Choice::Grid;
        }
        self.grid_error
            .take_if(|_| self.choice == Choice::Grid)
            .map_or(Ok(()), Err)
    }

    /// Reads straight from the bytes at the start of a line, for as long as they are clean.
    pub fn skim(&mut self, input: &mut &[u8], place: &mut Place, found: &mut Found) -> Result {
        if self.choice == Choice::Headers && self.headers.is_plain() {
            clean::skim(
                &mut self.headers.judge,
                &mut self.headers.draft,
                input,
                place,
                found,
            )?;
        }
        Ok(())
    }

    pub fn finish(&mut self, found: &mut Found) -> Result {
        if self.choice == Choice::Headers {
            return self.headers.finish(found);
        }
        self.grid_error
            .take()
            .map_or_else(|| self.grid.finish(found), Err)
    }

    fn choose(&mut self, phrase: &Phrase) {
        let is_picture = phrase.tally.is_picture;
        let was_heading = if self.grid.draft.is_picture {
            !is_picture
        } else {
            self.grid.is_commented && !phrase.has_hash
        };
        if was_heading {
            // The lines so far, such as `####` or `# 1`, were not the top of this grid.
            (self.grid, self.grid_error) = (Reading::default(), None);
        }
        (self.grid.draft.is_picture, self.grid.is_commented) = (is_picture, phrase.has_hash);
        if phrase.is_hashes() || phrase.is_numbering() {
            return;
        }
        let [width, height] = phrase.tally.first_numbers;
        let is_header = phrase.is_header();
        let may_be_reflowed = phrase.kind == Kind::Data
            && phrase.tally.numbers > 2
            && !phrase.has(PUNCTUATION | OPEN | CLOSE | SLASH);
        self.headers.layout = if is_header {
            Layout::Judge
        } else {
            Layout::Reflowed
        };
        self.choice = if is_header && !phrase.has(PUNCTUATION) {
            Choice::Headers
        } else if !(is_header || may_be_reflowed) || width.min(height) == 0 {
            Choice::Grid
        } else if width.max(height) > 3 {
            Choice::Headers
        } else {
            Choice::Either
        };
    }
}
