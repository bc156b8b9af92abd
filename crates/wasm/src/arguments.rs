//! Reads what JavaScript passes in.

use curling_core::{Board, Direction, Limit};
use wasm_bindgen::JsValue;

use crate::errors::{bad_argument, bad_text};

pub fn board(text: &str) -> Result<Board, JsValue> {
    text.parse().map_err(|error| bad_text(&error))
}

pub fn direction(name: &str) -> Result<Direction, JsValue> {
    let message = r#"direction must be "up", "down", "left" or "right""#;
    let found = Direction::ALL.into_iter().find(|way| way.name() == name);
    found.ok_or_else(|| bad_argument(message))
}

/// `Infinity` is no limit, and so is any number too large to matter.
pub fn limit(throws: f64) -> Limit {
    u32::try_from(throws as u64).map_or(Limit::None, Limit::Throws)
}
