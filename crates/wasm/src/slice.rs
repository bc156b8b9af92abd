//! Turns the core crate's budgets of positions into slices of time.

use wasm_bindgen::prelude::*;
use web_sys::Performance;

/// Leaves most of a 60 Hz frame to the page, even with the work that follows a slice.
const SLICE_MILLISECONDS: f64 = 3.0;

/// Positions between two looks at the clock.
pub const BUDGET: u64 = 1000;

#[wasm_bindgen]
extern "C" {
    /// The global one, since workers and Node have no `window`.
    #[wasm_bindgen(thread_local_v2, js_name = performance)]
    static PERFORMANCE: Performance;
}

/// Repeats `work` until it returns true or the slice is over. Returns which.
pub fn run(mut work: impl FnMut() -> bool) -> bool {
    let now = || PERFORMANCE.with(Performance::now);
    let end = now() + SLICE_MILLISECONDS;
    while !work() {
        if now() >= end {
            return false;
        }
    }
    true
}
