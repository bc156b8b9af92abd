//! The board that is being read.

use alloc::vec::Vec;

use crate::text::error::{Cause, Place, Result};
use crate::{Board, Cell, Square};

/// Takes each finished board, with the place where it began.
pub type Found<'a> = &'a mut dyn FnMut(Board, Place);

pub struct Output<'a> {
    pub found: Found<'a>,
    pub count: usize,
}

#[derive(Default)]
pub struct Draft {
    /// The header, or else the first cell.
    pub place: Place,
    pub width: usize,
    pub is_picture: bool,
    /// The blocks of the finished rows, as in a [`Board`].
    pub rows: Vec<u64>,
    /// How many cells the unfinished row has, and its blocks.
    pub x: usize,
    blocks: u64,
    stone: Option<Square>,
    goal: Option<Square>,
}

impl Draft {
    pub fn start(&mut self, place: Place, width: usize, is_picture: bool) -> Result {
        (self.place, self.width, self.is_picture) = (place, width, is_picture);
        (self.x, self.blocks, self.stone, self.goal) = (0, 0, None, None);
        self.rows.clear();
        check_side(width, place)
    }

    pub fn has_start_and_goal(&self) -> bool {
        self.stone.is_some() && self.goal.is_some()
    }

    /// What a character stands for.
    pub fn cell(&self, character: char, place: Place) -> Result<Cell> {
        let value = (character as usize).wrapping_sub('0' as usize);
        match (self.is_picture, character) {
            (false, '0') | (true, '.') => Ok(Cell::Ice),
            (false, '1') | (true, '#') => Ok(Cell::Block),
            (false, '2') | (true, 'S' | 's') => Ok(Cell::Stone),
            (false, '3') | (true, 'G' | 'g') => Ok(Cell::Goal),
            (false, '4'..='9') => Err(place.error(Cause::BadValue { value, digits: 1 })),
            _ => Err(place.error(Cause::BadCharacter { character })),
        }
    }

    /// Sets a cell of the unfinished row.
    pub fn put(&mut self, x: usize, character: char, place: Place) -> Result {
        let (x, y) = (x as u8, self.rows.len() as u8);
        match self.cell(character, place)? {
            Cell::Ice => {}
            Cell::Block => self.blocks |= 1 << x,
            Cell::Stone if self.stone.is_some() => return Err(place.error(Cause::SecondStart)),
            Cell::Goal if self.goal.is_some() => return Err(place.error(Cause::SecondGoal)),
            Cell::Stone => self.stone = Some(Square { x, y }),
            Cell::Goal => self.goal = Some(Square { x, y }),
        }
        Ok(())
    }

    /// Adds the next cell, and ends the row if that fills it.
    pub fn push(&mut self, character: char, place: Place) -> Result {
        self.put(self.x, character, place)?;
        self.x += 1;
        if self.x == self.width {
            self.rows.push(self.blocks);
            (self.x, self.blocks) = (0, 0);
        }
        Ok(())
    }

    pub fn finish(&mut self, output: &mut Output) -> Result {
        check_side(self.rows.len(), self.place)?;
        let board = Board {
            width: self.width as u8,
            height: self.rows.len() as u8,
            stone: self.stone.ok_or_else(|| self.place.error(Cause::NoStart))?,
            goal: self.goal.ok_or_else(|| self.place.error(Cause::NoGoal))?,
            rows: self.rows[..].into(),
        };
        self.rows.clear();
        output.count = output.count.wrapping_add(1);
        (output.found)(board, self.place);
        Ok(())
    }
}

pub fn check_side(side: usize, place: Place) -> Result {
    match side {
        1..=Board::MAX_SIDE => Ok(()),
        _ => Err(place.error(Cause::BadSize)),
    }
}
