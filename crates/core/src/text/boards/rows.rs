//! Gathers cells into rows. A row ends with its line, its bracket, its string or a `/`.

use alloc::vec::Vec;
use core::ops::Range;

use super::draft::Draft;
use super::shape::Shape;
use crate::Board;
use crate::text::error::{Cause, Place, Result};
use crate::text::scan::*;
use crate::text::segments::{Kind, Segment};

/// No row is longer, even if it holds all the cells of a board.
const LONGEST_ROW: usize = Board::MAX_SIDE * Board::MAX_SIDE;

#[derive(Default)]
pub struct Row {
    pub cells: Vec<(char, Place)>,
    pub shape: Shape,
}

impl Row {
    fn push(&mut self, cell: char, place: Place) -> Result {
        match self.shape.length {
            0 => self.shape.start = place,
            LONGEST_ROW => return Err(self.shape.start.error(Cause::BadSize)),
            _ => {}
        }
        self.cells.push((cell, place));
        (self.shape.length, self.shape.end) = (self.cells.len(), place.right(1));
        Ok(())
    }

    pub fn write_to(&self, draft: &mut Draft) -> Result {
        let mut cells = self.cells.iter();
        cells.try_for_each(|&(cell, place)| draft.push(cell, place))
    }

    /// The shape of a row that does not fit the draft, ending where it parts from the width.
    /// A bad cell is the likelier cause, so that fails first.
    pub fn misfit_shape(&self, draft: &Draft) -> Result<Shape> {
        for &(cell, place) in &self.cells {
            draft.cell(cell, place)?;
        }
        let mut shape = self.shape;
        shape.end = self.cells.get(draft.width).map_or(shape.end, |cell| cell.1);
        Ok(shape)
    }
}

/// Takes each row, and `None` where no grid can go on: after an array, and around `201/003`.
type Take<'a> = dyn FnMut(Option<&Row>) -> Result + 'a;

#[derive(Default)]
pub struct Rows {
    row: Row,
    /// How many brackets are open, and where the outermost is.
    pub depth: usize,
    array_place: Place,
}

impl Rows {
    pub fn is_within_row(&self) -> bool {
        self.row.shape.length > 0
    }

    pub fn check_closed(&self) -> Result {
        match self.depth {
            0 => Ok(()),
            _ => Err(self.array_place.error(Cause::UnclosedArray)),
        }
    }

    pub fn read(&mut self, segment: &Segment, take: &mut Take) -> Result {
        let text = segment.text;
        let mut start = 0;
        while let Some(&character) = text.get(start) {
            let (mut end, place) = (start + 1, segment.place.right(start));
            match character {
                '\t' | ',' | ';' | '|' if self.depth == 0 || self.is_within_row() => {
                    self.row.shape.add_separator(character)
                }
                '[' | '{' => {
                    self.end_row(take)?;
                    if self.depth == 0 {
                        self.array_place = place;
                    } else if is(next_mark(text, end), CLOSE) {
                        return Err(place.error(Cause::EmptyCell));
                    }
                    self.depth += 1;
                }
                ']' | '}' => {
                    if !self.is_within_row() {
                        take(None)?;
                    }
                    self.end_row(take)?;
                    self.depth = self.depth.saturating_sub(1);
                }
                _ if is(character, GAP) => {}
                _ => {
                    end = word_end(text, start);
                    self.word(segment, start..end, take)?;
                }
            }
            start = end;
        }
        // A row in its own brackets may run over several lines.
        if self.depth < 2 && !segment.is_cut {
            self.end_row(take)?;
        }
        Ok(())
    }

    fn word(&mut self, segment: &Segment, range: Range<usize>, take: &mut Take) -> Result {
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
            self.end_row(take)?;
        } else if is_packed && (self.is_within_row() || is(next, DIGIT | TILE)) {
            return Err(segment.bad_word(range));
        }
        if is_board {
            take(None)?;
        }
        self.row.shape.add_word(segment.place.right(range.start));
        self.row.shape.is_in_one_bracket = self.depth == 1 && !is_board;
        for index in range.clone() {
            match at(text, index) {
                INVISIBLE => {}
                '/' if self.is_within_row() && index + 1 < range.end => self.end_row(take)?,
                cell => self.row.push(cell, segment.place.right(index))?,
            }
        }
        if is_whole_row {
            self.end_row(take)?;
        }
        if is_board {
            take(None)?;
        }
        Ok(())
    }

    #[inline(never)]
    fn end_row(&mut self, take: &mut Take) -> Result {
        if self.is_within_row() {
            take(Some(&self.row))?;
        }
        self.row.cells.clear();
        self.row.shape = Shape::default();
        Ok(())
    }
}
