//! The board as a model has read it, and the deliberately wrong rules of a throw.

use curling_core::{Board, Cell, Direction, Square};

use super::{Blocks, Bounds, Edge, Goal, Leftovers, Model, Start};
use crate::grid::{Grid, squares};
use crate::{MOST_BOARDS, Slide};

pub(crate) struct Rink {
    pub grid: Grid,
    pub start: Square,
    pub goal: Square,
    /// The first column and the first row that count as off the board.
    bounds: (usize, usize),
    /// How many cells were stored to make it.
    pub cost: u64,
}

impl Rink {
    pub fn read(model: &Model, board: &Board, earlier: &[Board]) -> Self {
        let remembered = match model.leftovers {
            Leftovers::None => &[],
            _ => &earlier[earlier.len().saturating_sub(MOST_BOARDS)..],
        };
        let boards = || remembered.iter().chain([board]);
        let side = boards()
            .map(|board| board.width().max(board.height()))
            .max()
            .unwrap_or(0);
        let (width, height) = size(model, board);
        let mut rink = Self {
            grid: Grid::filled(side, side, model.fill),
            start: board.stone(),
            goal: board.goal(),
            bounds: match model.bounds {
                Bounds::Board => (width, height),
                Bounds::Crossed => (height, width),
                Bounds::Narrowest => (width.min(height), width.min(height)),
                Bounds::Array => (side, side),
            },
            cost: 0,
        };
        for board in boards() {
            rink.store(model, board);
        }
        if model.leftovers != Leftovers::UnderGoal || rink.grid.get(rink.goal) != Some(Cell::Block)
        {
            rink.grid.set(rink.goal, Cell::Goal);
        }
        if model.start != Start::Ice {
            rink.grid.set(rink.start, Cell::Stone);
        }
        rink
    }

    fn store(&mut self, model: &Model, board: &Board) {
        let (width, height) = size(model, board);
        for (source, square) in squares(board.width(), board.height()).zip(squares(width, height)) {
            let cell = board.cell(source).unwrap_or(Cell::Ice);
            match cell {
                Cell::Stone => self.start = square,
                Cell::Goal => self.goal = square,
                _ => {}
            }
            let stored = match (cell, model.leftovers) {
                (Cell::Block, _) => Cell::Block,
                (Cell::Goal, _) if model.old_goals => Cell::Goal,
                (_, Leftovers::UnderStone | Leftovers::UnderGoal) => continue,
                (Cell::Ice, Leftovers::UnderIce) => continue,
                _ => Cell::Ice,
            };
            self.grid.set(square, stored);
        }
        self.cost += (width * height) as u64;
    }

    /// `None` if the throw is refused or lost. `is_gone` tells which blocks this route has broken.
    pub fn throw(
        &self,
        model: &Model,
        from: Square,
        direction: Direction,
        is_gone: impl Fn(Square) -> bool,
    ) -> Option<Slide> {
        let (dx, dy) = [(0, -1), (0, 1), (-1, 0), (1, 0)][direction as usize];
        let rest = |to: Square, broken: Option<Square>| {
            let wins = model.goal != Goal::Entered && to == self.goal;
            Some(Slide {
                direction,
                from,
                to,
                broken,
                wins,
            })
        };
        let is_walled = match model.edge {
            Edge::Open => false,
            Edge::WallAhead(side) => side == direction,
            Edge::Wall | Edge::Blocks => true,
        };
        let mut to = from;
        loop {
            let next = Square {
                x: to.x.wrapping_add_signed(dx),
                y: to.y.wrapping_add_signed(dy),
            };
            let moved = to != from;
            let stored = self.grid.get(next).map(|cell| match cell {
                Cell::Block | Cell::Stone | Cell::Goal if is_gone(next) => Cell::Ice,
                _ => cell,
            });
            let cell = match stored.filter(|&cell| self.sees(model, next, cell, direction)) {
                Some(cell) => cell,
                None if moved && is_walled => return rest(to, None),
                None if model.goal == Goal::LastSquare && to == self.goal => return rest(to, None),
                None => return None,
            };
            match (cell, model.start) {
                (Cell::Goal, _) if model.goal == Goal::Entered => {
                    return Some(Slide {
                        direction,
                        from,
                        to: next,
                        broken: None,
                        wins: true,
                    });
                }
                (Cell::Ice | Cell::Goal, _) => to = next,
                (Cell::Stone, Start::NeedsRunUp) if moved => to = next,
                (Cell::Stone, Start::Hole) => return None,
                (Cell::Stone, Start::Sticky) => return rest(next, None),
                (Cell::Stone, Start::LooseBlock) => return rest(to, Some(next)),
                _ if !moved && !model.touching_breaks => return None,
                (Cell::Stone, Start::Wall) => return rest(to, None),
                _ => return rest(to, (model.blocks != Blocks::NeverBreak).then_some(next)),
            }
        }
    }

    /// Whether the program looks at a cell, or takes its square to be off the board.
    fn sees(&self, model: &Model, square: Square, cell: Cell, direction: Direction) -> bool {
        let in_columns = usize::from(square.x) < self.bounds.0;
        let in_rows = usize::from(square.y) < self.bounds.1;
        let inside = match direction {
            _ if !model.bounds_ahead_only => in_columns && in_rows,
            Direction::Right => in_columns,
            Direction::Down => in_rows,
            Direction::Up | Direction::Left => true,
        };
        let seen_anyway = match cell {
            Cell::Block => model.block_before_bounds,
            Cell::Goal => model.goal_before_bounds,
            _ => false,
        };
        inside || seen_anyway
    }
}

fn size(model: &Model, board: &Board) -> (usize, usize) {
    let (width, height) = (board.width(), board.height());
    if model.header_swapped {
        (height, width)
    } else {
        (width, height)
    }
}
