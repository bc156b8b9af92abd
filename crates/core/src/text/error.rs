//! What can be wrong with a text, and how to say so.

use super::lines::Place;

pub type Result<T = ()> = std::result::Result<T, ParseError>;

/// Why a text is refused. A variant's name is its code. `www/ui/errors.ts` has the translations.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
#[cfg_attr(feature = "typescript", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "typescript", serde(tag = "code", rename_all = "kebab-case"))]
#[allow(missing_docs, reason = "each has its message")]
pub enum TextFault {
    #[error("the text holds no board")]
    NoBoard,
    #[error("a second board, where only one is expected")]
    SeveralBoards,
    #[error("this is binary data, or text in another encoding; save it as UTF-8")]
    NotText,
    #[error("the line runs for 64 KB without a board")]
    LineTooLong,
    #[error("width and height must be from 1 to 64")]
    BadSize,
    #[error("unexpected \"{text}\" in a board")]
    BadCharacter { text: String },
    #[error("a cell must be 0, 1, 2 or 3, not {text}")]
    BadValue { text: String },
    #[error("an empty cell; write 0 for ice")]
    EmptyCell,
    #[error("this row mixes separators; use one kind")]
    MixedSeparators,
    #[error("only some rows of this board are comments; delete those rows, or their marks")]
    MixedComments,
    #[error("this row has length {length}, but the width is {width} on line {line}")]
    RowLength {
        length: usize,
        width: usize,
        line: usize,
    },
    #[error("width comes first: the rows fit \"{height} {width}\", not \"{width} {height}\"")]
    SwappedHeader { width: usize, height: usize },
    #[error("this board ends after {rows} of its {height} rows")]
    MissingRows { rows: usize, height: usize },
    #[error("expected \"width height\"; is this a row too many, or a board with no header?")]
    ExpectedHeader,
    #[error("a header after cells that have none; give every board a header, or none")]
    UnexpectedHeader,
    #[error("more data after \"0 0\", which ends the input")]
    AfterEnd,
    #[error("this array ends without its closing bracket")]
    UnclosedArray,
    #[error("the array has no rows; write it like [[2, 0], [0, 3]]")]
    FlatArray,
    #[error("this tag is not closed; end it with </curling-board>")]
    UnclosedTag,
    #[error("this link is cut short; copy all of it again")]
    CutLink,
    #[error(
        "\"{text}\" may be cells; if so, put them on a line of their own, and if not, delete it"
    )]
    Ambiguous { text: String },
    #[error("this board has no start (2 or S)")]
    NoStart,
    #[error("this board has no goal (3 or G)")]
    NoGoal,
    #[error("a second start (2 or S) in this board")]
    SecondStart,
    #[error("a second goal (3 or G) in this board")]
    SecondGoal,
}

impl TextFault {
    pub(super) fn at(self, place: Place) -> ParseError {
        ParseError(Box::new(PlacedFault { place, fault: self }))
    }
}

/// Why a text is not boards, and where.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {}, column {}: {}", self.line(), self.column(), self.fault())]
pub struct ParseError(Box<PlacedFault>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct PlacedFault {
    place: Place,
    fault: TextFault,
}

impl ParseError {
    /// The line, from 1. A fault of a whole board is at the board's first line.
    pub fn line(&self) -> usize {
        self.0.place.line
    }

    /// The column, from 1, in characters.
    pub fn column(&self) -> usize {
        self.0.place.column
    }

    /// A name for the cause that will not change, such as `no-goal`. More may be added.
    pub fn code(&self) -> &'static str {
        self.fault().into()
    }

    /// The place and the cause in English, as `Display` writes them.
    pub fn message(&self) -> String {
        self.to_string()
    }

    /// The cause with its values, for a translation.
    #[doc(hidden)]
    pub fn fault(&self) -> &TextFault {
        &self.0.fault
    }

    pub(super) fn moved_to(mut self, place: Place) -> Self {
        self.0.place = place;
        self
    }
}
