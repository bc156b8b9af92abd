//! What can be wrong with a text, and how to say so.

use std::fmt;

use super::write::{push_char, push_number};

/// A line and a column, both from 1. Columns count characters.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Place {
    pub line: usize,
    pub column: usize,
}

impl Place {
    pub const START: Self = Self { line: 1, column: 1 };

    pub fn right(self, columns: usize) -> Self {
        Self {
            column: self.column.saturating_add(columns),
            ..self
        }
    }

    pub fn error(self, cause: Cause) -> ParseError {
        self.error_with(cause, 0, 0)
    }

    /// An error whose sentence has `{0}` and perhaps `{1}` to fill.
    #[inline(never)]
    pub fn error_with(self, cause: Cause, first: usize, second: usize) -> ParseError {
        ParseError(Box::new(Fault {
            place: self,
            cause,
            values: [first, second],
        }))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    NoBoard,
    SeveralBoards,
    NotText,
    LineTooLong,
    BadSize,
    BadCharacter,
    BadValue,
    EmptyCell,
    MixedSeparators,
    RowLength,
    SwappedHeader,
    MissingRows,
    ExpectedHeader,
    AfterEnd,
    UnclosedArray,
    FlatArray,
    NoStart,
    NoGoal,
    SecondStart,
    SecondGoal,
}

impl Cause {
    /// The code and the sentence. `www/widget/text/errors.ts` translates each.
    fn wording(self) -> (&'static str, &'static str) {
        match self {
            Self::NoBoard => ("no-board", "the text holds no board"),
            Self::SeveralBoards => (
                "several-boards",
                "a second board, where only one is expected",
            ),
            Self::NotText => ("not-text", "this is binary data, not text"),
            Self::LineTooLong => ("line-too-long", "the line runs for 64 KB without a board"),
            Self::BadSize => ("bad-size", "width and height must be from 1 to 64"),
            Self::BadCharacter => ("bad-character", "unexpected \"{0}\" in a board"),
            Self::BadValue => ("bad-value", "a cell must be 0, 1, 2 or 3, not {0}"),
            Self::EmptyCell => ("empty-cell", "a cell is empty before this; write 0 for ice"),
            Self::MixedSeparators => ("mixed-separators", "this row mixes separators"),
            Self::RowLength => (
                "row-length",
                "this row has length {0}, but the width is {1}",
            ),
            Self::SwappedHeader => (
                "swapped-header",
                "width comes first: the rows fit \"{1} {0}\", not \"{0} {1}\"",
            ),
            Self::MissingRows => ("missing-rows", "this board ends after {0} of its {1} rows"),
            Self::ExpectedHeader => (
                "expected-header",
                "expected \"width height\" or \"0 0\"; is this one row too many?",
            ),
            Self::AfterEnd => ("after-end", "more data after \"0 0\", which ends the input"),
            Self::UnclosedArray => (
                "unclosed-array",
                "this array ends without its closing bracket",
            ),
            Self::FlatArray => (
                "flat-array",
                "the array has no rows; put each row in its own brackets",
            ),
            Self::NoStart => ("no-start", "this board has no start (2 or S)"),
            Self::NoGoal => ("no-goal", "this board has no goal (3 or G)"),
            Self::SecondStart => ("second-start", "a second start (2 or S) in this board"),
            Self::SecondGoal => ("second-goal", "a second goal (3 or G) in this board"),
        }
    }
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
    values: [usize; 2],
}

impl ParseError {
    /// A name for the cause that will not change, such as `no-goal`. Later releases may add more.
    pub fn code(&self) -> &'static str {
        self.0.cause.wording().0
    }

    /// The line, from 1. A fault of a whole board is at the board's first line.
    pub fn line(&self) -> usize {
        self.0.place.line
    }

    /// The column, from 1, in characters.
    pub fn column(&self) -> usize {
        self.0.place.column
    }

    /// The place and the cause in English, as `Display` writes them.
    pub fn message(&self) -> String {
        let mut text = String::from("line ");
        push_number(&mut text, self.line());
        text.push_str(", column ");
        push_number(&mut text, self.column());
        text.push_str(": ");
        let mut sentence = self.0.cause.wording().1.bytes();
        while let Some(byte) = sentence.next() {
            if byte == b'{' {
                text.push_str(&self.value(sentence.next() == Some(b'1')));
                sentence.next();
            } else {
                push_char(&mut text, byte.into());
            }
        }
        text
    }

    /// What fills `{0}` and `{1}` in a translation of the cause.
    #[doc(hidden)]
    pub fn values(&self) -> Vec<String> {
        match self.0.cause {
            Cause::BadCharacter | Cause::BadValue => vec![self.value(false)],
            Cause::RowLength | Cause::SwappedHeader | Cause::MissingRows => {
                vec![self.value(false), self.value(true)]
            }
            _ => Vec::new(),
        }
    }

    pub(super) fn cause(&self) -> Cause {
        self.0.cause
    }

    fn value(&self, is_second: bool) -> String {
        let [first, second] = self.0.values;
        let mut text = String::new();
        match self.0.cause {
            Cause::BadCharacter => {
                push_char(&mut text, char::from_u32(first as u32).unwrap_or('?'))
            }
            Cause::BadValue => {
                // The second value counts leading zeros: "01" is no cell, though 1 is.
                (0..second).for_each(|_| push_number(&mut text, 0));
                push_number(&mut text, first);
            }
            _ => push_number(&mut text, if is_second { second } else { first }),
        }
        text
    }
}

impl fmt::Display for ParseError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message())
    }
}

impl std::error::Error for ParseError {}

pub type Result<T = ()> = std::result::Result<T, ParseError>;
