//! Sends each segment to the form of the text, unless it is prose or answers between the boards.

use super::answers::{Answers, Position};
use super::grid::Grid;
use super::judge::{Judge, State};
use super::reflowed;
use super::rows::{Builder, Rows};
use super::suspect::Suspect;
use crate::text::error::{Cause, Place, Result};
use crate::text::scan::{CLOSE, OPEN};
use crate::text::segments::Segment;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Form {
    /// Until the choice is made, the text is read as a grid.
    #[default]
    Unknown,
    Grid,
    Judge,
    Reflowed,
}

impl Form {
    pub fn has_headers(self) -> bool {
        matches!(self, Self::Judge | Self::Reflowed)
    }
}

#[derive(Default)]
pub struct Forms {
    pub form: Form,
    pub grid: Grid,
    pub judge: Judge,
    pub rows: Rows,
    answers: Answers,
}

impl Forms {
    pub fn position(&self) -> Position {
        let has_cells = !self.rows.draft.rows.is_empty() || self.rows.is_within_row();
        match self.form.has_headers() {
            _ if has_cells || self.judge.state != State::Between => Position::InBoard,
            false => Position::BetweenGrids,
            true if self.judge.is_ended => Position::AfterEnd,
            true => Position::BeforeHeader,
        }
    }

    /// Whether the next line can only be a header or a row: no answers, and no more of an array.
    pub fn is_plain_judge(&self) -> bool {
        self.form == Form::Judge && !self.answers.may_come() && self.rows.depth == 0
    }

    pub fn read(&mut self, segment: &Segment) -> Result {
        let (is_grid, position) = (!self.form.has_headers(), self.position());
        // Whether `# 1` and `[1]` are headings here, and not rows.
        let has_headings = match is_grid {
            true => !self.grid.is_commented && self.rows.depth == 0,
            false => position != Position::InBoard,
        };
        if segment.is_prose() || has_headings && segment.is_numbering() {
            return self.prose(segment);
        }
        let has_words = segment.is_data() && !segment.is_hashes();
        let is_array = is_grid && segment.has(OPEN | CLOSE);
        if (has_words || is_array) && self.answers.take(segment, position, self.rows.draft.count) {
            return Ok(());
        }
        match self.form {
            Form::Unknown | Form::Grid => self.grid.data(segment, &mut self.rows),
            Form::Judge => self.judge.data(segment, &mut self.rows),
            Form::Reflowed => reflowed::read(segment, &mut self.judge, &mut self.rows.draft),
        }
    }

    pub fn finish(&mut self) -> Result {
        let position = self.settle();
        let is_after_grid = position == Position::BetweenGrids && self.rows.draft.count > 0;
        if self.rows.depth > 0 && (position == Position::InBoard || is_after_grid) {
            return Err(self.rows.array_place.error(Cause::UnclosedArray));
        }
        self.end_board()?;
        match self.rows.draft.count == 0 && position != Position::AfterEnd {
            true => Err(Place::START.error(Cause::NoBoard)),
            false => Ok(()),
        }
    }

    /// Prose may stand only between boards. It ends a grid, unless it may be the last row.
    fn prose(&mut self, segment: &Segment) -> Result {
        let suspect = Suspect::new(segment, self.rows.draft.count);
        let is_open = self.rows.depth > 0 || self.rows.is_within_row();
        let wants_row = self.judge.state == State::Reading || self.grid.has_width(suspect.width);
        if self.settle() == Position::InBoard && (is_open || wants_row) {
            return Err(suspect.fault());
        }
        self.rows.depth = 0;
        self.answers.prose(segment);
        self.end_board()
    }

    /// The position where the data stops. A header with no rows may then have been two answers.
    fn settle(&mut self) -> Position {
        let draft = &self.rows.draft;
        if draft.rows.is_empty() && self.answers.take_pair(draft.count) {
            self.judge.state = State::Between;
        }
        self.position()
    }

    fn end_board(&mut self) -> Result {
        self.judge.check_closed(&self.rows.draft)?;
        self.grid.edge(&mut self.rows.draft)
    }
}
