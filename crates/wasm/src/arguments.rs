//! Checks what JavaScript passes in. Anything may arrive, whatever the types say.

use curling_core::{Board, Direction, Limit};
use js_sys::Error;
use wasm_bindgen::JsValue;

use crate::errors::{bad_argument, bad_text};

pub fn board(text: &str) -> Result<Board, Error> {
    text.parse().map_err(|error| bad_text(&error))
}

pub fn direction(value: &JsValue) -> Result<Direction, Error> {
    let name = value.as_string();
    let named = |direction: &Direction| Some(direction.name()) == name.as_deref();
    let message = r#"direction must be "up", "down", "left" or "right""#;
    let found = Direction::ALL.into_iter().find(named);
    found.ok_or_else(|| bad_argument(message))
}

pub fn limit(value: &JsValue) -> Result<Limit, Error> {
    if value.is_undefined() {
        return Ok(Limit::default());
    }
    let throws = count(value, "limit must be a whole number from 0, or Infinity")?;
    Ok(u32::try_from(throws).map_or(Limit::None, Limit::Throws))
}

/// A whole number from 0. `Infinity` becomes `u64::MAX`.
pub fn count(value: &JsValue, message: &str) -> Result<u64, Error> {
    match value.as_f64() {
        Some(number) if number >= 0.0 && number.floor() == number => Ok(number as u64),
        _ => Err(bad_argument(message)),
    }
}
