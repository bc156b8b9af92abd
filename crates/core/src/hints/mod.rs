//! Help for someone who draws a board: why it has no route, and what changing it would do.

mod mend;
mod what_if;
mod why_not;

pub use mend::mend;
pub use what_if::{Change, WhatIf};
pub use why_not::{Cause, WhyNot, why_not};
