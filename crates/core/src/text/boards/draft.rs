//! The board that is being read.

use alloc::vec::Vec;

use crate::text::error::{Cause, Place, Result};
use crate::{Board, Square};

/// Takes each finished board, with the place where it began.
pub type Found<'a> = &'a mut dyn FnMut(Board, Place);

pub struct Output<'a> {
    pub found: Found<'a>,
    pub count: usize,
}

#[derive(Default)]
pub struct Draft {
    pub is_picture: bool,
    /// The blocks of the finished rows, as in a [`Board`].
    pub rows: Vec<u64>,
    /// How many cells the unfinished row has, and its blocks.
    pub x: usize,
    pub blocks: u64,
    stone: Option<(u8, u8)>,
    goal: Option<(u8, u8)>,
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
        let square = (self.x as u8, self.rows.len() as u8);
        let value = (character as usize).wrapping_sub('0' as usize);
        match (self.is_picture, character) {
            (false, '0') | (true, '.') => {}
            (false, '1') | (true, '#') => self.blocks |= 1 << (self.x % 64),
            (false, '2') | (true, 'S' | 's') => {
                if self.stone.replace(square).is_some() {
                    return Err(place.error(Cause::SecondStart));
                }
            }
            (false, '3') | (true, 'G' | 'g') => {
                if self.goal.replace(square).is_some() {
                    return Err(place.error(Cause::SecondGoal));
                }
            }
            (false, '4'..='9') => return Err(place.error(Cause::BadValue { value, digits: 1 })),
            _ => return Err(place.error(Cause::BadCharacter { character })),
        }
        self.x += 1;
        Ok(())
    }

    pub fn end_row(&mut self) {
        self.rows.push(self.blocks);
        (self.x, self.blocks) = (0, 0);
    }

    /// Hands over the first `height` rows as a board that began at `place`. Any others stay.
    pub fn finish(
        &mut self,
        width: usize,
        height: usize,
        place: Place,
        output: &mut Output,
    ) -> Result {
        check_side(width.max(height), place)?;
        let square = |(x, y)| Square { x, y };
        let board = Board {
            width: width as u8,
            height: height as u8,
            stone: square(
                self.stone
                    .take()
                    .ok_or_else(|| place.error(Cause::NoStart))?,
            ),
            goal: square(self.goal.take().ok_or_else(|| place.error(Cause::NoGoal))?),
            rows: self.rows[..height].into(),
        };
        self.rows.drain(..height);
        output.count = output.count.wrapping_add(1);
        (output.found)(board, place);
        Ok(())
    }
}

pub fn check_side(side: usize, place: Place) -> Result {
    match side {
        1..=Board::MAX_SIDE => Ok(()),
        _ => Err(place.error(Cause::BadSize)),
    }
}
