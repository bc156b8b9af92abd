//! What can be wrong with a text, and how to say so.

use super::*;

pub type Result<T = ()> = core::result::Result<T, ParseError>;

/// A line and a column, both counted from 0 here. Columns count characters.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Place {
    pub line: usize,
    pub column: usize,
}

impl Place {
    pub fn right(mut self, columns: usize) -> Self {
        self.column = self.column.wrapping_add(columns);
        self
    }

    pub fn next_line(self) -> Self {
        let line = self.line.wrapping_add(1);
        Self { line, column: 0 }
    }

    pub fn error(self, cause: Cause) -> ParseError {
        ParseError(Box::new((self, cause)))
    }

    pub fn fail_if(self, is_fault: bool, cause: Cause) -> Result {
        is_fault.then(|| self.error(cause)).map_or(Ok(()), Err)
    }
}

/// Makes the enum, its wording and the list of codes from one table, so that they cannot differ.
macro_rules! causes {
    ($($name:ident $(($($field:ident: $type:ty),+))? = $code:literal, $sentence:literal;)+) => {
        #[doc(hidden)]
        #[derive(Clone, Debug, PartialEq, Eq)]
        pub enum Cause { $($name $(($($type),+))?),+ }

        impl fmt::Display for ParseError {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                write!(f, "line {}, column {}: ", self.line(), self.column())?;
                match &self.0.1 {
                    $(Cause::$name $(($($field),+))? => write!(f, $sentence $($(, $field)+)?)),+
                }
            }
        }

        impl ParseError {
            /// A name for the cause that will not change, such as `no-goal`. More may be added.
            pub fn code(&self) -> &'static str {
                match self.0.1 { $(Cause::$name { .. } => $code),+ }
            }

            /// The cause and its sentence, in which `{0}`, `{1}` and `{2}` stand for the payload.
            #[doc(hidden)]
            pub fn details(&self) -> (&Cause, &'static str) {
                (&self.0.1, match self.0.1 { $(Cause::$name { .. } => $sentence),+ })
            }

            /// The type of the tables of translations, so that a missing one fails to compile.
            #[doc(hidden)]
            pub const CODES_IN_TYPESCRIPT: &str =
                concat!("export type TextErrorCode =", $(" | \"", $code, "\"",)+ ";");
        }
    };
}

// The translations are in `www/ui/errors.ts`.
causes! {
    NoBoard = "no-board", "the text holds no board";
    SeveralBoards = "several-boards", "a second board, where only one is expected";
    NotText = "not-text", "this is binary data, not text";
    LineTooLong = "line-too-long", "the line runs for 64 KB without a board";
    BadSize = "bad-size", "width and height must be from 1 to 64";
    BadCharacter(character: String) = "bad-character", "unexpected \"{0}\" in a board";
    BadValue(value: String) = "bad-value", "a cell must be 0, 1, 2 or 3, not {0}";
    EmptyCell = "empty-cell", "this row has an empty cell; write 0 for ice";
    MixedSeparators = "mixed-separators", "this row mixes separators";
    RowLength(length: usize, width: usize, line: usize) =
        "row-length", "this row has length {0}, but the width is {1} on line {2}";
    SwappedHeader(width: usize, height: usize) =
        "swapped-header", "width comes first: the rows fit \"{1} {0}\", not \"{0} {1}\"";
    MissingRows(rows: usize, height: usize) =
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
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ParseError(Box<(Place, Cause)>);

impl ParseError {
    /// The line, from 1. A fault of a whole board is at the board's first line.
    pub fn line(&self) -> usize {
        self.0.0.line.saturating_add(1)
    }

    /// The column, from 1, in characters.
    pub fn column(&self) -> usize {
        self.0.0.column.saturating_add(1)
    }

    /// The place and the cause in English, as `Display` writes them.
    pub fn message(&self) -> String {
        self.to_string()
    }
}

impl core::error::Error for ParseError {}
