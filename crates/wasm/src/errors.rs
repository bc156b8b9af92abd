//! Errors for JavaScript. Each crosses as plain data, of which `www/engine` makes an `Error`.

use curling_core::{ParseError, TextCause};
use wasm_bindgen::prelude::*;

use crate::plain::{Plain, object, send};

#[wasm_bindgen(typescript_custom_section)]
const CODES: &str = ParseError::CODES_IN_TYPESCRIPT;

pub fn coded(code: &str, sentence: &str) -> JsValue {
    send(&object! { "code": code, "sentence": sentence })
}

pub fn bad_argument(sentence: &str) -> JsValue {
    coded("bad-argument", sentence)
}

pub fn bad_text(fault: &ParseError) -> JsValue {
    let values: &[&dyn Plain] = match fault.details().0 {
        TextCause::BadCharacter(text) | TextCause::BadValue(text) => &[text],
        TextCause::RowLength(length, width, line) => &[length, width, line],
        TextCause::SwappedHeader(width, height) => &[width, height],
        TextCause::MissingRows(rows, height) => &[rows, height],
        _ => &[],
    };
    send(&object! {
        "code": fault.code(),
        "sentence": fault.details().1,
        "line": fault.line(),
        "column": fault.column(),
        "values": values,
    })
}
