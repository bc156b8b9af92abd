//! Every failure reaches JavaScript as an `Error` with a `code`.

use std::fmt::Display;

use curling_core::{BoardError, GenerateError, ParseError};
use js_sys::Reflect;
use wasm_bindgen::prelude::*;

pub type Result<T> = std::result::Result<T, Failure>;

pub struct Failure(js_sys::Error);

impl Failure {
    pub fn new(code: &str, message: impl Display) -> Self {
        Self(js_sys::Error::new(&message.to_string())).with("code", code)
    }

    pub fn bad_argument(message: impl Display) -> Self {
        Self::new("bad-argument", message)
    }

    fn with(self, name: &str, value: impl Into<JsValue>) -> Self {
        Reflect::set(&self.0, &name.into(), &value.into()).expect_throw("an Error is an object");
        self
    }
}

impl From<Failure> for JsValue {
    fn from(failure: Failure) -> Self {
        failure.0.into()
    }
}

/// `values` are what `www/ui/errors.ts` puts into its translations.
impl From<ParseError> for Failure {
    fn from(error: ParseError) -> Self {
        let values = serde_wasm_bindgen::to_value(error.fault()).unwrap_or_default();
        Self::new(error.code(), &error)
            .with("line", error.line())
            .with("column", error.column())
            .with("values", values)
    }
}

impl From<BoardError> for Failure {
    fn from(error: BoardError) -> Self {
        Self::bad_argument(error)
    }
}

impl From<GenerateError> for Failure {
    fn from(error: GenerateError) -> Self {
        Self::new("cannot-generate", error)
    }
}

/// A result that JavaScript cannot hold, such as a count above 2^53.
impl From<tsify::Error> for Failure {
    fn from(error: tsify::Error) -> Self {
        Self::new("internal", error)
    }
}
