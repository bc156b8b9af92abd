//! Reading and writing boards. `docs/formats.md` gives the rules.
//!
//! The reader takes one line at a time, so that memory stays flat:
//!
//! 1. [`bytes`] decodes the text, and [`lines`] cuts it into lines.
//! 2. [`links`] takes out the links and the `<curling-board>` tags, with their boards.
//! 3. [`clean`] takes the markup off what is left.
//! 4. [`layout`] hands that to [`judge`] if the text has a header, and otherwise to [`bare`].

mod bare;
#[cfg(feature = "bytes")]
mod bytes;
mod cells;
mod clean;
mod error;
mod judge;
mod layout;
mod lines;
mod links;
mod reader;
mod rows;
mod write;

#[cfg(feature = "bytes")]
pub use bytes::{Reader, parse};
pub use error::ParseError;
pub use write::{Form, format};

// These serve the command and the wasm. Not part of the stable surface.
#[cfg(feature = "bytes")]
#[doc(hidden)]
pub use bytes::Decoder;
#[doc(hidden)]
pub use {
    error::TextFault,
    lines::Lines,
    reader::{Found, Source, TextReader, parse_str},
};
