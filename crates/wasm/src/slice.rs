//! Turns the core crate's budgets of positions into slices of time.

use wasm_bindgen::prelude::*;
use web_sys::Performance;

/// Leaves most of a 60 Hz frame to the page.
const SLICE_MILLISECONDS: f64 = 4.0;

/// Positions between two looks at the clock.
pub const BUDGET: u64 = 1000;

#[wasm_bindgen]
extern "C" {
    // The global, not `window.performance`: workers and Node have no window.
    #[wasm_bindgen(thread_local_v2, js_name = performance)]
    static CLOCK: Performance;
}

/// Repeats `work` until it returns true or the slice is over.
pub fn run(work: &mut dyn FnMut() -> bool) {
    let end = CLOCK.with(Performance::now) + SLICE_MILLISECONDS;
    while !work() && CLOCK.with(Performance::now) < end {}
}
