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
use reflowed::Reflowed;
use rows::Rows;

#[derive(Clone, Copy, PartialEq)]
enum Position {
    InBoard,
    BetweenGrids,
    BeforeHeader,
    AfterEnd,
}

#[derive(Default)]
pub struct Boards {
    detect: Detect,
    form: Option<Form>,
    grid: Grid,
    judge: Judge,
    reflowed: Reflowed,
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
        if self.form.is_none() {
            self.choose(segment)?;
        }
        if self.fault.is_none() {
            self.fault = self.feed(segment, output).err();
        }
        if let Some(fault) = self.fault.take_if(|_| self.form.is_some()) {
            // Rows that lack their header go wrong at once, or else at the next header.
            let may_lack_header = segment.is_header() || fault.code() == "expected-header";
            let header_fault = self.header_fault(output).filter(|_| may_lack_header);
            return Err(header_fault.unwrap_or(fault));
        }
        if segment.is_prose() {
            let fault = || segment.intrusion();
            self.grid.suspect = width_as_row(segment).map(|width| (width, fault()));
            self.mistyped_header = is_mistyped_header(segment).then(|| (fault(), output.count));
        }
        Ok(())
    }

    pub fn skim(&mut self, text: &mut &[u8], place: &mut Place, output: &mut Output) -> Result {
        // The short cut knows nothing of answers, arrays or mistyped headers.
        self.mistyped_header
            .take_if(|(_, boards)| *boards < output.count);
        let is_plain = self.mistyped_header.is_none() && !self.answers.may_come();
        if self.form == Some(Form::Judge) && is_plain && self.rows.depth == 0 {
            self.judge.skim(text, place, output)?;
        }
        Ok(())
    }

    pub fn finish(&mut self, output: &mut Output) -> Result {
        self.fault.take().map_or(Ok(()), Err)?;
        match self.position() {
            Position::InBoard => self.rows.check_closed()?,
            Position::BetweenGrids if output.count > 0 => self.rows.check_closed()?,
            _ => {}
        }
        let unfinished = self.reflowed.interrupt(&self.judge, None);
        unfinished.map_err(|fault| self.header_fault(output).unwrap_or(fault))?;
        self.grid.end(output)?;
        match output.count == 0 && !self.is_ended() {
            true => Err(Place::START.error(Cause::NoBoard)),
            false => Ok(()),
        }
    }

    fn choose(&mut self, segment: &Segment) -> Result {
        let is_first_row = segment.is_data() && matches!(self.detect, Detect::Start);
        let were_headings = is_first_row && !self.grid.adopt_style(segment);
        let is_whole_grid = self.fault.is_none() && self.grid.has_start_and_goal();
        self.form = self.detect.read(segment, is_whole_grid);
        let has_headers = matches!(self.form, Some(Form::Judge | Form::Reflowed));
        if were_headings || has_headers {
            self.grid.forget();
            (self.rows, self.fault) = (Rows::default(), None);
        }
        match &self.detect {
            Detect::SizeOrCells(opening) if has_headers => opening.hand_to(&mut self.judge),
            _ => Ok(()),
        }
    }

    fn feed(&mut self, segment: &Segment, output: &mut Output) -> Result {
        if let Some((size, place)) = self.answers.header_before(segment) {
            self.judge.header(size, place)?;
        }
        let (form, position) = (self.form.unwrap_or_default(), self.position());
        // Whether `# 1` and `[1]` are headings here, and not rows.
        let has_headings = match form {
            Form::Grid => !self.grid.is_commented && self.rows.depth == 0,
            _ => position != Position::InBoard,
        };
        if segment.is_prose() || has_headings && segment.is_numbering() {
            return self.prose(segment, position, output);
        }
        let has_words = segment.is_data() && !segment.is_hashes();
        let is_array = form == Form::Grid && segment.has(OPEN | CLOSE);
        if (has_words || is_array) && self.answers.take(segment, position, output.count) {
            return Ok(());
        }
        match form {
            Form::Grid => self.grid.data(segment, &mut self.rows, output),
            Form::Judge => self.judge.data(segment, &mut self.rows, output),
            Form::Reflowed => self.reflowed.data(segment, &mut self.judge, output),
        }
    }

    /// Prose may stand only between boards. It ends a grid, unless it may be the last row.
    fn prose(&mut self, segment: &Segment, position: Position, output: &mut Output) -> Result {
        let is_within = self.rows.depth > 0 || self.rows.is_within_row();
        if position == Position::InBoard && (is_within || self.grid.may_be_row(segment)) {
            return Err(segment.intrusion());
        }
        self.rows.depth = 0;
        self.answers.prose(segment, output.count);
        self.reflowed.interrupt(&self.judge, Some(segment))?;
        self.grid.end(output)
    }

    fn position(&self) -> Position {
        match (self.form, &self.judge.state, self.reflowed) {
            _ if self.grid.is_in_board() || self.rows.is_within_row() => Position::InBoard,
            (None | Some(Form::Grid), ..) => Position::BetweenGrids,
            (_, State::Between, Reflowed::Ready) => Position::BeforeHeader,
            (_, State::Ended, Reflowed::Ready) => Position::AfterEnd,
            _ => Position::InBoard,
        }
    }

    fn header_fault(&mut self, output: &Output) -> Option<ParseError> {
        let (fault, boards) = self.mistyped_header.take()?;
        (boards == output.count).then_some(fault)
    }
}
