//! The plain objects that JavaScript gets. Their TypeScript types are generated from these.

use curling_core as core;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::plain::Plain;

pub fn send<T: Serialize + Tsify>(value: &T) -> Ts<T> {
    // Only a new type of a shape that `Plain` does not take can fail, and then on its first use.
    Ts::new_unchecked(value.serialize(Plain).unwrap_throw())
}

/// A way to throw the stone.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Direction {
    Up,
    Down,
    Left,
    Right,
}

impl From<core::Direction> for Direction {
    fn from(direction: core::Direction) -> Self {
        match direction {
            core::Direction::Up => Self::Up,
            core::Direction::Down => Self::Down,
            core::Direction::Left => Self::Left,
            core::Direction::Right => Self::Right,
        }
    }
}

/// A place on a board, counted from 0 at the top left.
#[derive(Serialize, Tsify)]
pub struct Square {
    x: u8,
    y: u8,
}

impl From<core::Square> for Square {
    fn from(core::Square { x, y }: core::Square) -> Self {
        Self { x, y }
    }
}

/// A position still to be played. In `rows`, 0 is ice, 1 a block, 2 the stone and 3 the goal.
#[derive(Serialize, Tsify)]
pub struct Board {
    width: u8,
    height: u8,
    #[tsify(type = "readonly string[]")]
    rows: Vec<String>,
}

impl From<&core::Board> for Board {
    fn from(board: &core::Board) -> Self {
        let (width, height) = (board.width() as u8, board.height() as u8);
        let row = |y| {
            let cells = (0..width).filter_map(|x| board.cell(core::Square { x, y }));
            cells.map(|cell| char::from(b'0' + cell as u8)).collect()
        };
        let rows = (0..height).map(row).collect();
        Self {
            width,
            height,
            rows,
        }
    }
}

/// What happened to a thrown stone. After a fall, `to` is its last square on the board.
#[derive(Serialize, Tsify)]
#[serde(tag = "outcome", rename_all = "lowercase")]
pub enum Throw {
    Stopped {
        from: Square,
        to: Square,
        broken: Square,
        board: Board,
    },
    Goal {
        from: Square,
        to: Square,
    },
    Fell {
        from: Square,
        to: Square,
    },
    Blocked {
        from: Square,
    },
}

impl From<core::Throw> for Throw {
    fn from(throw: core::Throw) -> Self {
        match throw {
            core::Throw::Stopped {
                from,
                to,
                broken,
                board,
            } => Self::Stopped {
                from: from.into(),
                to: to.into(),
                broken: broken.into(),
                board: (&board).into(),
            },
            core::Throw::Goal { from, to } => Self::Goal {
                from: from.into(),
                to: to.into(),
            },
            core::Throw::Fell { from, to } => Self::Fell {
                from: from.into(),
                to: to.into(),
            },
            core::Throw::Blocked { from } => Self::Blocked { from: from.into() },
        }
    }
}

/// What a search proved. `solved` is the shortest route, and `impossible` holds for any limit.
#[derive(Serialize, Tsify)]
#[serde(
    tag = "status",
    rename_all = "kebab-case",
    rename_all_fields = "camelCase"
)]
pub enum Verdict {
    Solved {
        throws: u32,
        route: Vec<Direction>,
    },
    NoneWithinLimit,
    Impossible,
    Unfinished {
        at_least: u32,
        /// A winning route that is not proven shortest.
        #[serde(skip_serializing_if = "Vec::is_empty")]
        #[tsify(optional)]
        route: Vec<Direction>,
    },
}

impl From<&mut core::Search> for Verdict {
    fn from(search: &mut core::Search) -> Self {
        let route = search.best_route().unwrap_or_default();
        let route: Vec<_> = route.iter().map(|&direction| direction.into()).collect();
        match search.advance(0) {
            core::Verdict::Solved { .. } => Self::Solved {
                throws: route.len() as u32,
                route,
            },
            core::Verdict::NoneWithinLimit => Self::NoneWithinLimit,
            core::Verdict::Impossible => Self::Impossible,
            core::Verdict::Unfinished { at_least } => Self::Unfinished { at_least, route },
        }
    }
}
