//! Judge text: a header gives each board's size, and `0 0` ends them all.

mod draft;
mod header;
mod strays;
mod tidy;

pub use header::{header, starts_judge_text};
pub use strays::Strays;

use super::cells::not_a_cell;
use super::clean::Line;
use super::error::{Result, TextFault};
use super::lines::{Lines, Place};
use super::reader::{Found, Source};
use draft::Draft;
use header::{find_reflowed, is_size, mistyped_header, number, split_item};
use tidy::tidy_board;

#[derive(Default)]
pub struct Judge {
    state: State,
    /// The line ends have been lost or moved, so numbers are counted and lines are not.
    is_reflowed: bool,
    strays: Strays,
}

#[derive(Default)]
enum State {
    #[default]
    BetweenBoards,
    /// In reflowed text, a header's first number has been read.
    AfterWidth(usize, Place),
    InBoard(Draft),
    /// `0 0` has been read.
    Ended,
}

impl Judge {
    pub fn is_ended(&self) -> bool {
        matches!(self.state, State::Ended)
    }

    pub fn read(&mut self, line: &Line, boards: &mut Vec<Found>) -> Result {
        let mut rest = line.text();
        while !rest.is_empty() {
            rest = match &mut self.state {
                _ if self.is_reflowed => self.read_number(line, rest)?,
                State::InBoard(draft) => draft.read_row(line).map(|()| "")?,
                _ => self.read_between_boards(line, rest)?,
            };
            if let State::InBoard(draft) = &self.state
                && draft.is_full()
            {
                boards.push(draft.board()?);
                (self.strays, self.state) = (Strays::below(draft.width), State::BetweenBoards);
            }
        }
        Ok(())
    }

    /// The short cut: takes boards from the front of `piece` for as long as they are tidy.
    pub fn read_tidy_boards(&mut self, piece: &mut &str, lines: &mut Lines) -> Vec<Found> {
        let mut boards = Vec::new();
        let expects_header = matches!(self.state, State::BetweenBoards) && !self.is_reflowed;
        while expects_header
            && lines.is_at_line_start()
            && let Some((board, rest)) = tidy_board(piece)
        {
            let (place, source) = (lines.place, Source::Plain);
            (*piece, lines.place) = (rest, place.below(1 + board.height()));
            self.strays = Strays::below(board.width());
            boards.push(Found {
                board,
                place,
                source,
            });
        }
        boards
    }

    pub fn finish(&self) -> Result {
        match &self.state {
            State::BetweenBoards | State::Ended => Ok(()),
            State::AfterWidth(_, place) => Err(TextFault::ExpectedHeader.at(*place)),
            State::InBoard(draft) => draft.board().map(drop),
        }
    }

    /// Gives what is left of the text, if reflowed judge text starts in it.
    fn read_between_boards<'a>(&mut self, line: &Line, text: &'a str) -> Result<&'a str> {
        let place = line.place_of(text.trim_start());
        if let Some((width, height)) = header(text) {
            return self.start_board(width, height, place).map(|()| "");
        }
        if let Some(item) = mistyped_header(text) {
            return Err(not_a_cell(line, item));
        }
        let reflowed = find_reflowed(text).unwrap_or_default();
        self.is_reflowed = !reflowed.is_empty();
        let is_stray = self
            .strays
            .is_stray(&line.only(&text[..text.len() - reflowed.len()]));
        match self.state {
            State::Ended if is_stray || self.is_reflowed => Err(TextFault::AfterEnd.at(place)),
            _ if is_stray => Err(TextFault::ExpectedHeader.at(place)),
            _ => Ok(reflowed),
        }
    }

    /// Reads the next item of reflowed text, and gives what is left.
    fn read_number<'a>(&mut self, line: &Line, text: &'a str) -> Result<&'a str> {
        let Some((item, rest)) = split_item(text) else {
            return Ok("");
        };
        match (&mut self.state, number(item)) {
            (State::InBoard(draft), _) => draft.read_cell(line, item)?,
            (State::BetweenBoards, Some(width)) => {
                self.state = State::AfterWidth(width, line.place_of(item))
            }
            (&mut State::AfterWidth(width, place), Some(height)) => {
                self.start_board(width, height, place)?
            }
            (State::AfterWidth(..), None) => return Err(not_a_cell(line, item)),
            (State::BetweenBoards, None) | (State::Ended, _) => {
                self.is_reflowed = false;
                return Ok(text);
            }
        }
        Ok(rest)
    }

    fn start_board(&mut self, width: usize, height: usize, place: Place) -> Result {
        self.strays = Strays::default();
        self.state = match (width, height) {
            (0, 0) => State::Ended,
            _ if self.is_ended() => return Err(TextFault::AfterEnd.at(place)),
            _ if !is_size(width, height) => return Err(TextFault::BadSize.at(place)),
            _ => State::InBoard(Draft::new(width, height, place)),
        };
        Ok(())
    }
}
