//! Real `Error` objects, each with a `code`.

use curling_core::ParseError;
use wasm_bindgen::prelude::*;

use crate::plain::{Object, Plain, send};

#[wasm_bindgen(typescript_custom_section)]
const CODES: &str = ParseError::CODES_IN_TYPESCRIPT;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = Object)]
    fn assign(target: JsValue, fields: JsValue) -> JsValue;
}

pub fn coded(code: &str, message: &str) -> JsValue {
    error(message, &[("code", &code)])
}

pub fn bad_argument(message: &str) -> JsValue {
    coded("bad-argument", message)
}

pub fn bad_text(fault: &ParseError) -> JsValue {
    let values = [fault.value(0), fault.value(1), fault.value(2)];
    let fields: &[(&str, &dyn Plain)] = &[
        ("code", &fault.code()),
        ("line", &(fault.line() as u64)),
        ("column", &(fault.column() as u64)),
        // What the widget fills into its translations of the message.
        ("values", &values.as_slice()),
    ];
    error(&fault.message(), fields)
}

fn error(message: &str, fields: &[(&str, &dyn Plain)]) -> JsValue {
    assign(JsError::new(message).into(), send(&Object(fields)))
}
