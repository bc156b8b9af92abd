//! The board that is being read.

use crate::text::class::{INVISIBLE, at};
use crate::text::error::{Cause, Place, Result};
use crate::text::phrase::Phrase;
use crate::{Board, Square};

/// Takes each finished board, with the place where it began.
pub type Found<'a> = dyn FnMut(Board, Place) + 'a;

#[derive(Default)]
pub struct Draft {
    /// The header, or else the first cell.
    pub place: Place,
    /// 0 until a header or the first row has set it.
    pub width: usize,
    pub is_picture: bool,
    /// The finished rows, as in a [`Board`].
    pub rows: Vec<u64>,
    /// The blocks of the unfinished row, and how many cells it has.
    blocks: u64,
    pub x: usize,
    pub stone: Option<Square>,
    pub goal: Option<Square>,
    /// How many boards have been finished.
    pub count: usize,
}

impl Draft {
    pub fn is_complete(&self) -> bool {
        self.stone.is_some() && self.goal.is_some()
    }

    /// Adds the cell at an index of a phrase, and ends the row if that fills it.
    pub fn push(&mut self, phrase: &Phrase, index: usize) -> Result {
        let place = phrase.place.right(index);
        let byte = at(phrase.text, index);
        let value = match (self.is_picture, byte) {
            (_, INVISIBLE) => return Ok(()),
            (false, b'0'..=b'9') => byte - b'0',
            (true, b'.') => 0,
            (true, b'#') => 1,
            (true, b'S' | b's') => 2,
            (true, b'G' | b'g') => 3,
            _ => return Err(phrase.bad_character(index)),
        };
        check_side(self.x + 1, self.place)?;
        let (slot, second) = match value {
            0 | 1 => (&mut None, Cause::BadValue),
            2 => (&mut self.stone, Cause::SecondStart),
            3 => (&mut self.goal, Cause::SecondGoal),
            _ => return Err(phrase.bad_value(index, index + 1)),
        };
        if slot
            .replace(Square {
                x: self.x as u8,
                y: self.rows.len() as u8,
            })
            .is_some()
        {
            return Err(place.error(second));
        }
        self.blocks |= u64::from(value == 1) << self.x;
        self.x += 1;
        if self.x == self.width {
            self.end_row();
        }
        Ok(())
    }

    pub fn end_row(&mut self) {
        self.rows.push(self.blocks);
        (self.blocks, self.x) = (0, 0);
    }

    /// Hands over the first `height` rows as a board, and keeps any that follow.
    pub fn finish(&mut self, width: usize, height: usize, found: &mut Found) -> Result {
        check_side(height, self.place)?;
        let Some(stone) = self.stone.take() else {
            return Err(self.place.error(Cause::NoStart));
        };
        let Some(goal) = self.goal.take() else {
            return Err(self.place.error(Cause::NoGoal));
        };
        let (rows, rest) = self.rows.split_at_checked(height).unwrap_or_default();
        let (rows, left) = (rows.into(), rest.len());
        self.rows.copy_within(height.., 0);
        self.rows.truncate(left);
        self.count = self.count.wrapping_add(1);
        found(
            Board {
                width: width as u8,
                height: height as u8,
                stone,
                goal,
                rows,
            },
            self.place,
        );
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

/// The row that is being read. Its cells go straight into the draft.
#[derive(Default)]
pub struct Row {
    pub length: usize,
    pub place: Place,
    /// Where it parts from the width: at its first spare cell, or just after its last.
    pub end: Place,
}

impl Row {
    pub fn misfit(&self, width: usize) -> crate::ParseError {
        self.end.error_with(Cause::RowLength, self.length, width)
    }
}
