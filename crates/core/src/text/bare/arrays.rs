//! Nested arrays, and arrays of strings, as JSON and programs write them.

use std::mem;

use super::prose::is_prose;
use crate::Board;
use crate::text::cells::{has_word, is_blank, items, not_a_cell, single_cell};
use crate::text::clean::Line;
use crate::text::error::{Result, TextFault};
use crate::text::lines::Place;
use crate::text::reader::Found;
use crate::text::rows::{Row, board_of};

const OPENING: [char; 2] = ['[', '{'];
const BRACKETS: [char; 4] = ['[', '{', ']', '}'];
/// More than any row, or any array of strings, can take.
const LONGEST_ROW: usize = 64 * 1024;

#[derive(Default)]
pub struct Arrays {
    /// How many brackets are open, and where the first of them is.
    depth: usize,
    place: Place,
    /// The text since the last bracket, which may have taken several lines.
    inner: Line,
    is_after_opening: bool,
    /// Until it has a row, an array may turn out to be a block of code or a JSON object.
    is_certain: bool,
    rows: Vec<Row>,
}

impl Arrays {
    /// Adds the boards of the line's arrays to `boards`, and gives what stands outside them.
    pub fn take_out(&mut self, line: &Line, boards: &mut Vec<Found>) -> Result<Line> {
        let mut outside = Line::default();
        for piece in line.text().split_inclusive(BRACKETS) {
            let text = piece.trim_end_matches(BRACKETS);
            let bracket = &piece[text.len()..];
            let is_code = self.depth == 0 || !self.is_certain && is_prose(text);
            if !is_code && self.is_commented_unlike(line, text) {
                return Err(TextFault::MixedComments.at(line.place_of(text.trim_start())));
            }
            self.inner.append(line, text);
            if is_code {
                outside.append(&self.inner, self.inner.text());
                *self = Self::default();
            }
            if self.depth == 0 && !starts_array(line, bracket) {
                outside.append(line, bracket);
            } else if !bracket.is_empty() && self.read_bracket(line, bracket, boards)? {
                // A word in its place parts the array from any grid, and makes `g = ` prose.
                " array "
                    .chars()
                    .for_each(|letter| outside.push(letter, self.place));
            }
        }
        if self.depth > 0 {
            self.inner.push(' ', self.place);
        }
        if self.inner.text().len() > LONGEST_ROW || self.rows.len() > Board::MAX_SIDE {
            return Err(TextFault::BadSize.at(self.place));
        }
        Ok(outside)
    }

    pub fn finish(&self) -> Result {
        if self.depth > 0 && (self.is_certain || !is_blank(self.inner.text())) {
            return Err(TextFault::UnclosedArray.at(self.place));
        }
        Ok(())
    }

    fn is_commented_unlike(&self, line: &Line, text: &str) -> bool {
        line.comments != self.inner.comments && !is_blank(text) && !is_blank(self.inner.text())
    }

    /// Gives whether the bracket opens or closes the whole array.
    fn read_bracket(
        &mut self,
        line: &Line,
        bracket: &str,
        boards: &mut Vec<Found>,
    ) -> Result<bool> {
        let (inner, is_opening) = (mem::take(&mut self.inner), bracket.starts_with(OPENING));
        let is_innermost = mem::replace(&mut self.is_after_opening, is_opening) && !is_opening;
        if is_innermost {
            self.read_innermost(&inner, line.place_of(bracket), boards)?;
        } else if let Some(item) = items(inner.text()).next() {
            return Err(not_a_cell(&inner, item));
        } else if let Some(first) = self.rows.first().filter(|_| !is_opening) {
            boards.push(board_of(&self.rows, first.place())?);
            self.rows.clear();
        }
        if self.depth == 0 {
            self.place = line.place_of(bracket);
        }
        self.depth = if is_opening {
            self.depth + 1
        } else {
            self.depth - 1
        };
        Ok(self.depth == usize::from(is_opening))
    }

    /// The innermost brackets hold a row of cells, or a board's rows as strings.
    fn read_innermost(&mut self, inner: &Line, end: Place, boards: &mut Vec<Found>) -> Result {
        let text = inner.text();
        self.is_certain = true;
        let Some(first) = items(text).next() else {
            return if self.depth == 1 {
                Ok(())
            } else {
                Err(TextFault::EmptyCell.at(end))
            };
        };
        if text.contains('"') && single_cell(first).is_none() {
            let rows: Result<Vec<Row>> =
                items(text).map(|item| Row::touching(inner, item)).collect();
            boards.push(board_of(&rows?, inner.place_of(first))?);
            return Ok(());
        }
        let row = Row::parse(inner, text)?;
        match row.margins {
            _ if self.depth == 1 => return Err(TextFault::FlatArray.at(row.place())),
            // A last comma is no blank cell.
            (0, 0 | 1) => self.rows.push(row),
            _ => return Err(TextFault::EmptyCell.at(row.place())),
        }
        Ok(())
    }
}

/// An array's first bracket has another, a quote or the line's end after it, or starts a line of cells.
fn starts_array(line: &Line, bracket: &str) -> bool {
    let range = line.range_of(bracket);
    let (before, after) = (
        line.text()[..range.start].trim(),
        line.text()[range.end..].trim(),
    );
    let is_nested = after.is_empty() || after.starts_with(OPENING) || after.starts_with('"');
    bracket.starts_with(OPENING) && (is_nested || before.is_empty() && !has_word(after))
}
