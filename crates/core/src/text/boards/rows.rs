//! Gathers cells into rows. A row ends with its line, its bracket, its string or a `/`.

use core::ops::Range;

use super::Output;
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
    fn cell(&mut self, character: char, place: Place, output: &mut Output) -> Result;
    fn row(&mut self, row: &Shape, output: &mut Output) -> Result;
    /// No grid can go on here: after an array, or around `201/003`.
    fn edge(&mut self, output: &mut Output) -> Result;
    /// Whether an odd separator is a fault. With a header to count against, it does no harm.
    fn minds_separators(&self) -> bool;
}

#[derive(Default)]
pub struct Rows {
    row: Shape,
    /// How many brackets are open, and where the outermost is.
    pub depth: usize,
    pub array_place: Place,
}

impl Rows {
    pub fn is_within_row(&self) -> bool {
        self.row.length > 0
    }

    pub fn read(
        &mut self,
        segment: &Segment,
        form: &mut dyn Builder,
        output: &mut Output,
    ) -> Result {
        let text = segment.text;
        let mut start = 0;
        while let Some(&character) = text.get(start) {
            let (mut end, place) = (start + 1, segment.place.right(start));
            match character {
                '\t' | ',' | ';' | '|' if self.depth == 0 || self.is_within_row() => {
                    self.row.add_separator(character)
                }
                '[' | '{' => {
                    self.end_row(form, output)?;
                    if self.depth == 0 {
                        self.array_place = place;
                    } else if is(next_mark(text, end), CLOSE) {
                        return Err(place.error(Cause::EmptyCell));
                    }
                    self.depth += 1;
                }
                ']' | '}' => {
                    if !self.is_within_row() {
                        form.edge(output)?;
                    }
                    self.end_row(form, output)?;
                    self.depth = self.depth.saturating_sub(1);
                }
                _ if is(character, GAP) => {}
                _ => {
                    end = word_end(text, start);
                    self.word(segment, start..end, form, output)?;
                }
            }
            start = end;
        }
        // A row in its own brackets may run over several lines.
        if self.depth < 2 && !segment.is_cut {
            self.end_row(form, output)?;
        }
        Ok(())
    }

    fn word(
        &mut self,
        segment: &Segment,
        range: Range<usize>,
        form: &mut dyn Builder,
        output: &mut Output,
    ) -> Result {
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
            self.end_row(form, output)?;
        } else if is_packed && (self.is_within_row() || is(next, DIGIT | TILE)) {
            return Err(segment.bad_word(range));
        }
        if is_board {
            form.edge(output)?;
        }
        let gap = self.row.add_word(segment.place.right(range.start));
        if form.minds_separators() {
            gap?;
        }
        if is_packed {
            self.row.indent = 0;
        }
        self.row.is_in_one_bracket = self.depth == 1 && !is_board;
        for index in range.clone() {
            match at(text, index) {
                INVISIBLE => {}
                '/' if self.is_within_row() && index + 1 < range.end => {
                    self.end_row(form, output)?
                }
                cell => self.cell(cell, segment.place.right(index), form, output)?,
            }
        }
        if is_whole_row {
            self.end_row(form, output)?;
        }
        if is_board {
            form.edge(output)?;
        }
        Ok(())
    }

    fn cell(
        &mut self,
        cell: char,
        place: Place,
        form: &mut dyn Builder,
        output: &mut Output,
    ) -> Result {
        let (row, width) = (&mut self.row, form.width());
        match row.length {
            0 => row.start = place,
            LONGEST_ROW => return Err(row.start.error(Cause::BadSize)),
            _ => {}
        }
        if width == 0 || row.length <= width {
            row.end = place.right(usize::from(width == 0 || row.length < width));
        }
        row.length += 1;
        form.cell(cell, place, output)
    }

    #[inline(never)]
    fn end_row(&mut self, form: &mut dyn Builder, output: &mut Output) -> Result {
        if self.is_within_row() {
            form.row(&self.row, output)?;
        }
        self.row = Shape::default();
        Ok(())
    }
}
