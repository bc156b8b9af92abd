//! The boundary with JavaScript: conversion, errors and time slices. No rules live here.
//!
//! Results are plain objects, and each kind of long work is a class that does a slice of it at
//! each call. `www/engine` is the only caller, and has checked the types of the arguments.

mod board;
#[cfg(feature = "check")]
mod check;
mod errors;
mod generate;
mod hints;
mod search;
mod slice;
mod step;
mod text;
mod trace;

use wasm_bindgen::prelude::*;

/// Quicker and smaller than the default allocator.
#[cfg(target_family = "wasm")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

/// Without this, a panic shows only as "unreachable executed".
#[wasm_bindgen(start, private)]
fn report_panics() {
    std::panic::set_hook(Box::new(|panic| {
        web_sys::console::error_1(&panic.to_string().into());
    }));
}
