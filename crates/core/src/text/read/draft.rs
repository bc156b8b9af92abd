//! A board that is being read.

use crate::text::error::{Cause, Place, Result};
use crate::text::token::{Kind, Token, number, words};
use crate::{Board, Square};

/// Where finished boards go.
pub struct Found<'a> {
    pub take: &'a mut dyn FnMut(Board, Place),
    /// How many there have been since the start of the text.
    pub count: usize,
}

#[derive(Default)]
pub struct Draft {
    /// The header, or else the first cell.
    pub place: Place,
    pub width: usize,
    /// The finished rows, as in a [`Board`].
    pub rows: Vec<u64>,
    /// The blocks of the unfinished row, and how many cells it has.
    row: u64,
    pub x: usize,
    pub stone: Option<Square>,
    pub goal: Option<Square>,
}

impl Draft {
    pub fn new(place: Place, width: usize) -> Result<Self> {
        check_side(width, place)?;
        Ok(Self {
            place,
            width,
            ..Self::default()
        })
    }

    pub fn is_complete(&self) -> bool {
        self.stone.is_some() && self.goal.is_some()
    }

    /// Adds the cells among `tokens`, starting a new row whenever one is full.
    pub fn extend(&mut self, tokens: &[Token]) -> Result {
        for token in tokens {
            let Some(value) = token.cell() else { continue };
            check_side(self.rows.len() + 1, token.place)?;
            let square = Square {
                x: self.x as u8,
                y: self.rows.len() as u8,
            };
            match value {
                0 | 1 => self.row |= u64::from(value) << self.x,
                2 if self.stone.is_some() => return Err(token.place.error(Cause::SecondStart)),
                3 if self.goal.is_some() => return Err(token.place.error(Cause::SecondGoal)),
                2 => self.stone = Some(square),
                3 => self.goal = Some(square),
                _ => return Err(token.place.error_with(Cause::BadValue, value.into(), 0)),
            }
            self.x += 1;
            if self.x == self.width {
                self.rows.push(self.row);
                (self.row, self.x) = (0, 0);
            }
        }
        Ok(())
    }

    pub fn finish(self, found: &mut Found) -> Result {
        let Some(stone) = self.stone else {
            return Err(self.place.error(Cause::NoStart));
        };
        let Some(goal) = self.goal else {
            return Err(self.place.error(Cause::NoGoal));
        };
        let board = Board {
            width: self.width as u8,
            height: self.rows.len() as u8,
            stone,
            goal,
            rows: self.rows.into(),
        };
        found.count = found.count.wrapping_add(1);
        (found.take)(board, self.place);
        Ok(())
    }
}

pub fn check_side(side: usize, place: Place) -> Result {
    if (1..=Board::MAX_SIDE).contains(&side) {
        Ok(())
    } else {
        Err(place.error(Cause::BadSize))
    }
}

/// The cells of one row, with any separators around them.
pub struct Row<'a> {
    pub tokens: &'a [Token],
    /// The first cell.
    pub place: Place,
    /// How many brackets are open around it.
    pub depth: usize,
}

impl Row<'_> {
    /// Counts the cells. They are one run of digits, or single digits, or else tiles.
    pub fn length(&self, is_picture: bool) -> Result<usize> {
        let mut length = 0;
        let mut long_number = None;
        for word in words(self.tokens) {
            let first = word[0];
            match first.kind {
                Kind::Tile(value) if !is_picture => {
                    return Err(first
                        .place
                        .bad_character(b".#SG"[usize::from(value & 3)].into()));
                }
                Kind::Digit(value) if is_picture => {
                    return Err(first.place.bad_character((b'0' + value).into()));
                }
                Kind::Separator(_) => continue,
                _ if word.len() > 1 => long_number = long_number.or(Some(word)),
                _ => {}
            }
            length += word.len();
        }
        match long_number {
            Some(word) if word.len() < length => Err(bad_value(word)),
            _ => Ok(length),
        }
    }

    /// The error for a row of the wrong length: at its first spare cell, or just after its last.
    pub fn misfit(&self, length: usize, width: usize) -> crate::ParseError {
        let mut cells = self.tokens.iter().filter(|token| token.cell().is_some());
        let place = cells
            .nth(width.min(length - 1))
            .map_or(self.place, |token| token.place);
        place
            .right(usize::from(length < width))
            .error_with(Cause::RowLength, length, width)
    }
}

/// The error for a number of several digits that stands where one cell should.
pub fn bad_value(word: &[Token]) -> crate::ParseError {
    let shown = word.get(..9).unwrap_or(word);
    let zeros = shown
        .iter()
        .take(shown.len() - 1)
        .take_while(|token| token.cell() == Some(0))
        .count();
    word[0]
        .place
        .error_with(Cause::BadValue, number(shown).unwrap_or(0), zeros)
}
