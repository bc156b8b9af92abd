//! Errors for JavaScript. Each crosses as plain data, of which `www/engine` makes an `Error`.

use curling_core::{ParseError, TextCause};
use wasm_bindgen::prelude::*;

use crate::plain::{Object, Plain, send};

#[wasm_bindgen(typescript_custom_section)]
const CODES: &str = ParseError::CODES_IN_TYPESCRIPT;

pub fn coded(code: &str, sentence: &str) -> JsValue {
    send(&Object(&[("code", &code), ("sentence", &sentence)]))
}

pub fn bad_argument(sentence: &str) -> JsValue {
    coded("bad-argument", sentence)
}

pub fn bad_text(fault: &ParseError) -> JsValue {
    let values: &[&dyn Plain] = match fault.cause() {
        TextCause::BadCharacter(text) | TextCause::BadValue(text) => &[text],
        TextCause::RowLength(length, width, line) => &[length, width, line],
        TextCause::SwappedHeader(width, height) => &[width, height],
        TextCause::MissingRows(rows, height) => &[rows, height],
        _ => &[],
    };
    send(&Object(&[
        ("code", &fault.code()),
        ("sentence", &fault.sentence()),
        ("line", &fault.line()),
        ("column", &fault.column()),
        ("values", &values),
    ]))
}
