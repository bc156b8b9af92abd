//! Chooses the form of a text from its first data.
//!
//! `2 1 3` may begin a grid, or a board 2 wide and 1 high. No text is both: a size has a number
//! over 1, which in a grid would be a bad value, or a second start or goal beside those of the
//! board. So they are a size exactly if that many cells follow them, with a start and a goal.

use alloc::vec::Vec;

use super::judge::Judge;
use crate::text::error::{Place, Result};
use crate::text::scan::*;
use crate::text::segments::{Kind, Segment};

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Form {
    #[default]
    Grid,
    Judge,
    Reflowed,
}

#[derive(Default)]
pub enum Detect {
    /// There has been no data, or only what may be a heading, like `####` or `# 1`.
    #[default]
    Start,
    /// The first two numbers are at most 3, so they may be cells or a size.
    SizeOrCells(Opening),
}

#[derive(Default)]
pub struct Opening {
    /// The form of the text if it begins with a size.
    form: Form,
    size: [usize; 2],
    place: Place,
    /// The cells after the size, on the lines so far.
    cells: Vec<char>,
}

impl Detect {
    /// The form, once it is clear. `is_whole_grid` says whether the lines before make a board.
    pub fn read(&mut self, segment: &Segment, is_whole_grid: bool) -> Option<Form> {
        let is_empty = !segment.is_data() || segment.is_hashes();
        match self {
            Self::Start if is_empty || segment.is_numbering() => None,
            Self::Start => self.first_data(segment),
            _ if segment.is_prose() || !segment.is_data() && is_whole_grid => Some(Form::Grid),
            _ if is_empty => None,
            // No grid mixes digits and a picture.
            Self::SizeOrCells(opening) if segment.tally.is_picture => Some(opening.form),
            Self::SizeOrCells(opening) => opening.add(segment, 0),
        }
    }

    fn first_data(&mut self, segment: &Segment) -> Option<Form> {
        let (text, size @ [width, height]) = (segment.text, segment.tally.first_numbers);
        let is_plain = !segment.has(PUNCTUATION | OPEN | CLOSE | SLASH);
        // Tabs that follow one another may be a spreadsheet's empty cells.
        let has_fields = contains(text, "\t\t") && !contains(text, " ") && width + height > 0;
        let form = match segment.kind {
            _ if segment.is_header() && is_plain && !has_fields => return Some(Form::Judge),
            _ if width.min(height) == 0 => return Some(Form::Grid),
            _ if segment.is_header() => Form::Judge,
            Kind::Data if is_plain && segment.tally.numbers > 2 => Form::Reflowed,
            _ => return Some(Form::Grid),
        };
        if width.max(height) > 3 || occurrences(text, '2').max(occurrences(text, '3')) > 1 {
            return Some(form);
        }
        let mut opening = Opening::default();
        (opening.form, opening.size, opening.place) = (form, size, segment.first_word());
        let choice = opening.add(segment, 2);
        if choice.is_none() {
            *self = Self::SizeOrCells(opening);
        }
        choice
    }
}

impl Opening {
    /// Adds the cells that follow the first `sizes` numbers, and chooses once there are enough.
    fn add(&mut self, segment: &Segment, mut sizes: usize) -> Option<Form> {
        let (before, area) = (self.cells.len(), self.size[0] * self.size[1]);
        let is_judge = self.form == Form::Judge;
        let allowed = DIGIT | NO_WIDTH | if is_judge { SLASH } else { 0 };
        for word in words(segment.text).map(|word| slice(segment.text, word)) {
            if sizes > 0 {
                sizes -= usize::from(number(word).is_some());
            } else if has_only(word, allowed) && segment.kind == Kind::Data {
                for &cell in word.iter().filter(|&&next| is(next, DIGIT)) {
                    self.cells.push(cell);
                }
            } else if self.cells.len() < area {
                return Some(Form::Grid);
            }
        }
        let Some(board) = self.cells.get(..area) else {
            let is_ragged = is_judge && self.cells.len().checked_rem(self.size[0]) != Some(0);
            return (is_ragged || segment.has(SLASH)).then_some(Form::Grid);
        };
        let is_board = contains(board, "2") && contains(board, "3");
        self.cells.truncate(before);
        Some(if is_board { self.form } else { Form::Grid })
    }

    /// Gives the judge what stood on the lines before the choice.
    pub fn hand_to(&self, judge: &mut Judge) -> Result {
        judge.header(self.size, self.place)?;
        let mut cells = self.cells.iter();
        cells.try_for_each(|&cell| judge.draft.push(cell, self.place))
    }
}
