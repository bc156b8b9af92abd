//! One throw.

use curling_core::{Direction, Square};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::board::{Board, BoardInput};
use crate::errors::{Failure, Result};

/// Throws the stone once.
#[wasm_bindgen]
pub fn step(
    board: &BoardInput,
    #[wasm_bindgen(unchecked_param_type = "Direction")] direction: &JsValue,
) -> Result<Ts<Throw>> {
    let direction = read_direction(direction)?;
    Ok(Throw::from(board.read()?.step(direction)).into_ts()?)
}

fn read_direction(name: &JsValue) -> Result<Direction> {
    let name = name.as_string().unwrap_or_default();
    let found = Direction::ALL.into_iter().find(|way| way.name() == name);
    found.ok_or_else(|| {
        Failure::bad_argument(r#"direction must be "up", "down", "left" or "right""#)
    })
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

impl From<curling_core::Throw> for Throw {
    fn from(throw: curling_core::Throw) -> Self {
        use curling_core::Throw::{Blocked, Fell, Goal, Stopped};
        match throw {
            Stopped {
                from,
                to,
                broken,
                board,
            } => Self::Stopped {
                from,
                to,
                broken,
                board: Board::from(&board),
            },
            Goal { from, to } => Self::Goal { from, to },
            Fell { from, to } => Self::Fell { from, to },
            Blocked { from } => Self::Blocked { from },
        }
    }
}
