//! The rules and two searches written the obvious way, sharing no code with the crate.

use std::collections::HashSet;

const ICE: u8 = b'0';
const BLOCK: u8 = b'1';
const STONE: u8 = b'2';
const GOAL: u8 = b'3';

/// Up, down, left, right.
const STEPS: [(i32, i32); 4] = [(0, -1), (0, 1), (-1, 0), (1, 0)];

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Position {
    width: i32,
    height: i32,
    cells: Vec<u8>,
    stone: (i32, i32),
}

enum Outcome {
    Won,
    Failed,
    Stopped { stone: (i32, i32), block: usize },
}

impl Position {
    /// Reads the one-line form.
    pub fn new(text: &str) -> Self {
        let width = text.find('/').unwrap_or(text.len()) as i32;
        let mut cells = text.replace('/', "").into_bytes();
        let start = cells.iter().position(|&cell| cell == STONE).unwrap();
        cells[start] = ICE;
        let (height, stone) = (
            cells.len() as i32 / width,
            (start as i32 % width, start as i32 / width),
        );
        Self {
            width,
            height,
            cells,
            stone,
        }
    }

    fn throw(&self, (dx, dy): (i32, i32)) -> Outcome {
        let mut stone = self.stone;
        loop {
            let (x, y) = (stone.0 + dx, stone.1 + dy);
            if x < 0 || y < 0 || x >= self.width || y >= self.height {
                return Outcome::Failed;
            }
            let block = (y * self.width + x) as usize;
            match self.cells[block] {
                GOAL => return Outcome::Won,
                BLOCK if stone == self.stone => return Outcome::Failed,
                BLOCK => return Outcome::Stopped { stone, block },
                _ => stone = (x, y),
            }
        }
    }

    /// The fewest throws if that is within `limit`, as public solutions find it: try every
    /// sequence shorter than the best so far. Counts the positions in `tried`.
    pub fn depth_first(&mut self, mut limit: usize, tried: &mut u64) -> Option<usize> {
        *tried += 1;
        let (from, mut best) = (self.stone, None);
        for step in STEPS {
            match self.throw(step) {
                Outcome::Won if limit > 0 => return Some(1),
                Outcome::Stopped { stone, block } if limit > 1 => {
                    (self.stone, self.cells[block]) = (stone, ICE);
                    if let Some(rest) = self.depth_first(limit - 1, tried) {
                        (best, limit) = (Some(rest + 1), rest);
                    }
                    (self.stone, self.cells[block]) = (from, BLOCK);
                }
                _ => {}
            }
        }
        best
    }

    /// The first shortest route in the order `UDLR`, if there is any, by visiting every position.
    pub fn breadth_first(self) -> Option<String> {
        let mut layer = vec![(self, String::new())];
        while !layer.is_empty() {
            let mut seen = HashSet::new();
            for (position, route) in std::mem::take(&mut layer) {
                for (step, letter) in STEPS.into_iter().zip(["U", "D", "L", "R"]) {
                    match position.throw(step) {
                        Outcome::Won => return Some(route + letter),
                        Outcome::Failed => {}
                        Outcome::Stopped { stone, block } => {
                            let mut next = position.clone();
                            (next.stone, next.cells[block]) = (stone, ICE);
                            if seen.insert(next.clone()) {
                                layer.push((next, route.clone() + letter));
                            }
                        }
                    }
                }
            }
        }
        None
    }
}
