//! Reads what JavaScript passes in.

use curling_core::{Board, Limit};
use wasm_bindgen::prelude::*;

use crate::errors::{bad_argument, bad_text};

pub fn board(text: &[u8]) -> Result<Board, JsValue> {
    curling_core::parse_one(text).map_err(|error| bad_text(&error))
}

#[wasm_bindgen]
pub enum Direction {
    Up = "up",
    Down = "down",
    Left = "left",
    Right = "right",
}

pub fn direction(name: Direction) -> Result<curling_core::Direction, JsValue> {
    let message = r#"direction must be "up", "down", "left" or "right""#;
    let found = curling_core::Direction::ALL.get(name as usize).copied();
    found.ok_or_else(|| bad_argument(message))
}

/// `Infinity` is no limit, and so is any number too large to matter.
pub fn limit(throws: f64) -> Limit {
    u32::try_from(throws as u64).map_or(Limit::None, Limit::Throws)
}
