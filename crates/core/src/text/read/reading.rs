//! Reads a text on the assumption that it has one layout.

use super::draft::{Draft, Found, Row};
use super::fields::Fields;
use super::grid::Grid;
use super::judge::Judge;
use crate::Board;
use crate::text::class::*;
use crate::text::error::{Cause, Place, Result};
use crate::text::phrase::{Kind, Phrase};

/// No row is longer, even if it holds all the cells of a board.
const LONGEST_ROW: usize = Board::MAX_SIDE * Board::MAX_SIDE;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Layout {
    /// No header: a grid, an array, the one-line form or a link.
    #[default]
    Grid,
    /// A header, then a row to a line.
    Judge,
    /// Judge text whose line ends mean nothing.
    Reflowed,
}

#[derive(Default)]
pub struct Reading {
    pub layout: Layout,
    /// The rows of a grid begin with `#`, so that `# 1` is a row and not a heading.
    pub is_commented: bool,
    pub draft: Draft,
    pub judge: Judge,
    grid: Grid,
    row: Row,
    fields: Fields,
    /// How many brackets are open, and where the outermost is.
    depth: usize,
    array_place: Place,
    /// Since the last data there has been prose, and prose like "Sample Output".
    after_prose: bool,
    under_output: bool,
    /// How many boards have had an answer skipped.
    answered: usize,
    /// The last header is two answers instead, if no row follows it.
    header_may_be_answers: bool,
}

impl Reading {
    /// Whether the next line can only be a header or a row of digits.
    pub fn is_plain(&self) -> bool {
        let is_unusual = self.after_prose
            || self.header_may_be_answers
            || self.draft.is_picture
            || self.judge.is_ended;
        self.layout == Layout::Judge
            && !is_unusual
            && self.depth == 0
            && self.judge.misfit.is_none()
    }

    fn is_in_board(&self) -> bool {
        self.row.length + self.draft.rows.len() + self.judge.height > 0
            || self.judge.width.is_some()
    }

    pub fn phrase(&mut self, phrase: &Phrase, found: &mut Found) -> Result {
        let is_heading = self.layout == Layout::Grid
            && !self.is_commented
            && self.depth == 0
            && phrase.is_numbering();
        if phrase.is_prose() || is_heading {
            return self.prose(phrase, found);
        }
        let words = phrase.tally.words;
        let is_hashes = phrase.is_hashes();
        // A header does not say whether digits or a picture follow.
        if self.judge.height > 0
            && self.draft.rows.len() + self.draft.x == 0
            && self.layout == Layout::Judge
            && words > 0
        {
            self.draft.is_picture = phrase.tally.is_picture
                && (!is_hashes || count(phrase.text, HASH) == self.draft.width);
        }
        let is_outside = self.layout != Layout::Grid && !self.is_in_board();
        let is_blank =
            words == 0 && (is_outside || self.row.length == 0 && !phrase.has(OPEN | CLOSE));
        if is_blank || is_hashes && (is_outside || !self.draft.is_picture) {
            self.grid.after_blank = true;
            return Ok(());
        }
        self.header_may_be_answers = false;
        if is_outside && phrase.is_numbering() || !self.is_in_board() && self.skips_answers(phrase)
        {
            return Ok(());
        }
        (self.after_prose, self.under_output) = (false, false);
        match self.layout {
            Layout::Reflowed => return self.judge.reflowed(phrase, &mut self.draft, found),
            Layout::Judge if is_outside && phrase.is_header() => {
                let [width, height] = phrase.tally.first_numbers;
                self.draft.place = phrase.first_word();
                return self.judge.header(width, height, &mut self.draft);
            }
            Layout::Judge => {}
            Layout::Grid => self.grid.line(phrase, self.depth, &mut self.draft, found)?,
        }
        self.rows(phrase, found)
    }

    pub fn finish(&mut self, found: &mut Found) -> Result {
        if self.depth > 0
            && (self.is_in_board() || self.layout == Layout::Grid && self.draft.count > 0)
        {
            return Err(self.array_place.error(Cause::UnclosedArray));
        }
        if !self.header_may_be_answers {
            self.judge.interrupt(&self.draft, None)?;
        }
        self.end_grid(found)?;
        if self.draft.count == 0 && !self.judge.is_ended {
            return Err(Place::START.error(Cause::NoBoard));
        }
        Ok(())
    }

    /// Prose may stand only between boards.
    fn prose(&mut self, phrase: &Phrase, found: &mut Found) -> Result {
        if std::mem::take(&mut self.header_may_be_answers) {
            (self.judge.height, self.answered) = (0, self.draft.count);
        }
        if self.is_in_board() {
            if self.depth + self.row.length > 0 {
                return Err(phrase.intrusion());
            }
            self.judge
                .interrupt(&self.draft, Some(phrase.intrusion()))?;
        }
        (self.depth, self.after_prose) = (0, true);
        self.under_output |= phrase.kind == Kind::OutputHeading;
        if self.layout == Layout::Grid {
            self.grid.prose(phrase, &mut self.draft, found)
        } else {
            Ok(())
        }
    }

    /// Whether a line between boards is answers to those before it.
    fn skips_answers(&mut self, phrase: &Phrase) -> bool {
        let (count, boards) = (phrase.tally.words, self.draft.count);
        if count == 0
            || phrase.tally.answers != count
            || phrase.kind != Kind::Data
            || phrase.has(OPEN)
        {
            return false;
        }
        let has_headers = self.layout != Layout::Grid;
        let unanswered = boards.saturating_sub(self.answered);
        let is_expected =
            self.under_output && (count == unanswered || count == 1 && unanswered > 0);
        let is_answers = match count {
            // Where boards have headers, none can begin with a lone number.
            1 => {
                is_expected
                    || has_headers && boards > 0 && (self.after_prose || self.judge.is_ended)
            }
            _ if phrase.is_header() && has_headers && !self.judge.is_ended => {
                self.header_may_be_answers = is_expected;
                false
            }
            _ => is_expected || self.judge.is_ended && count == unanswered && count > 2,
        };
        if is_answers {
            self.answered = boards.min(self.answered + count);
        }
        is_answers
    }

    /// Reads the rows of a phrase, and the brackets and separators around them.
    fn rows(&mut self, phrase: &Phrase, found: &mut Found) -> Result {
        let text = phrase.text;
        let mut start = 0;
        while let Some(&byte) = text.get(start) {
            let mut end = start + 1;
            match byte {
                b'\t' | b',' | b';' | b'|' if self.depth == 0 || self.row.length > 0 => {
                    self.fields.separator(byte)
                }
                b'[' | b'{' => {
                    self.end_row(found)?;
                    if self.depth == 0 {
                        self.array_place = phrase.place.right(start);
                    } else if is(next_mark(text, end), CLOSE) {
                        return Err(phrase.place.right(start).error(Cause::EmptyCell));
                    }
                    self.depth += 1;
                }
                b']' | b'}' => {
                    // A bracket that ends no row ends the board.
                    if self.row.length == 0 {
                        self.end_grid(found)?;
                    }
                    self.end_row(found)?;
                    self.depth = self.depth.saturating_sub(1);
                }
                _ if is(byte, GAP) => {}
                _ => {
                    end = word_end(text, start);
                    self.word(phrase, start, end, found)?;
                }
            }
            start = end;
        }
        // A row in its own brackets may run over several lines.
        if self.depth > 1 || phrase.is_cut {
            Ok(())
        } else {
            self.end_row(found)
        }
    }

    fn word(&mut self, phrase: &Phrase, start: usize, end: usize, found: &mut Found) -> Result {
        let text = phrase.text;
        let word = between(text, start, end);
        let is_board = phrase.kind == Kind::Boards
            || has(word, SLASH) && (phrase.tally.is_picture || is(at(word, 0), DIGIT));
        let is_packed = count(word, !NO_WIDTH) > 1;
        // An array of strings has a row in each.
        let is_row = is_board || self.depth > 0 && is_packed && is(at(text, end), QUOTE);
        if is_row {
            self.end_row(found)?;
        } else if is_packed
            && (self.row.length > 0
                || is(
                    at(text, skip(text, end, SPACE | QUOTE | PUNCTUATION)),
                    DIGIT | TILE,
                ))
        {
            return Err(phrase.bad_value(start, end));
        }
        if is_board {
            self.end_grid(found)?;
        }
        if self.layout == Layout::Grid {
            self.fields.word(phrase.place.right(start))?;
        }
        for index in start..end {
            match at(text, index) {
                INVISIBLE => {}
                b'/' if self.row.length > 0 && index + 1 < end => self.end_row(found)?,
                _ => self.cell(phrase, index, found)?,
            }
        }
        if is_row {
            self.end_row(found)?;
        }
        if is_board {
            self.grid.is_flat = false;
            self.judge.interrupt(&self.draft, None)?;
            self.end_grid(found)?;
        }
        Ok(())
    }

    fn cell(&mut self, phrase: &Phrase, index: usize, found: &mut Found) -> Result {
        let place = phrase.place.right(index);
        let Self {
            row, draft, grid, ..
        } = self;
        if row.length == 0 {
            row.place = place;
            if self.layout != Layout::Grid && self.judge.height == 0 {
                return Err(self.judge.out_of_place(place));
            } else if draft.width == 0 {
                grid.start_board(place, draft);
                grid.is_flat = self.depth == 1;
            }
        }
        row.length += 1;
        if row.length <= draft.width + 1 {
            row.end = place.right(usize::from(row.length <= draft.width));
        }
        if row.length > LONGEST_ROW {
            return Err(row.misfit(draft.width));
        }
        if is(at(phrase.text, index), TWO_THREE | START_GOAL) {
            grid.release(draft, found)?;
        }
        // While a header is in doubt, rows are only measured.
        if self.judge.misfit.is_some() {
            Ok(())
        } else {
            draft.push(phrase, index)
        }
    }

    fn end_row(&mut self, found: &mut Found) -> Result {
        let (row, indent) = (
            std::mem::take(&mut self.row),
            std::mem::take(&mut self.fields).indent(),
        );
        match self.layout {
            _ if row.length == 0 => Ok(()),
            Layout::Grid => self.grid.end_row(&row, indent, &mut self.draft),
            _ => self.judge.end_row(&row, &mut self.draft, found),
        }
    }

    fn end_grid(&mut self, found: &mut Found) -> Result {
        if self.layout == Layout::Grid {
            self.grid.end(&mut self.draft, found)
        } else {
            Ok(())
        }
    }
}
