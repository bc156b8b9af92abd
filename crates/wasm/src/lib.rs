//! The boundary with JavaScript: conversion, errors and time slices. No rules live here.
//!
//! Boards come in as text, so that the core crate alone validates them, and results go out as
//! plain objects. `www/engine` is the only caller, and has checked the types of the arguments.
#![cfg_attr(all(target_family = "wasm", not(feature = "check")), no_std)]

extern crate alloc;

mod arguments;
#[cfg(feature = "check")]
mod check;
mod errors;
mod hints;
mod jobs;
mod plain;
mod results;
mod slice;
mod trace;

#[cfg(target_family = "wasm")]
use lol_alloc::{AssumeSingleThreaded, FreeListAllocator};
use wasm_bindgen::prelude::*;

use plain::send;

/// A plain list of free blocks, which is far less code than the default allocator.
#[cfg(target_family = "wasm")]
#[global_allocator]
#[allow(unsafe_code)]
// SAFETY: the module's memory is not shared, so it has one thread. A lock would add about 50 bytes.
static ALLOCATOR: AssumeSingleThreaded<FreeListAllocator> =
    unsafe { AssumeSingleThreaded::new(FreeListAllocator::new()) };

/// Unless the build is for debugging, this ignores the message, so the compiler leaves them all out.
#[cfg(all(target_family = "wasm", not(feature = "check")))]
#[panic_handler]
fn panic(info: &core::panic::PanicInfo) -> ! {
    if cfg!(feature = "debug") {
        wasm_bindgen::throw_str(&alloc::format!("{info}"));
    }
    core::arch::wasm32::unreachable()
}

/// Reads a text that holds exactly one board.
#[wasm_bindgen(js_name = readBoard, unchecked_return_type = "Board")]
pub fn read_board(text: &[u8]) -> Result<JsValue, JsValue> {
    Ok(send(&arguments::board(text)?))
}

/// Throws the stone once.
#[wasm_bindgen(unchecked_return_type = "Throw")]
pub fn step(board: &[u8], direction: arguments::Direction) -> Result<JsValue, JsValue> {
    let board = arguments::board(board)?;
    Ok(send(&board.step(arguments::direction(direction)?)))
}

/// Searches until the board is settled, or `max_positions` are tried.
#[wasm_bindgen(unchecked_return_type = "Verdict")]
pub fn solve(board: &[u8], limit: f64, max_positions: f64) -> Result<JsValue, JsValue> {
    let mut search = curling_core::Search::new(&arguments::board(board)?, arguments::limit(limit));
    let verdict = search.advance(max_positions as u64);
    Ok(send(&results::Known(&verdict, search.best_route())))
}
