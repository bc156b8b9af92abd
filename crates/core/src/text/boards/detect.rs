//! Chooses the form of a text from its first data.
//!
//! `2 1 3` may begin a grid, or a board 2 wide and 1 high. No text is both: a size has a number
//! over 1, which in a grid would be a bad value, or a second start or goal beside those of the
//! board. So they are a size exactly if that many cells follow them, with a start and a goal.

use alloc::vec::Vec;

use super::draft::Draft;
use super::forms::Form;
use super::judge::Judge;
use crate::text::error::{Place, Result};
use crate::text::scan::*;
use crate::text::segments::{Kind, Segment};

/// What is known before the choice.
#[derive(Default)]
pub struct Detect {
    /// Set if the first two numbers may be cells or a size: the form of the text if they are a size.
    doubt: Form,
    size: [usize; 2],
    place: Place,
    /// The cells after the size, on the lines so far.
    cells: Vec<char>,
}

impl Detect {
    /// Whether there has been no data, or only what may be a heading, like `####` or `# 1`.
    pub fn is_at_start(&self) -> bool {
        self.doubt == Form::Unknown
    }

    /// The form, once it is clear. `is_whole_grid` says whether the lines before make a board.
    pub fn read(&mut self, segment: &Segment, is_whole_grid: bool) -> Form {
        let is_empty = !segment.is_data() || segment.is_hashes();
        match self.doubt {
            Form::Unknown if is_empty || segment.is_numbering() => Form::Unknown,
            Form::Unknown => self.first_data(segment),
            _ if segment.is_prose() || !segment.is_data() && is_whole_grid => Form::Grid,
            _ if is_empty => Form::Unknown,
            // No grid mixes digits and a picture.
            form if segment.tally.is_picture => form,
            _ => self.add_cells(segment, 0),
        }
    }

    fn first_data(&mut self, segment: &Segment) -> Form {
        let (text, size @ [width, height]) = (segment.text, segment.tally.first_numbers);
        let is_plain = !segment.has(PUNCTUATION | OPEN | CLOSE | SLASH);
        // Tabs that follow one another may be a spreadsheet's empty cells.
        let has_fields = contains(text, "\t\t") && !contains(text, " ") && width + height > 0;
        let form = match segment.kind {
            _ if segment.is_header() && is_plain && !has_fields => return Form::Judge,
            _ if width.min(height) == 0 => return Form::Grid,
            _ if segment.is_header() => Form::Judge,
            Kind::Data if is_plain && segment.tally.numbers > 2 => Form::Reflowed,
            _ => return Form::Grid,
        };
        if width.max(height) > 3 || occurrences(text, '2').max(occurrences(text, '3')) > 1 {
            return form;
        }
        (self.doubt, self.size, self.place) = (form, size, segment.first_word());
        let choice = self.add_cells(segment, segment.tally.first_numbers_end);
        if choice != Form::Unknown {
            self.doubt = Form::Unknown;
        }
        choice
    }

    /// Adds the cells from `start` on, and chooses once there are enough, or no more can come.
    fn add_cells(&mut self, segment: &Segment, start: usize) -> Form {
        let (before, [width, height]) = (self.cells.len(), self.size);
        let (is_judge, has_rows) = (self.doubt == Form::Judge, segment.has(SLASH));
        if segment.kind == Kind::Boards || has_rows && !is_judge {
            return Form::Grid;
        }
        let end = skip(segment.text, start, GAP | DIGIT | SLASH);
        for &cell in slice(segment.text, start..end) {
            if is(cell, DIGIT) {
                self.cells.push(cell);
            }
        }
        let board = slice(&self.cells, 0..width * height);
        if board.len() < width * height {
            let is_ragged = is_judge && !board.len().is_multiple_of(width);
            let is_over = is_ragged || has_rows || end < segment.text.len();
            return if is_over { Form::Grid } else { Form::Unknown };
        }
        let is_board = contains(board, "2") && contains(board, "3");
        self.cells.truncate(before);
        if is_board { self.doubt } else { Form::Grid }
    }

    /// Gives the judge what stood on the lines before the choice.
    pub fn hand_to(&self, judge: &mut Judge, draft: &mut Draft) -> Result {
        draft.is_picture = false;
        if self.is_at_start() {
            return Ok(());
        }
        judge.header(self.size, self.place)?;
        (self.cells.iter()).try_for_each(|&cell| judge.push(cell, self.place, draft))
    }
}
