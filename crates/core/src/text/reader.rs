//! The stages of the reader, joined.

use std::mem;
use std::str::FromStr;

use super::clean::Cleaner;
use super::error::{ParseError, Result, TextFault};
use super::layout::Layout;
use super::lines::{Lines, Place, RawLine};
use super::links::Links;
use crate::Board;

/// A board, and where the text had it.
#[derive(Clone, Debug)]
#[allow(missing_docs)]
pub struct Found {
    pub board: Board,
    pub place: Place,
    pub source: Source,
}

/// What carried a board. Names and values are decoded, but only `board` and `size` are checked.
#[derive(Clone, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Source {
    Plain,
    Link(Vec<(String, String)>),
    Tag(Vec<(String, String)>),
}

/// Reads boards from decoded text that arrives in pieces. It is of no use after an error or the end.
#[derive(Default)]
pub struct TextReader {
    /// With a copy of this, the command finds the line of an error again.
    pub lines: Lines,
    links: Links,
    cleaner: Cleaner,
    layout: Layout,
    /// The boards that are not handed over yet, in any order.
    boards: Vec<Found>,
    has_handed_over: bool,
}

impl TextReader {
    /// Reads the next piece, and adds to `found` each board that it completes, even before an error.
    pub fn push(&mut self, mut piece: &str, found: &mut Vec<Found>) -> Result {
        while !piece.is_empty() {
            if let Layout::Judge(judge) = &mut self.layout
                && !self.links.is_in_tag()
            {
                self.boards
                    .extend(judge.read_tidy_boards(&mut piece, &mut self.lines));
            }
            let line = self.lines.next_line(&mut piece);
            let result = line.map_or(Ok(()), |line| self.read_line(&line));
            self.hand_over(found);
            result?;
        }
        Ok(())
    }

    /// Ends the text, and adds any board that was still open.
    pub fn finish(&mut self, found: &mut Vec<Found>) -> Result {
        let result = self.read_last_line();
        self.hand_over(found);
        result?;
        if !self.has_handed_over && !self.is_ended() {
            return Err(TextFault::NoBoard.at(Place::default()));
        }
        Ok(())
    }

    /// Whether `0 0` has been read, so that a terminal need not be asked for more.
    pub fn is_ended(&self) -> bool {
        matches!(&self.layout, Layout::Judge(judge) if judge.is_ended())
    }

    fn read_line(&mut self, raw: &RawLine) -> Result {
        let before = self.boards.len();
        let text = self.links.take_out(raw, &mut self.boards)?;
        for line in self.cleaner.clean(&text, raw.place)? {
            self.layout.read(line, &mut self.boards)?;
        }
        if raw.is_cut && self.boards.len() == before {
            return Err(TextFault::LineTooLong.at(raw.place));
        }
        Ok(())
    }

    fn read_last_line(&mut self) -> Result {
        let line = self.lines.end_line();
        self.read_line(&line)?;
        self.boards.extend(self.links.finish()?);
        self.layout.finish(&mut self.boards)
    }

    fn hand_over(&mut self, found: &mut Vec<Found>) {
        if self.layout.may_hold_a_board() {
            return;
        }
        let mut boards = in_order(mem::take(&mut self.boards));
        boards.dedup_by(merge_with_link);
        self.has_handed_over |= !boards.is_empty();
        found.append(&mut boards);
    }
}

/// Only links come out of turn, so inserting is quick. The standard sort would add 6 KB to the wasm.
fn in_order(boards: Vec<Found>) -> Vec<Found> {
    let mut sorted: Vec<Found> = Vec::with_capacity(boards.len());
    for next in boards {
        let index = sorted.partition_point(|earlier| earlier.place <= next.place);
        sorted.insert(index, next);
    }
    sorted
}

/// A link often shows its own address or board as its text. That is one board, not two.
fn merge_with_link(next: &mut Found, kept: &mut Found) -> bool {
    if next.place.line != kept.place.line || next.board != kept.board {
        return false;
    }
    match (&kept.source, &next.source) {
        (Source::Plain, Source::Link(_)) => {
            mem::swap(kept, next);
            true
        }
        (Source::Link(_), Source::Plain) => true,
        (Source::Link(first), Source::Link(second)) => first == second,
        _ => false,
    }
}

/// Reads every board of a text that is already decoded.
pub fn parse_str(text: &str) -> Result<Vec<Board>> {
    let (mut reader, mut boards) = (TextReader::default(), Vec::new());
    reader.push(text, &mut boards)?;
    reader.finish(&mut boards)?;
    Ok(boards.into_iter().map(|found| found.board).collect())
}

/// Reads a text that starts at `place`, and must hold exactly one board.
pub fn parse_one(text: &str, place: Place) -> Result<Board> {
    let (mut reader, mut boards) = (TextReader::default(), Vec::new());
    reader.lines.place = place;
    let result = reader
        .push(text, &mut boards)
        .and_then(|()| reader.finish(&mut boards));
    if let Some(second) = boards.get(1) {
        return Err(TextFault::SeveralBoards.at(second.place));
    }
    result?;
    Ok(boards.pop().ok_or(TextFault::NoBoard.at(place))?.board)
}

/// Reads a text that holds exactly one board, in any form.
impl FromStr for Board {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self> {
        parse_one(text, Place::default())
    }
}
