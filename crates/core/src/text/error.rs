//! What can be wrong with a text, and how to say so.

use alloc::boxed::Box;
use alloc::string::String;
use core::fmt;

use super::write::{push_char, push_number};

pub type Result<T = ()> = core::result::Result<T, ParseError>;

/// A line and a column, both counted from 0 here. Columns count characters.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Place {
    pub line: usize,
    pub column: usize,
}

impl Place {
    pub const START: Self = Self { line: 0, column: 0 };

    pub fn right(mut self, columns: usize) -> Self {
        self.column = self.column.wrapping_add(columns);
        self
    }

    pub fn next_line(self) -> Self {
        let line = self.line.wrapping_add(1);
        Self { line, column: 0 }
    }

    #[inline(never)]
    pub fn error(self, cause: Cause) -> ParseError {
        ParseError(Box::new(Fault { place: self, cause }))
    }
}

/// Makes the enum, its wording and the list of codes from one table, so that they cannot differ.
macro_rules! causes {
    ($($name:ident $({ $($field:ident: $type:ty),+ })? = $code:literal, $sentence:literal;)+) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Cause { $($name $({ $($field: $type),+ })?),+ }

        impl Cause {
            fn wording(self) -> (&'static str, &'static str) {
                match self { $(Self::$name { .. } => ($code, $sentence)),+ }
            }
        }

        impl ParseError {
            /// The type of the tables of translations, so that a missing one fails to compile.
            #[doc(hidden)]
            pub const CODES_IN_TYPESCRIPT: &str =
                concat!("export type TextErrorCode =", $(" | \"", $code, "\"",)+ ";");
        }
    };
}

// `{0}`, `{1}` and `{2}` stand for `ParseError::value`, here and in `www/ui/errors.ts`.
causes! {
    NoBoard = "no-board", "the text holds no board";
    SeveralBoards = "several-boards", "a second board, where only one is expected";
    NotText = "not-text", "this is binary data, not text";
    LineTooLong = "line-too-long", "the line runs for 64 KB without a board";
    BadSize = "bad-size", "width and height must be from 1 to 64";
    BadCharacter { character: char } = "bad-character", "unexpected \"{0}\" in a board";
    BadValue { value: usize, digits: usize } = "bad-value", "a cell must be 0, 1, 2 or 3, not {0}";
    EmptyCell = "empty-cell", "this row has an empty cell; write 0 for ice";
    MixedSeparators = "mixed-separators", "this row mixes separators";
    RowLength { length: usize, width: usize, width_line: usize } =
        "row-length", "this row has length {0}, but the width is {1} on line {2}";
    SwappedHeader { width: usize, height: usize } =
        "swapped-header", "width comes first: the rows fit \"{1} {0}\", not \"{0} {1}\"";
    MissingRows { rows: usize, height: usize } =
        "missing-rows", "this board ends after {0} of its {1} rows";
    ExpectedHeader =
        "expected-header", "expected \"width height\" or \"0 0\"; is this one row too many?";
    AfterEnd = "after-end", "more data after \"0 0\", which ends the input";
    UnclosedArray = "unclosed-array", "this array ends without its closing bracket";
    FlatArray = "flat-array", "the array has no rows; put each row in its own brackets";
    NoStart = "no-start", "this board has no start (2 or S)";
    NoGoal = "no-goal", "this board has no goal (3 or G)";
    SecondStart = "second-start", "a second start (2 or S) in this board";
    SecondGoal = "second-goal", "a second goal (3 or G) in this board";
}

/// Why a text is not boards, and where.
///
/// ```
/// let error = curling_core::parse(b"3 2\n2 0 1\n0 4 3\n").unwrap_err();
/// assert_eq!((error.code(), error.line(), error.column()), ("bad-value", 3, 3));
/// assert_eq!(error.message(), "line 3, column 3: a cell must be 0, 1, 2 or 3, not 4");
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ParseError(Box<Fault>);

/// Boxed, so that a `Result` fits in a register.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Fault {
    place: Place,
    cause: Cause,
}

impl ParseError {
    /// A name for the cause that will not change, such as `no-goal`. Later releases may add more.
    pub fn code(&self) -> &'static str {
        self.0.cause.wording().0
    }

    /// The line, from 1. A fault of a whole board is at the board's first line.
    pub fn line(&self) -> usize {
        self.0.place.line.saturating_add(1)
    }

    /// The column, from 1, in characters.
    pub fn column(&self) -> usize {
        self.0.place.column.saturating_add(1)
    }

    /// The place and the cause in English, as `Display` writes them.
    pub fn message(&self) -> String {
        let mut text = String::new();
        text.push_str("line ");
        push_number(&mut text, self.line(), 1);
        text.push_str(", column ");
        push_number(&mut text, self.column(), 1);
        text.push_str(": ");
        let mut sentence = self.0.cause.wording().1.as_bytes();
        while let [byte, rest @ ..] = sentence {
            sentence = rest;
            if let (b'{', [digit, b'}', rest @ ..]) = (byte, rest) {
                self.push_value(&mut text, digit - b'0');
                sentence = rest;
            } else {
                push_char(&mut text, char::from(*byte));
            }
        }
        text
    }

    /// What fills `{0}`, `{1}` or `{2}` in a translation of the cause. It is empty if nothing does.
    #[doc(hidden)]
    pub fn value(&self, index: u8) -> String {
        let mut text = String::new();
        self.push_value(&mut text, index);
        text
    }

    fn push_value(&self, text: &mut String, index: u8) {
        use Cause::*;
        match (self.0.cause, index) {
            (BadCharacter { character }, 0) => push_char(text, character),
            (BadValue { value, digits }, 0) => push_number(text, value, digits),
            (RowLength { length: n, .. }, 0)
            | (RowLength { width: n, .. }, 1)
            | (RowLength { width_line: n, .. }, 2)
            | (SwappedHeader { width: n, .. } | MissingRows { rows: n, .. }, 0)
            | (SwappedHeader { height: n, .. } | MissingRows { height: n, .. }, 1) => {
                push_number(text, n, 1)
            }
            _ => {}
        }
    }
}

impl fmt::Display for ParseError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message())
    }
}

impl core::error::Error for ParseError {}
