//! Stage 3: segments become boards.
//!
//! [`detect`] chooses one of three forms, once: [`judge`], [`reflowed`] or [`grid`]. [`forms`] then
//! sends it the data, and it fills the [`draft`]. The few lines before the choice are read as the
//! top of a grid, and forgotten if they were not.

mod answers;
mod clean;
mod detect;
mod draft;
mod forms;
mod grid;
mod judge;
mod reflowed;
mod rows;
mod shape;
mod suspect;

pub use clean::one_line;

use super::error::{ParseError, Place, Result};
use super::segments::Segment;
use answers::Position;
use detect::Detect;
use draft::Draft;
use forms::{Form, Forms};
use suspect::Suspect;

#[derive(Default)]
pub struct Boards {
    detect: Detect,
    forms: Forms,
    /// Before the choice it waits here, since it counts only if those lines are the top of a grid.
    fault: Option<ParseError>,
}

impl Boards {
    pub fn draft(&mut self) -> &mut Draft {
        &mut self.forms.rows.draft
    }

    pub fn is_ended(&self) -> bool {
        self.forms.position() == Position::AfterEnd
    }

    pub fn read(&mut self, segment: &Segment) -> Result {
        if self.forms.form == Form::Unknown {
            self.choose(segment)?;
        }
        // Rows that lack their header go wrong at once, or else at the next header.
        let may_lack_header =
            self.forms.position() == Position::BeforeHeader || segment.is_header();
        if self.fault.is_none() {
            self.fault = self.forms.read(segment).err();
        }
        if self.forms.form != Form::Unknown {
            self.fail(may_lack_header)?;
        }
        if segment.is_prose() {
            self.forms.grid.suspect = Suspect::new(segment, self.draft().count);
        }
        Ok(())
    }

    /// Reads clean judge text straight from the bytes, where nothing else can be meant.
    pub fn skim(&mut self, text: &mut &[u8], place: &mut Place) -> Result {
        if self.forms.is_plain_judge() && !self.has_mistyped_header() {
            (self.forms.judge).skim(text, place, &mut self.forms.rows.draft)?;
        }
        Ok(())
    }

    pub fn finish(&mut self) -> Result {
        if self.fault.is_none() {
            self.fault = self.forms.finish().err();
        }
        self.fail(self.forms.form.has_headers())
    }

    fn choose(&mut self, segment: &Segment) -> Result {
        let forms = &mut self.forms;
        let (grid, rows) = (&mut forms.grid, &mut forms.rows);
        let is_first_row = segment.is_data() && self.detect.is_at_start();
        let were_headings = is_first_row && !grid.adopt_style(segment, &mut rows.draft);
        let is_whole_grid = self.fault.is_none() && rows.draft.has_start_and_goal();
        forms.form = self.detect.read(segment, is_whole_grid);
        if were_headings || forms.form.has_headers() {
            grid.forget();
            rows.forget();
            self.fault = None;
        }
        match forms.form.has_headers() {
            true => self.detect.hand_to(&mut forms.judge, &mut rows.draft),
            false => Ok(()),
        }
    }

    fn has_mistyped_header(&self) -> bool {
        let Forms { grid, rows, .. } = &self.forms;
        grid.suspect.may_head_next_board(rows.draft.count)
    }

    /// Returns any fault, or that of a mistyped header which has led to it.
    fn fail(&mut self, may_lack_header: bool) -> Result {
        let is_blamed = may_lack_header && self.has_mistyped_header();
        match self.fault.take() {
            None => Ok(()),
            Some(_) if is_blamed => Err(self.forms.grid.suspect.fault()),
            Some(fault) => Err(fault),
        }
    }
}
