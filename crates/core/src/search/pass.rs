//! One depth-first pass over every route that the bounds allow within a number of throws.

use super::NEVER;
use super::digging::Digging;
use super::seen::Seen;
use super::stoppers::{Broken, Stoppers};
use crate::random::scramble;
use crate::rules::{Slide, slide};
use crate::{Board, Direction, Square};

/// What a pass looks things up in. They save work, and never change the route that it finds.
pub(super) struct Tables {
    pub digging: Digging,
    pub stoppers: Stoppers,
    pub seen: Seen,
}

/// A position, and the throw that led to it.
#[derive(Clone, Copy)]
struct Node {
    stone: Square,
    direction: Direction,
    broken: Square,
    throws: u16,
    /// The least digging value of the blocks broken so far.
    dug: u16,
    tracked: Broken,
    /// The pass's `left_out` when it came here, to go back to if this is a dead end.
    left_out: u16,
    /// A hash of the blocks broken so far.
    key: u64,
}

/// Throws are tried in the order of [`Direction::ALL`] and only a shorter route replaces a found
/// one, so the result is always the first shortest route in that order.
pub(super) struct Pass {
    /// The blocks at the end of `path`, both ways round so that any throw is one bit scan.
    rows: [u64; 64],
    columns: [u64; 64],
    path: Vec<Node>,
    /// How many positions have been checked for a dead end: the first, then those along `path`.
    checked: u16,
    /// Positions still to visit, the next one last.
    pending: Vec<Node>,
    /// The most throws of a route that is still of interest.
    depth: u16,
    /// The fewest throws of any route that the pass has found or left out for its length.
    pub left_out: u32,
    /// The shortest route found, or nothing.
    pub route: Vec<Direction>,
}

impl Pass {
    pub fn new(board: &Board) -> Self {
        let mut rows = [0; 64];
        rows[..board.height()].copy_from_slice(&board.rows);
        let mut columns = rows;
        transpose(
            &mut columns,
            board.width().max(board.height()).next_power_of_two(),
        );
        Self {
            rows,
            columns,
            path: Vec::with_capacity(16),
            pending: Vec::with_capacity(16),
            checked: 0,
            depth: 0,
            left_out: 0,
            route: Vec::new(),
        }
    }

    /// Whether every first throw is blocked or leaves the board.
    pub fn is_stuck(&self, board: &Board) -> bool {
        let useless = |way| {
            matches!(
                self.slide(board, board.stone, way),
                Slide::Fell | Slide::Blocked
            )
        };
        Direction::ALL.into_iter().all(useless)
    }

    pub fn is_over(&self) -> bool {
        self.pending.is_empty()
    }

    /// Where the stone rests in the position last visited, unless that is the first.
    pub fn stop(&self) -> Option<Square> {
        self.path.last().map(|node| node.stone)
    }

    pub fn abandon(&mut self) {
        self.pending.clear();
    }

    /// Starts again, looking for routes of at most `depth` throws. No earlier pass had this `serial`.
    pub fn start(&mut self, board: &Board, depth: u16, serial: u64) {
        (self.depth, self.left_out) = (depth, NEVER.into());
        self.pending.push(Node {
            stone: board.stone,
            direction: Direction::Up,
            broken: board.stone,
            throws: 0,
            dug: NEVER,
            tracked: 0,
            left_out: 0,
            key: scramble(serial | 1 << 63),
        });
    }

    /// Visits up to `budget` positions, and says how many. It pauses on finding a route.
    pub fn advance(&mut self, board: &Board, tables: &mut Tables, budget: u64) -> u64 {
        let mut visited = 0;
        while visited < budget
            && let Some(node) = self.pending.pop()
        {
            visited += 1;
            if node.throws >= self.depth {
                continue;
            }
            self.go_to(node);
            if self.can_skip_last_throw(board, &node) {
                continue;
            }
            // Written out, last first, so that each is compiled for its own direction.
            self.throw(board, tables, &node, Direction::Right);
            self.throw(board, tables, &node, Direction::Left);
            self.throw(board, tables, &node, Direction::Down);
            self.throw(board, tables, &node, Direction::Up);
            if self.depth == node.throws {
                break;
            }
        }
        visited
    }

    /// The earliest position on the path that has not been checked for a dead end.
    pub fn next_to_check(&mut self, board: &Board) -> Option<Board> {
        let mut position = board.clone();
        for node in self.path.get(..self.checked.into())? {
            position.stone = node.stone;
            position.toggle(node.broken);
        }
        self.checked += 1;
        Some(position)
    }

    /// Gives up the position last checked, with all that follow from it. False if it is the first.
    pub fn give_up(&mut self) -> bool {
        let Some(dead_end) = self.path[..usize::from(self.checked) - 1].last() else {
            return false;
        };
        while self
            .pending
            .pop_if(|node| node.throws > dead_end.throws)
            .is_some()
        {}
        self.left_out = dead_end.left_out.into();
        true
    }

    /// Puts back the blocks broken since the node's parent, and breaks the node's own.
    #[inline(always)]
    fn go_to(&mut self, node: Node) {
        while self.path.len() >= usize::from(node.throws)
            && let Some(last) = self.path.pop()
        {
            self.toggle(&last);
        }
        if node.throws > 0 {
            self.toggle(&node);
            self.path.push(Node {
                left_out: self.left_out as u16,
                ..node
            });
            self.checked = self.checked.min(node.throws);
        }
    }

    #[inline(always)]
    fn toggle(&mut self, node: &Node) {
        let Square { x, y } = node.broken;
        self.rows[usize::from(y) % 64] ^= 1 << x;
        self.columns[usize::from(x) % 64] ^= 1 << y;
    }

    #[inline(always)]
    fn throw(&mut self, board: &Board, tables: &mut Tables, from: &Node, direction: Direction) {
        let stone = match self.slide(board, from.stone, direction) {
            Slide::Stopped(stone) => stone,
            Slide::Goal => return self.win(direction),
            Slide::Fell | Slide::Blocked => return,
        };
        let broken = stone.towards(direction);
        let (at, block) = (board.index(stone), board.index(broken));
        let throws = from.throws + 1;
        let dug = from.dug.min(tables.digging.at(block));
        if self.leaves_out(throws, dug.min(tables.digging.at(at))) {
            return;
        }
        let tracked = from.tracked | tables.stoppers.bit(block);
        if self.leaves_out(throws, tables.stoppers.at(tracked, at)) {
            return;
        }
        let key = from.key ^ scramble(block as u64);
        if tables.seen.insert(key ^ scramble((at as u64 + 1) << 16)) {
            self.pending.push(Node {
                stone,
                direction,
                broken,
                throws,
                dug,
                tracked,
                left_out: 0,
                key,
            });
        }
    }

    #[inline(always)]
    fn slide(&self, board: &Board, from: Square, direction: Direction) -> Slide {
        let line = match direction.is_horizontal() {
            true => self.rows[usize::from(from.y) % 64],
            false => self.columns[usize::from(from.x) % 64],
        };
        slide(from, direction, line, board.goal)
    }

    /// Out of line with the goal, the last throw cannot win. Trying it could only lower `left_out`,
    /// and there is no need if that is already as low as it can be.
    #[inline(always)]
    fn can_skip_last_throw(&self, board: &Board, node: &Node) -> bool {
        let is_in_line = node.stone.x == board.goal.x || node.stone.y == board.goal.y;
        node.throws + 1 == self.depth && !is_in_line && self.left_out <= u32::from(self.depth) + 1
    }

    /// Whether a position is too far from the goal for this pass, in which case that is noted.
    #[inline(always)]
    fn leaves_out(&mut self, throws: u16, bound: u16) -> bool {
        let total = u32::from(throws) + u32::from(bound);
        let too_long = total > self.depth.into();
        if too_long {
            self.left_out = self.left_out.min(total);
        }
        too_long
    }

    #[cold]
    fn win(&mut self, last: Direction) {
        self.route.clear();
        self.route
            .extend(self.path.iter().map(|node| node.direction));
        self.route.push(last);
        self.depth = self.path.len() as u16;
        self.left_out = self.route.len() as u32;
    }
}

/// Turns the first `side` rows, a power of two, into columns, by swapping ever smaller corners.
fn transpose(lines: &mut [u64; 64], side: usize) {
    let mut half = side / 2;
    let mut low = (1u64 << half) - 1;
    while half > 0 {
        for square in lines[..side].chunks_exact_mut(2 * half) {
            let (top, bottom) = square.split_at_mut(half);
            for (top, bottom) in top.iter_mut().zip(bottom) {
                let change = (*top >> half ^ *bottom) & low;
                *top ^= change << half;
                *bottom ^= change;
            }
        }
        half /= 2;
        low ^= low << half;
    }
}
