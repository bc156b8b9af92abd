//! Reading and writing boards. `docs/formats.md` describes what is accepted.
//!
//! The [`Reader`] passes text through three stages, a line at a time, so that memory stays flat:
//!
//! 1. [`lines`] turns bytes into lines of characters.
//! 2. [`segments`] takes the markup off a line, and cuts it into pieces of data and of prose.
//! 3. [`boards`] chooses the form of the text, once, and builds boards from the data.

mod boards;
mod error;
mod lines;
mod reader;
mod scan;
mod segments;
mod write;

pub use error::{Cause as TextCause, ParseError};
pub use lines::Lines;
pub use reader::{Reader, parse, parse_one};
pub use write::{Form, format};

// Every stage takes these from here.
use crate::{Board, Square};
use alloc::{boxed::Box, string::String, string::ToString, vec::Vec};
use core::{fmt, mem::replace, mem::take, ops::Range};
use {error::*, scan::*, segments::Kind, segments::Segment};
