//! Gathers cells into rows. A row ends with its line, its bracket, its string or a `/`.

use core::ops::Range;

use super::draft::Draft;
use super::shape::Shape;
use crate::Board;
use crate::text::error::{Cause, Place, Result};
use crate::text::scan::*;
use crate::text::segments::{Kind, Segment};

/// No row is longer, even if it holds all the cells of a board.
const LONGEST_ROW: usize = Board::MAX_SIDE * Board::MAX_SIDE;

/// A form that builds boards from rows.
pub trait Builder {
    /// How long a row should be, or 0 if that is still open.
    fn width(&self) -> usize;
    fn cell(&mut self, character: char, place: Place, draft: &mut Draft) -> Result;
    fn row(&mut self, row: &Shape, draft: &mut Draft) -> Result;
    /// No grid can go on here: after an array, or around `201/003`.
    fn edge(&mut self, _: &mut Draft) -> Result {
        Ok(())
    }
    /// With a header to count against, an odd separator does no harm.
    fn has_header(&self) -> bool {
        false
    }
}

#[derive(Default)]
pub struct Rows {
    pub draft: Draft,
    row: Shape,
    /// How many brackets are open, and where the outermost is.
    pub depth: usize,
    pub array_place: Place,
}

impl Rows {
    pub fn is_within_row(&self) -> bool {
        self.row.length > 0
    }

    /// Starts the board afresh.
    pub fn forget(&mut self) {
        self.draft.clear();
        (self.row, self.depth) = (Shape::default(), 0);
    }

    pub fn read(&mut self, segment: &Segment, form: &mut dyn Builder) -> Result {
        let text = segment.text;
        let mut start = 0;
        while let Some(&character) = text.get(start) {
            let (mut end, place) = (start + 1, segment.place.right(start));
            match character {
                '\t' | ',' | ';' | '|' if self.depth == 0 || self.is_within_row() => {
                    self.row.add_separator(character)
                }
                '[' | '{' => {
                    self.end_row(form)?;
                    if self.depth == 0 {
                        self.array_place = place;
                    } else if is(next_mark(text, end), CLOSE) {
                        return Err(place.error(Cause::EmptyCell));
                    }
                    self.depth += 1;
                }
                ']' | '}' => {
                    if !self.is_within_row() {
                        form.edge(&mut self.draft)?;
                    }
                    self.end_row(form)?;
                    self.depth = self.depth.saturating_sub(1);
                }
                _ if is(character, GAP) => {}
                _ => {
                    end = word_end(text, start);
                    self.word(segment, start..end, form)?;
                }
            }
            start = end;
        }
        // A row in its own brackets may run over several lines.
        if self.depth < 2 && !segment.is_cut {
            self.end_row(form)?;
        }
        Ok(())
    }

    fn word(&mut self, segment: &Segment, range: Range<usize>, form: &mut dyn Builder) -> Result {
        let text = segment.text;
        let word = slice(text, range.clone());
        let has_rows = has(word, SLASH) && (segment.tally.is_picture || is(at(word, 0), DIGIT));
        let is_board = has_rows || segment.kind == Kind::Boards;
        let is_packed = count(word, !NO_WIDTH) > 1;
        // An array of strings has a row in each.
        let is_whole_row =
            is_board || is_packed && self.depth > 0 && is(at(text, range.end), QUOTE);
        let next = at(text, skip(text, range.end, SPACE | QUOTE | PUNCTUATION));
        if is_whole_row {
            self.end_row(form)?;
        } else if is_packed && (self.is_within_row() || is(next, DIGIT | TILE)) {
            return Err(segment.bad_word(range));
        }
        if is_board {
            form.edge(&mut self.draft)?;
        }
        let gap = self.row.add_word(segment.place.right(range.start));
        if !form.has_header() {
            gap?;
        }
        if is_packed {
            self.row.indent = 0;
        }
        self.row.is_in_one_bracket = self.depth == 1 && !is_board;
        for index in range.clone() {
            match at(text, index) {
                INVISIBLE => {}
                '/' if self.is_within_row() && index + 1 < range.end => self.end_row(form)?,
                cell => self.cell(cell, segment.place.right(index), form)?,
            }
        }
        if is_whole_row {
            self.end_row(form)?;
        }
        if is_board {
            form.edge(&mut self.draft)?;
        }
        Ok(())
    }

    fn cell(&mut self, cell: char, place: Place, form: &mut dyn Builder) -> Result {
        let (row, width) = (&mut self.row, form.width());
        match row.length {
            0 => row.start = place,
            LONGEST_ROW => return Err(row.start.error(Cause::BadSize)),
            _ => {}
        }
        if width == 0 || row.length < width {
            row.end = place.right(1);
        } else if row.length == width {
            row.end = place;
        }
        row.length += 1;
        form.cell(cell, place, &mut self.draft)
    }

    #[inline(never)]
    fn end_row(&mut self, form: &mut dyn Builder) -> Result {
        if self.is_within_row() {
            form.row(&self.row, &mut self.draft)?;
        }
        self.row = Shape::default();
        Ok(())
    }
}
