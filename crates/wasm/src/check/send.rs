//! The check page's many result types derive their conversion and their TypeScript. That costs
//! kilobytes, which only the widget cannot spare.

use serde::Serialize;
use tsify::{Ts, Tsify};

pub fn send<T: Serialize + Tsify>(value: &T) -> Ts<T> {
    // Strings, small numbers and lists of them always convert.
    Ts::new_unchecked(serde_wasm_bindgen::to_value(value).unwrap_or_default())
}

/// TypeScript knows this name already, from `crate::results`.
#[derive(Serialize)]
pub struct Direction(&'static str);

impl From<curling_core::Direction> for Direction {
    fn from(direction: curling_core::Direction) -> Self {
        Self(direction.name())
    }
}

/// Likewise.
#[derive(Serialize)]
pub struct Square {
    x: u8,
    y: u8,
}

impl From<curling_core::Square> for Square {
    fn from(curling_core::Square { x, y }: curling_core::Square) -> Self {
        Self { x, y }
    }
}
