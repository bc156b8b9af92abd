//! The editor's hints: what a changed square does, why there is no route, and what would mend it.

use curling_core::{Cause, Change, WhyNot};
use wasm_bindgen::prelude::*;

use crate::arguments;
use crate::plain::{Json, Plain, plain, send};

/// Is `null` when empty, where an `Option` would leave its field out.
struct OrNull(Option<u32>);

impl Plain for OrNull {
    fn write(&self, json: &mut Json) {
        self.0.write(json);
    }
}

plain!("Change" for Change, |change| {
    "x": "number" = u32::from(change.square.x),
    "y": "number" = u32::from(change.square.y),
    "throws": "number | null" = OrNull(change.throws),
});

plain!("WhyNot" for WhyNot, |why| {
    "cause": r#""stuck" | "falls" | "no-line""# = match why.cause {
        Cause::Stuck => "stuck",
        Cause::Falls => "falls",
        Cause::NoLine => "no-line",
    },
    "stops": "Square[]" = why.stops,
    "exact": "boolean" = why.exact,
    "inLine": "Square[]" = why.in_line,
});

#[wasm_bindgen(js_name = whyNot, unchecked_return_type = "WhyNot")]
pub fn why_not(board: &[u8], limit: f64) -> Result<JsValue, JsValue> {
    let board = arguments::board(board)?;
    Ok(send(&curling_core::why_not(
        &board,
        arguments::limit(limit),
    )))
}

#[wasm_bindgen(unchecked_return_type = "Square[] | null")]
pub fn mend(board: &[u8], limit: f64) -> Result<JsValue, JsValue> {
    let board = arguments::board(board)?;
    Ok(send(&curling_core::mend(&board, arguments::limit(limit))))
}
