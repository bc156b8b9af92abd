//! The board that is being read, and those that are finished.

use super::{Cause::*, *};

#[derive(Default)]
pub struct Draft {
    /// Its header, or else its first cell.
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
    /// The fault of the prose above it, if that was like `2 l`. It explains the board's own.
    pub mistyped_header: Option<ParseError>,
    /// The finished boards that nobody has taken yet, and how many there have been in all.
    pub boards: Vec<Board>,
    pub count: usize,
    /// A second board is a fault.
    pub is_single: bool,
}

impl Draft {
    /// Adds a cell, and ends the row if that fills it.
    pub fn push(&mut self, character: char, place: Place) -> Result {
        self.check(character, self.x, place)?;
        self.blocks |= u64::from(matches!(character, '1' | '#')) << (self.x % 64);
        self.x += 1;
        if self.x == self.width {
            self.rows.push(self.blocks);
            (self.x, self.blocks) = (0, 0);
        }
        Ok(())
    }

    /// Checks a cell of the unfinished row, and notes its square if it is the start or the goal.
    pub fn check(&mut self, character: char, x: usize, place: Place) -> Result {
        let (x, y) = (x as u8, self.rows.len() as u8);
        let (piece, cause) = match (self.is_picture, character) {
            (false, '0' | '1') | (true, '.' | '#') => return Ok(()),
            (false, '2') | (true, 'S' | 's') => (&mut self.stone, SecondStart),
            (false, '3') | (true, 'G' | 'g') => (&mut self.goal, SecondGoal),
            (false, _) => return Err(slips::bad_word(&[character], place)),
            (true, _) => return Err(slips::bad_character(&[character], place, 0)),
        };
        place.fail_if(piece.replace(Square { x, y }).is_some(), cause)
    }

    pub fn finish(&mut self) -> Result {
        check_size([self.width, self.rows.len()], self.place)?;
        (self.place).fail_if(self.is_single && self.count > 0, SeveralBoards)?;
        self.boards.push(Board {
            width: self.width as u8,
            height: self.rows.len() as u8,
            stone: self.stone.take().ok_or_else(|| self.place.error(NoStart))?,
            goal: self.goal.take().ok_or_else(|| self.place.error(NoGoal))?,
            rows: self.rows[..].into(),
        });
        self.rows.clear();
        (self.count, self.mistyped_header) = (self.count.wrapping_add(1), None);
        Ok(())
    }
}

pub fn check_size(size: [usize; 2], place: Place) -> Result {
    let fits = size.iter().all(|side| (1..=Board::MAX_SIDE).contains(side));
    place.fail_if(!fits, BadSize)
}
