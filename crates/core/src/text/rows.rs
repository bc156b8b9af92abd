//! Rows of cells, and the board that they make.

use super::cells::{
    SEPARATORS, has_digit, is_gap, is_space, items, not_a_cell, quote, single_cell,
};
use super::clean::Line;
use super::error::{ParseError, Result, TextFault};
use super::lines::Place;
use super::reader::{Found, Source};
use crate::{Board, BoardError, Cell, Square};

#[derive(Default)]
pub struct Row {
    pub cells: Vec<(Cell, Place)>,
    /// The start of its text, for an error to quote.
    pub quote: String,
    pub is_picture: bool,
    /// There are several cells, with nothing between them.
    pub is_touching: bool,
    /// How many comments it is inside.
    pub comments: usize,
    /// How many blank cells stand before it and after it, as they do in a spreadsheet.
    pub margins: (usize, usize),
}

impl Row {
    /// Reads a text that is nothing but one row.
    pub fn parse(line: &Line, text: &str) -> Result<Self> {
        let fields = fields(text);
        let before = fields.iter().take_while(|field| field.is_empty()).count();
        let after = fields[before..]
            .iter()
            .rev()
            .take_while(|field| field.is_empty())
            .count();
        match fields[before..fields.len() - after] {
            [] => Err(TextFault::EmptyCell.at(line.place_of(text))),
            [only] if single_cell(only).is_none() && !only.contains(is_gap) => {
                Self::touching(line, only)
            }
            ref filled => {
                let row = Self::of_cells(line, text, filled.iter().copied())?;
                Ok(Self {
                    margins: (before, after),
                    ..row
                })
            }
        }
    }

    /// Reads a word in which each character is a cell.
    pub fn touching(line: &Line, word: &str) -> Result<Self> {
        let row = Self::of_cells(line, word, word.matches(|_| true))?;
        Ok(Self {
            is_touching: true,
            ..row
        })
    }

    fn of_cells<'a>(
        line: &Line,
        text: &str,
        fields: impl Iterator<Item = &'a str>,
    ) -> Result<Self> {
        let is_picture = !has_digit(text);
        let cells = fields.map(|field| read_cell(line, field, is_picture));
        Ok(Self {
            cells: cells.collect::<Result<_>>()?,
            quote: quote(text.trim()),
            is_picture,
            comments: line.comments,
            ..Self::default()
        })
    }

    pub fn place(&self) -> Place {
        self.cells
            .first()
            .map(|&(_, place)| place)
            .unwrap_or_default()
    }

    pub fn width(&self) -> usize {
        self.cells.len()
    }

    pub fn count(&self, wanted: Cell) -> usize {
        self.cells
            .iter()
            .filter(|(cell, _)| *cell == wanted)
            .count()
    }

    pub fn has_start_or_goal(&self) -> bool {
        self.count(Cell::Stone) + self.count(Cell::Goal) > 0
    }

    /// Whether it is a board by itself, in the one-line form.
    pub fn is_one_line_board(&self) -> bool {
        self.is_touching && self.count(Cell::Stone) == 1 && self.count(Cell::Goal) == 1
    }

    /// The error for a wrong length. It points at the first cell too many, or just past the last.
    pub fn misfit(&self, width: usize, width_from: Place) -> ParseError {
        if self.width() < width && self.margins != (0, 0) {
            return TextFault::EmptyCell.at(self.place());
        }
        let place = match (self.cells.get(width), self.cells.last()) {
            (Some(&(_, extra)), _) => extra,
            (None, last) => last.map_or(width_from, |(_, last)| last.after("0")),
        };
        let (length, line) = (self.width(), width_from.line);
        TextFault::RowLength {
            length,
            width,
            line,
        }
        .at(place)
    }
}

/// Cuts a row at its separator, or else at its spaces. Only a separator leaves blank fields.
fn fields(text: &str) -> Vec<&str> {
    let is_parted_by_tabs = text.split('\t').all(|field| items(field).count() <= 1);
    let separator = SEPARATORS.into_iter().find(|&mark| text.contains(mark));
    let Some(separator) = separator.or(is_parted_by_tabs.then_some('\t')) else {
        return items(text).collect();
    };
    // A table's outer bars are its border.
    let text = text.trim_matches(' ');
    let text = text.strip_prefix('|').unwrap_or(text);
    let text = text.strip_suffix('|').unwrap_or(text);
    text.split(separator)
        .map(|field| field.trim_matches(is_space))
        .collect()
}

/// A board is all digits or all a picture, so that `...` is never ice among digits.
pub fn read_cell(line: &Line, field: &str, is_picture: bool) -> Result<(Cell, Place)> {
    let place = line.place_of(field);
    let cell = |item: &str| single_cell(item).filter(|_| has_digit(item) != is_picture);
    if let Some(cell) = cell(field) {
        return Ok((cell, place));
    }
    Err(match items(field).find(|item| cell(item).is_none()) {
        Some(item) => not_a_cell(line, item),
        None if field.is_empty() => TextFault::EmptyCell.at(place),
        None => TextFault::MixedSeparators.at(place),
    })
}

/// Makes a board. A fault of the whole is reported at `place`.
pub fn board_of(rows: &[Row], place: Place) -> Result<Found> {
    check_alike(rows)?;
    let cells: Vec<Cell> = rows
        .iter()
        .flat_map(|row| &row.cells)
        .map(|&(cell, _)| cell)
        .collect();
    let place_of = |Square { x, y }| rows[usize::from(y)].cells[usize::from(x)].1;
    match Board::new(rows.first().map_or(0, Row::width), rows.len(), &cells) {
        Ok(board) => Ok(Found {
            board,
            place,
            source: Source::Plain,
        }),
        Err(BoardError::NoStone) => Err(TextFault::NoStart.at(place)),
        Err(BoardError::NoGoal) => Err(TextFault::NoGoal.at(place)),
        Err(BoardError::SecondStone(square)) => Err(TextFault::SecondStart.at(place_of(square))),
        Err(BoardError::SecondGoal(square)) => Err(TextFault::SecondGoal.at(place_of(square))),
        Err(_) => Err(TextFault::BadSize.at(place)),
    }
}

fn check_alike(rows: &[Row]) -> Result {
    // Of the first two rows, the shorter is blamed: a cell is more often lost than added.
    let Some(model) = rows.iter().take(2).rev().max_by_key(|row| row.width()) else {
        return Ok(());
    };
    for row in rows {
        let fault = if row.comments != model.comments {
            TextFault::MixedComments
        } else if row.is_picture != model.is_picture {
            TextFault::BadCharacter {
                text: row.quote.clone(),
            }
        } else if row.width() != model.width() {
            return Err(row.misfit(model.width(), model.place()));
        } else if row.margins.0 != model.margins.0 {
            TextFault::EmptyCell
        } else {
            continue;
        };
        return Err(fault.at(row.place()));
    }
    Ok(())
}
