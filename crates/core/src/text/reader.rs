//! The three stages, joined.

use super::{boards::*, segments::Segments, *};

/// Reads boards from a text that arrives in pieces, in bounded memory.
///
/// Where the pieces are cut makes no difference. Each board is handed over as soon as its end is
/// certain, so the boards before a fault are not lost. After an error, every call returns it again.
///
/// ```
/// let (mut reader, mut widths) = (curling_core::Reader::new(), Vec::new());
/// reader.push(b"2 1\n3 2\n3 ", |board| widths.push(board.width()))?;
/// reader.push(b"1\n2 0 3", |board| widths.push(board.width()))?;
/// reader.finish(|board| widths.push(board.width()))?;
/// assert_eq!(widths, [2, 3]);
/// # Ok::<(), curling_core::ParseError>(())
/// ```
#[derive(Default)]
pub struct Reader {
    /// With a copy of this, the command finds the line of an error again.
    #[doc(hidden)]
    pub lines: Lines,
    segments: Segments,
    boards: Boards,
    error: Option<ParseError>,
}

impl Reader {
    /// A reader at the start of a text.
    pub fn new() -> Self {
        Self::default()
    }

    /// Reads the next piece, and calls `found` with each board that it completes.
    pub fn push(&mut self, bytes: &[u8], mut found: impl FnMut(Board)) -> Result {
        // A little at a time, since the boards of a piece wait until it is read.
        for piece in bytes.chunks(64 * 1024) {
            self.error = self.error.take().or_else(|| self.read(piece).err());
            self.take_boards().into_iter().for_each(&mut found);
        }
        self.error.clone().map_or(Ok(()), Err)
    }

    /// Ends the text, and calls `found` with any board that was still open.
    pub fn finish(mut self, found: impl FnMut(Board)) -> Result {
        let result = self.error.take().map_or_else(|| self.read(&[]), Err);
        self.take_boards().into_iter().for_each(found);
        result
    }

    /// Whether `0 0` has been read, so that a terminal need not be asked for more.
    #[doc(hidden)]
    pub fn is_ended(&self) -> bool {
        self.boards.position() == Position::AfterEnd
    }

    #[doc(hidden)]
    pub fn take_boards(&mut self) -> Vec<Board> {
        take(&mut self.boards.draft.boards)
    }

    /// Passes a piece through the three stages. An empty one ends the text.
    #[doc(hidden)]
    pub fn read(&mut self, piece: &[u8]) -> Result {
        let mut bytes = &self.lines.transcoder.convert(piece)[..];
        while !bytes.is_empty() {
            skim(&mut bytes, &mut self.lines, &mut self.boards)?;
            if let Some(mut line) = self.lines.next_line(&mut bytes) {
                let before = self.boards.draft.count;
                for segment in self.segments.cut(&mut line)? {
                    self.boards.read(&segment)?;
                }
                let is_endless = line.is_cut && self.boards.draft.count == before;
                line.place.fail_if(is_endless, Cause::LineTooLong)?;
            }
        }
        let ends = piece.is_empty();
        if ends { self.boards.finish() } else { Ok(()) }
    }
}

/// Reads every board of a text, in any form and encoding.
pub fn parse(text: &[u8]) -> Result<Vec<Board>> {
    let (mut reader, mut boards) = (Reader::new(), Vec::new());
    reader.push(text, |board| boards.push(board))?;
    reader.finish(|board| boards.push(board))?;
    Ok(boards)
}

#[doc(hidden)]
pub fn parse_one(text: &[u8]) -> Result<Board> {
    if let Some(board) = one_line(text) {
        return Ok(board);
    }
    let mut reader = Reader::new();
    reader.boards.draft.is_single = true;
    reader.read(text)?;
    reader.read(&[])?;
    (reader.take_boards().pop()).ok_or_else(|| Place::default().error(Cause::NoBoard))
}

/// Reads a text that holds exactly one board, in any form.
impl core::str::FromStr for Board {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self> {
        parse_one(text.as_bytes())
    }
}
