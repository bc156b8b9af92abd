//! Turns the core crate's budgets of positions into slices of time.

use wasm_bindgen::prelude::*;

/// Leaves most of a 60 Hz frame to the page, even with the work that follows a slice.
const SLICE_MILLISECONDS: f64 = 3.0;

/// Positions between two looks at the clock.
pub const BUDGET: u64 = 1000;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;
}

/// Repeats `work` until it returns true or the slice is over. Returns which.
pub fn run(work: &mut impl FnMut() -> bool) -> bool {
    let end = now() + SLICE_MILLISECONDS;
    while !work() {
        if now() >= end {
            return false;
        }
    }
    true
}
