//! Real `Error` objects, each with a `code`.

use curling_core::ParseError;
use js_sys::{Array, Error, Reflect};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const CODES: &str = ParseError::CODES_IN_TYPESCRIPT;

pub fn coded(code: &str, message: &str) -> Error {
    let error = Error::new(message);
    set(&error, "code", code.into());
    error
}

pub fn bad_argument(message: &str) -> Error {
    coded("bad-argument", message)
}

pub fn bad_text(fault: &ParseError) -> Error {
    let error = coded(fault.code(), &fault.message());
    set(&error, "line", (fault.line() as f64).into());
    set(&error, "column", (fault.column() as f64).into());
    // What the widget fills into its translations of the message.
    let values: Array = fault.values().map(JsValue::from).collect();
    set(&error, "values", values.into());
    error
}

fn set(error: &Error, name: &str, value: JsValue) {
    // A fresh `Error` takes any property.
    let _ = Reflect::set(error, &name.into(), &value);
}
