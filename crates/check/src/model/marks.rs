//! A model's visited set.

use curling_core::{Direction, Square};

use super::{Key, Model, Visited};
use crate::Slide;
use crate::grid::Grid;

/// One for each direction of the last throw, and one for none.
const KEYS_PER_SQUARE: usize = 5;

pub(super) struct Marks {
    visited: Visited,
    key: Key,
    width: usize,
    /// For each key, bit `n` is set if it was reached in `n` throws. Empty if nothing is marked.
    throws: Vec<u16>,
}

impl Marks {
    pub fn new(model: &Model, grid: &Grid) -> Self {
        let keys = match model.visited {
            Visited::None | Visited::OnThisRoute => 0,
            _ => grid.cells.len() * KEYS_PER_SQUARE,
        };
        Self {
            visited: model.visited,
            key: model.key,
            width: grid.width,
            throws: vec![0; keys],
        }
    }

    pub fn clear(&mut self) {
        self.throws.fill(0);
    }

    pub fn add(&mut self, square: Square, last: Option<Direction>, throws: u16) {
        let index = self.index(square, last);
        if let Some(mark) = self.throws.get_mut(index) {
            *mark |= 1 << throws;
        }
    }

    /// Whether the place where this throw ends counts as visited, when it is throw number `throws`.
    pub fn refuse(&self, slide: Slide, throws: u16) -> bool {
        let Some(&mark) = self.throws.get(self.index(slide.to, Some(slide.direction))) else {
            return false;
        };
        let fewest = mark.trailing_zeros() as u16;
        match self.visited {
            Visited::InAsFewThrows => fewest <= throws,
            Visited::InFewerThrows => fewest < throws,
            Visited::InAsManyThrows => mark >> throws & 1 == 1,
            _ => mark != 0,
        }
    }

    fn index(&self, square: Square, last: Option<Direction>) -> usize {
        let last = last.filter(|_| self.key == Key::SquareAndDirection);
        (usize::from(square.y) * self.width + usize::from(square.x)) * KEYS_PER_SQUARE
            + last.map_or(0, |direction| direction as usize + 1)
    }
}
