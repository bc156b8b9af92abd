//! The boundary with JavaScript: conversion, errors and time slices. No rules live here.
//!
//! Boards come in as text, so that the core crate alone validates them, and results go out as
//! plain objects. `www/engine` is the only caller.

mod arguments;
#[cfg(feature = "check")]
mod check;
mod errors;
mod generate;
mod hints;
mod plain;
mod results;
mod search;
mod slice;
mod text;
mod trace;

use js_sys::Error;
use tsify::Ts;
use wasm_bindgen::prelude::*;

/// A third of the code of the default allocator.
#[cfg(target_family = "wasm")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

#[cfg(feature = "debug")]
#[wasm_bindgen(start)]
fn print_panics() {
    std::panic::set_hook(Box::new(|panic| {
        web_sys::console::error_1(&panic.to_string().into());
    }));
}

/// Throws the stone once.
#[wasm_bindgen]
pub fn step(board: &str, direction: &JsValue) -> Result<Ts<results::Throw>, Error> {
    let throw = arguments::board(board)?.step(arguments::direction(direction)?);
    Ok(results::send(&throw.into()))
}
