//! Whether a slip in the code for one direction would let a program beat the right answer.

use curling_core::{Board, Direction, Square};

use super::facts::{EFFORT, Fact};
use crate::model::{Model, Rink};

/// These rules report a touching block too, so that the search can decide what becomes of it.
const RULES: Model = Model {
    touching_breaks: true,
    ..Model::RIGHT
};

/// Whether the board can be won in so many throws, if the stone may also do what `slip` speaks of.
/// `None` if it takes too long.
pub(super) fn has_shortcut(board: &Board, slip: Fact, throws: u16) -> Option<bool> {
    let mut search = Search {
        rink: Rink::read(&RULES, board, &[]),
        slip,
        broken: Vec::new(),
        spent: 0,
    };
    search.wins(board.stone(), throws)
}

struct Search {
    rink: Rink,
    slip: Fact,
    broken: Vec<Square>,
    spent: u64,
}

impl Search {
    fn wins(&mut self, stone: Square, throws: u16) -> Option<bool> {
        if throws == 0 {
            return Some(false);
        }
        for direction in Direction::ALL {
            self.spent += 1;
            if self.wins_by(stone, direction, throws)? {
                return Some(true);
            }
        }
        (self.spent < EFFORT).then_some(false)
    }

    fn wins_by(&mut self, stone: Square, direction: Direction, throws: u16) -> Option<bool> {
        let mut from = stone;
        while let Some(slide) =
            (self.rink).throw(&RULES, from, direction, |at| self.broken.contains(&at))
        {
            let Some(block) = slide.broken else {
                return Some(true);
            };
            if slide.to == stone && self.slip != Fact::TouchingHelpsGoing(direction) {
                break;
            }
            self.broken.push(block);
            let wins = self.wins(slide.to, throws - 1)?;
            self.broken.pop();
            if wins || self.slip != Fact::PassingHelpsGoing(direction) {
                return Some(wins);
            }
            from = block;
        }
        Some(false)
    }
}
