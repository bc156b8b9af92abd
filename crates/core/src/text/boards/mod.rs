//! Stage 3: segments become boards.
//!
//! [`detect`] holds the first lines back until it can choose a form: [`grid`], [`judge`] or
//! [`reflowed`]. That form gets all the data but the sample's [`answers`], and fills the [`draft`].

mod answers;
mod clean;
mod detect;
mod draft;
mod grid;
mod judge;
mod reflowed;
mod row;
mod rows;
mod slips;

use crate::text::*;
pub use {answers::Position, clean::one_line, clean::skim};
use {detect::*, draft::*, grid::Grid, judge::*, reflowed::*, row::*, rows::*};

#[derive(Clone, Copy, PartialEq)]
enum Form {
    Grid,
    Judge,
    Reflowed,
}

#[derive(Default)]
pub struct Boards {
    pub draft: Draft,
    detect: Detect,
    form: Option<Form>,
    grid: Grid,
    judge: Judge,
    reflowed: Reflowed,
    answers: answers::Answers,
}

impl Boards {
    pub fn read(&mut self, segment: &Segment) -> Result {
        let Some(form) = self.form else {
            let chosen = self.detect.read(segment);
            return chosen.map_or(Ok(()), |form| self.begin(form));
        };
        let (position, draft) = (self.position(), &mut self.draft);
        // Under `l 2`, a lone 2 or 3 is a row of a narrow board, not an answer or a heading.
        let is_row = draft.mistyped_header.is_some() && segment.numbers == 1;
        let may_skip = position == Position::AfterEnd || !(is_row && has(&segment.text, PIECE));
        let result = match form {
            _ if segment.is_prose() => self.stop(Some(segment)),
            Form::Judge | Form::Reflowed if segment.kind == Kind::LikelyBoard => Ok(()),
            _ if may_skip && self.answers.take(segment, position, draft.count) => Ok(()),
            Form::Grid => self.grid.read(segment, draft),
            _ if may_skip && segment.is_numbering() && position != Position::InBoard => Ok(()),
            Form::Judge => self.judge.read(segment, draft),
            Form::Reflowed => self.reflowed.read(segment, &mut self.judge, draft),
        };
        // Rows that lack their header go wrong at once, or at the next header, or as a grid.
        let is_telling = position != Position::InBoard || segment.is_header() || form == Form::Grid;
        let header = &mut self.draft.mistyped_header;
        result.map_err(|fault| header.take_if(|_| is_telling).unwrap_or(fault))
    }

    pub fn finish(&mut self) -> Result {
        self.begin(self.form.unwrap_or(Form::Grid))?;
        let header = self.draft.mistyped_header.take();
        self.stop(None).map_err(|fault| header.unwrap_or(fault))?;
        let is_empty = self.draft.count == 0 && self.position() != Position::AfterEnd;
        Place::default().fail_if(is_empty, Cause::NoBoard)
    }

    pub fn position(&self) -> Position {
        let Grid { held, rows, .. } = &self.grid;
        let is_between_grids = held.is_empty() && rows.depth == 0 && !rows.is_within_row();
        match (self.form, self.reflowed) {
            (Some(Form::Grid), _) if is_between_grids => Position::BetweenGrids,
            (Some(Form::Grid), _) | (_, Reflowed::Height(..)) => Position::InBoard,
            _ => self.judge.position(),
        }
    }

    /// Reads the lines that were held back.
    fn begin(&mut self, form: Form) -> Result {
        self.form = Some(form);
        (take(&mut self.detect.held).iter()).try_for_each(|segment| self.read(segment))
    }

    /// The data stops, at prose or at the end of the text. No board may be left open there.
    fn stop(&mut self, prose: Option<&Segment>) -> Result {
        let draft = &mut self.draft;
        let was_answers = self.answers.stop(prose, draft.count) && draft.rows.is_empty();
        match (self.form, self.reflowed) {
            (Some(Form::Grid), _) => self.grid.stop(prose, draft)?,
            (_, Reflowed::Height(_, place)) => return Err(self.judge.misplaced(place)),
            _ if was_answers => self.judge.state = State::Between,
            _ => self.judge.stop(prose, draft)?,
        }
        draft.mistyped_header = prose.and_then(slips::as_header);
        Ok(())
    }
}
