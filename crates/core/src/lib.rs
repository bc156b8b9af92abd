#![doc = include_str!("../README.md")]
#![warn(missing_docs)]

mod board;
mod direction;
mod generate;
mod hints;
mod random;
mod rules;
mod search;
mod text;

// Serves the widget's search mode. Not part of the stable surface.
#[doc(hidden)]
pub mod trace;

pub use board::{Board, BoardError, Cell, Square};
pub use direction::{Direction, ParseDirectionError};
pub use generate::{GenerateError, Generator, generate};
pub use hints::{Change, WhatIf};
// These serve the widget's editor. Not part of the stable surface.
#[doc(hidden)]
pub use hints::{Cause, WhyNot, mend, why_not};
pub use rules::Throw;
// Serves the command's `--json` and the wasm. Not part of the stable surface.
#[doc(hidden)]
pub use search::Report;
pub use search::{Limit, Search, Verdict, solve};
pub use text::*;
