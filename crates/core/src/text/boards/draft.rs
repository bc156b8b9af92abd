//! The board that is being read, and those that are finished.

use alloc::vec::Vec;

use crate::text::error::{Cause::*, Place, Result};
use crate::{Board, Square};

#[derive(Default)]
pub struct Draft {
    pub is_picture: bool,
    /// The blocks of the finished rows, as in a [`Board`].
    pub rows: Vec<u64>,
    /// How many cells the unfinished row has, and its blocks.
    pub x: usize,
    pub blocks: u64,
    stone: Option<Square>,
    goal: Option<Square>,
    /// The finished boards that nobody has taken yet, and how many there have been in all.
    pub boards: Vec<Board>,
    pub count: usize,
    /// A second board is a fault.
    pub is_single: bool,
}

impl Draft {
    pub fn has_start_and_goal(&self) -> bool {
        self.stone.is_some() && self.goal.is_some()
    }

    pub fn clear(&mut self) {
        self.rows.clear();
        (self.x, self.blocks, self.stone, self.goal) = (0, 0, None, None);
    }

    /// Adds a cell to the unfinished row.
    pub fn push(&mut self, character: char, place: Place) -> Result {
        let (x, y) = (self.x as u8, self.rows.len() as u8);
        let square = Square { x, y };
        let value = (character as usize).wrapping_sub('0' as usize);
        self.blocks |= u64::from(matches!(character, '1' | '#')) << (self.x % 64);
        self.x += 1;
        let fault = match (self.is_picture, character) {
            (false, '0' | '1') | (true, '.' | '#') => None,
            (false, '2') | (true, 'S' | 's') => self.stone.replace(square).and(Some(SecondStart)),
            (false, '3') | (true, 'G' | 'g') => self.goal.replace(square).and(Some(SecondGoal)),
            (false, '4'..='9') => Some(BadValue { value, digits: 1 }),
            _ => Some(BadCharacter { character }),
        };
        fault.map_or(Ok(()), |cause| Err(place.error(cause)))
    }

    pub fn end_row(&mut self) {
        self.rows.push(self.blocks);
        (self.x, self.blocks) = (0, 0);
    }

    /// Finishes the first `height` rows as a board that began at `place`. Any others stay.
    pub fn finish(&mut self, width: usize, height: usize, place: Place) -> Result {
        check_side(width.max(height), place)?;
        if self.is_single && self.count > 0 {
            return Err(place.error(SeveralBoards));
        }
        let board = Board {
            width: width as u8,
            height: height as u8,
            stone: self.stone.take().ok_or_else(|| place.error(NoStart))?,
            goal: self.goal.take().ok_or_else(|| place.error(NoGoal))?,
            rows: self.rows[..height].into(),
        };
        self.rows.copy_within(height.., 0);
        self.rows.truncate(self.rows.len() - height);
        self.count = self.count.wrapping_add(1);
        self.boards.push(board);
        Ok(())
    }
}

pub fn check_side(side: usize, place: Place) -> Result {
    match side {
        1..=Board::MAX_SIDE => Ok(()),
        _ => Err(place.error(BadSize)),
    }
}
