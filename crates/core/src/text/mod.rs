//! Reading and writing boards. `docs/formats.md` describes what is accepted.
//!
//! Text passes through four stages, a line at a time, so that memory is bounded:
//!
//! 1. [`encoding`] and [`decode`] turn bytes into lines of characters, one for each column.
//! 2. [`strip`] blanks out markup and comment marks. Nothing moves, so columns stay true.
//! 3. [`recognise`] tells prose from data, and cuts data into [`token`]s.
//! 4. [`read`] chooses the form once, and builds boards from the tokens.

mod decode;
mod encoding;
mod error;
mod excerpt;
mod read;
mod reader;
mod recognise;
mod strip;
mod token;
mod write;

pub use error::ParseError;
#[doc(hidden)]
pub use excerpt::{Bookmark, Excerpt};
pub use reader::{Reader, parse};
pub use write::{Form, format};
