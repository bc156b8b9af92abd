//! Stage 3: segments become boards.
//!
//! [`detect`] chooses one of three forms, once: [`judge`], [`reflowed`] or [`grid`]. Each is a state
//! machine that fills a [`draft`]. The few lines before the choice are read as the top of a grid.

mod answers;
mod clean;
mod detect;
mod draft;
mod grid;
mod judge;
mod reflowed;
mod rows;
mod shape;

pub use clean::one_line;
pub use draft::{Found, Output};

use super::error::{Cause, ParseError, Place, Result};
use super::scan::{CLOSE, OPEN};
use super::segments::{Segment, is_mistyped_header, width_as_row};
use answers::Answers;
use detect::{Detect, Form};
use grid::Grid;
use judge::{Judge, State};
use rows::{Builder, Rows};

#[derive(Clone, Copy, PartialEq)]
enum Position {
    InBoard,
    BetweenGrids,
    BeforeHeader,
    AfterEnd,
}

#[derive(Default)]
pub struct Boards {
    form: Form,
    detect: Detect,
    grid: Grid,
    judge: Judge,
    rows: Rows,
    answers: Answers,
    /// Before the choice it waits here, since it counts only if those lines are the top of a grid.
    fault: Option<ParseError>,
    /// The fault of the last prose if it is like `2 l`, and how many boards came before it.
    mistyped_header: Option<(ParseError, usize)>,
}

impl Boards {
    pub fn is_ended(&self) -> bool {
        self.position() == Position::AfterEnd
    }

    pub fn read(&mut self, segment: &Segment, output: &mut Output) -> Result {
        if self.form == Form::Unknown {
            self.choose(segment)?;
        }
        // Rows that lack their header go wrong at once, or else at the next header.
        let may_lack_header = self.position() == Position::BeforeHeader || segment.is_header();
        if self.fault.is_none() {
            self.fault = self.feed(segment, output).err();
        }
        if self.form != Form::Unknown
            && let Some(fault) = self.fault.take()
        {
            return Err(if may_lack_header {
                self.blame_header(fault, output)
            } else {
                fault
            });
        }
        if segment.is_prose() {
            let fault = segment.intrusion();
            self.mistyped_header =
                is_mistyped_header(segment).then(|| (fault.clone(), output.count));
            (self.grid.suspect, self.grid.suspect_width) = (Some(fault), width_as_row(segment));
        }
        Ok(())
    }

    pub fn skim(&mut self, text: &mut &[u8], place: &mut Place, output: &mut Output) -> Result {
        // The short cut knows nothing of answers, arrays or mistyped headers.
        self.mistyped_header
            .take_if(|(_, boards)| *boards < output.count);
        let is_plain = self.mistyped_header.is_none() && !self.answers.may_come();
        if self.form == Form::Judge && is_plain && self.rows.depth == 0 {
            self.judge.skim(text, place, output)?;
        }
        Ok(())
    }

    pub fn finish(&mut self, output: &mut Output) -> Result {
        self.fault.take().map_or(Ok(()), Err)?;
        let position = self.position();
        let is_after_grid = position == Position::BetweenGrids && output.count > 0;
        if self.rows.depth > 0 && (position == Position::InBoard || is_after_grid) {
            return Err(self.rows.array_place.error(Cause::UnclosedArray));
        }
        if let Err(fault) = self.judge.check_closed() {
            return Err(self.blame_header(fault, output));
        }
        self.grid.edge(output)?;
        match output.count == 0 && position != Position::AfterEnd {
            true => Err(Place::START.error(Cause::NoBoard)),
            false => Ok(()),
        }
    }

    fn choose(&mut self, segment: &Segment) -> Result {
        let is_first_row = segment.is_data() && self.detect.is_at_start();
        let were_headings = is_first_row && !self.grid.adopt_style(segment);
        let is_whole_grid = self.fault.is_none() && self.grid.draft.has_start_and_goal();
        self.form = self.detect.read(segment, is_whole_grid);
        let has_headers = matches!(self.form, Form::Judge | Form::Reflowed);
        if were_headings || has_headers {
            self.grid.forget();
            (self.rows, self.fault) = (Rows::default(), None);
        }
        match has_headers {
            true => self.detect.hand_to(&mut self.judge),
            false => Ok(()),
        }
    }

    fn feed(&mut self, segment: &Segment, output: &mut Output) -> Result {
        if let Some((size, place)) = self.answers.header_before(segment) {
            self.judge.header(size, place)?;
        }
        let (is_grid, position) = (
            matches!(self.form, Form::Unknown | Form::Grid),
            self.position(),
        );
        // Whether `# 1` and `[1]` are headings here, and not rows.
        let has_headings = match is_grid {
            true => !self.grid.is_commented && self.rows.depth == 0,
            false => position != Position::InBoard,
        };
        if segment.is_prose() || has_headings && segment.is_numbering() {
            return self.prose(segment, position, output);
        }
        let has_words = segment.is_data() && !segment.is_hashes();
        let is_array = is_grid && segment.has(OPEN | CLOSE);
        if (has_words || is_array) && self.answers.take(segment, position, output.count) {
            return Ok(());
        }
        match self.form {
            Form::Unknown | Form::Grid => self.grid.data(segment, &mut self.rows, output),
            Form::Judge => self.judge.data(segment, &mut self.rows, output),
            Form::Reflowed => reflowed::read(segment, &mut self.judge, output),
        }
    }

    /// Prose may stand only between boards. It ends a grid, unless it may be the last row.
    fn prose(&mut self, segment: &Segment, position: Position, output: &mut Output) -> Result {
        let is_within =
            self.rows.depth > 0 || self.judge.state == State::Reading || self.rows.is_within_row();
        if position == Position::InBoard
            && (is_within || self.grid.has_width(width_as_row(segment)))
        {
            return Err(segment.intrusion());
        }
        self.rows.depth = 0;
        self.answers.prose(segment, output.count);
        self.judge.check_closed()?;
        self.grid.edge(output)
    }

    fn position(&self) -> Position {
        let is_in_board = self.grid.is_in_board() || self.judge.state != State::Between;
        match self.form {
            _ if is_in_board || self.rows.is_within_row() => Position::InBoard,
            Form::Unknown | Form::Grid => Position::BetweenGrids,
            _ if self.judge.is_ended => Position::AfterEnd,
            _ => Position::BeforeHeader,
        }
    }

    fn blame_header(&mut self, fault: ParseError, output: &Output) -> ParseError {
        match self.mistyped_header.take() {
            Some((header_fault, boards)) if boards == output.count => header_fault,
            _ => fault,
        }
    }
}
