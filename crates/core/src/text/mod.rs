//! Reading and writing boards. `docs/formats.md` describes what is accepted.
//!
//! Text passes through four stages, a line at a time, so that memory is bounded:
//!
//! 1. [`encoding`] and [`decode`] turn bytes into lines of ASCII, with one byte for each column.
//! 2. [`strip`] blanks out markup and comment marks. Nothing moves, so columns stay true.
//! 3. [`recognise`] cuts a line into [`phrase`]s, each either prose or data.
//! 4. [`read`] chooses the form once, and builds boards from the data.

mod class;
mod decode;
mod encoding;
mod error;
mod excerpt;
mod line;
mod phrase;
mod read;
mod reader;
mod recognise;
mod strip;
mod write;

pub use error::ParseError;
#[doc(hidden)]
pub use excerpt::{Bookmark, Excerpt};
pub use reader::{Reader, parse};
pub use write::{Form, format};
