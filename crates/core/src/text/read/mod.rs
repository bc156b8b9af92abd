//! Stage 4: builds boards from lines of tokens.

mod clean;
mod draft;
mod form;
mod grid;
mod judge;

use super::error::{Cause, Place, Result};
use super::token::{Kind, Token, answers};
pub(super) use draft::Found;
use draft::Row;
use form::{Form, Layout};
use grid::Grid;
use judge::Judge;

/// No row has more tokens, even if it holds all the cells of a board.
const LONGEST_ROW: usize = 32 * 1024;

/// The prose since the last data.
#[derive(Clone, Copy, Default, PartialEq, PartialOrd)]
enum Heading {
    #[default]
    None,
    Any,
    Output,
}

#[derive(Default)]
pub(super) struct Text {
    form: Form,
    is_chosen: bool,
    /// The first data, kept until it shows the form.
    prefix: Vec<Token>,
    judge: Judge,
    grid: Grid,
    /// The row so far, and its first cell.
    row: Vec<Token>,
    row_place: Option<Place>,
    /// How many brackets are open, and where the outermost is.
    depth: usize,
    array_place: Place,
    heading: Heading,
    /// How many boards have had an answer skipped.
    answered: usize,
    /// The last header is two answers instead, if no row follows it.
    header_may_be_answers: bool,
}

impl Text {
    /// Reads a line, or a piece of one.
    pub fn line(&mut self, tokens: &[Token], found: &mut Found) -> Result {
        if self.is_chosen
            || self.prefix.is_empty() && tokens.iter().all(|token| token.cell().is_none())
        {
            return self.read(tokens, found);
        }
        self.prefix.extend_from_slice(tokens);
        self.choose(false, found)
    }

    /// Reads straight from the bytes at the start of a line, for as long as they are clean.
    pub fn skim(&mut self, input: &mut &[u8], place: &mut Place, found: &mut Found) -> Result {
        let is_plain = self.form.layout == Layout::Judge
            && !self.form.is_picture
            && self.heading == Heading::None
            && self.depth == 0;
        if is_plain
            && !self.header_may_be_answers
            && !self.judge.is_ended
            && self.judge.misfit.is_none()
        {
            clean::skim(&mut self.judge, input, place, found)?;
        }
        Ok(())
    }

    pub fn is_ended(&self) -> bool {
        self.judge.is_ended
    }

    pub fn finish(&mut self, found: &mut Found) -> Result {
        if !self.is_chosen {
            self.choose(true, found)?;
        }
        if self.depth > 0
            && (self.row_place.is_some()
                || !self.grid.is_between_boards()
                || self.form.layout == Layout::Grid && found.count > 0)
        {
            return Err(self.array_place.error(Cause::UnclosedArray));
        }
        if !self.header_may_be_answers {
            self.judge.interrupt(None)?;
        }
        self.grid.end(found)?;
        if found.count == 0 && !self.judge.is_ended {
            return Err(Place::START.error(Cause::NoBoard));
        }
        Ok(())
    }

    fn choose(&mut self, is_all: bool, found: &mut Found) -> Result {
        let Some(form) = form::choose(&self.prefix, is_all) else {
            return Ok(());
        };
        (self.form, self.is_chosen) = (form, true);
        for line in
            std::mem::take(&mut self.prefix).split_inclusive(|token| token.kind == Kind::LineEnd)
        {
            self.read(line, found)?;
        }
        Ok(())
    }

    fn read(&mut self, line: &[Token], found: &mut Found) -> Result {
        let is_hashes = !self.form.is_picture && form::is_hashes_or_nothing(line);
        let is_blank = line.iter().all(|token| {
            matches!(token.kind, Kind::Separator(_) | Kind::LineEnd)
                || is_hashes && token.kind == Kind::Tile(1)
        });
        if is_blank && self.row_place.is_none() {
            self.grid.blank();
            return Ok(());
        }
        if let [
            token @ Token {
                kind: Kind::Prose(prose),
                ..
            },
            ..,
        ] = line
        {
            let heading = if prose.heads_answers {
                Heading::Output
            } else {
                Heading::Any
            };
            if heading > self.heading {
                self.heading = heading;
            }
            return self.prose(*token, prose.stray, found);
        }
        if self.is_aside(line, found.count) {
            return Ok(());
        }
        if !is_hashes {
            self.heading = Heading::None;
        }
        if self.form.layout == Layout::Reflowed {
            self.judge.reflowed(line, found)
        } else {
            self.data(line, found)
        }
    }

    /// Prose may stand only between boards.
    fn prose(&mut self, token: Token, stray: char, found: &mut Found) -> Result {
        let error = token.place.bad_character(stray);
        if self.row_place.is_some() || self.depth > 0 && !self.grid.is_between_boards() {
            return Err(error);
        }
        if std::mem::take(&mut self.header_may_be_answers) {
            (self.judge.draft, self.answered) = (None, found.count);
        }
        self.depth = 0;
        self.judge.interrupt(Some(error))?;
        self.grid.prose(token, found)
    }

    /// Whether a line of numbers between boards is their answers, or the number of the next.
    fn is_aside(&mut self, line: &[Token], boards: usize) -> bool {
        self.header_may_be_answers = false;
        if !self.judge.is_between_boards()
            || !self.grid.is_between_boards()
            || self.row_place.is_some()
        {
            return false;
        }
        let has_headers = self.form.layout != Layout::Grid;
        if has_headers && form::is_numbering(line) {
            return true;
        }
        let Some(count) = answers(line) else {
            return false;
        };
        let unanswered = boards.saturating_sub(self.answered);
        let is_expected = self.heading == Heading::Output
            && (count == unanswered || count == 1 && unanswered > 0);
        let is_answers = match count {
            // Where boards have headers, none can begin with a lone number.
            1 => {
                is_expected
                    || has_headers
                        && boards > 0
                        && (self.heading != Heading::None || self.judge.is_ended)
            }
            2 if has_headers
                && !self.judge.is_ended
                && line.iter().all(|token| token.kind != Kind::Stray('-')) =>
            {
                self.header_may_be_answers = is_expected;
                false
            }
            2 => is_expected,
            _ => is_expected || self.judge.is_ended && count == unanswered,
        };
        if is_answers {
            self.answered = boards.min(self.answered + count);
        }
        is_answers
    }

    /// Gathers tokens into rows.
    fn data(&mut self, line: &[Token], found: &mut Found) -> Result {
        let mut previous = Kind::LineEnd;
        for &token in line {
            match token.kind {
                Kind::Separator(_) if self.depth > 0 && self.row_place.is_none() => continue,
                Kind::Digit(_) | Kind::More(_) | Kind::Tile(_) | Kind::Separator(_) => {
                    self.row_place = self.row_place.or(token.cell().map(|_| token.place));
                    self.row.push(token);
                    if self.row.len() > LONGEST_ROW {
                        return Err(self.row_place.unwrap_or(token.place).error(Cause::BadSize));
                    }
                }
                Kind::Stray(character) => return Err(token.place.bad_character(character)),
                Kind::Open => {
                    self.end_row(found)?;
                    if self.depth == 0 {
                        self.array_place = token.place;
                    }
                    self.depth += 1;
                }
                Kind::Close if previous == Kind::Open && self.depth > 1 => {
                    return Err(token.place.error(Cause::EmptyCell));
                }
                Kind::Close => {
                    // A bracket that ends no row ends the board.
                    if !self.end_row(found)? {
                        self.grid.end(found)?;
                    }
                    self.depth = self.depth.saturating_sub(1);
                }
                Kind::Edge => {
                    if self.end_row(found)? {
                        self.judge.interrupt(None)?;
                    }
                    self.grid.edge(found)?;
                }
                // A row in its own brackets may run over several lines.
                Kind::LineEnd if self.depth > 1 && self.form.layout == Layout::Grid => {}
                Kind::LineEnd if self.depth > 1 && !self.judge.is_between_boards() => {}
                Kind::RowEnd | Kind::LineEnd | Kind::Prose(_) => _ = self.end_row(found)?,
            }
            previous = token.kind;
        }
        Ok(())
    }

    /// Returns whether there was a row to end.
    fn end_row(&mut self, found: &mut Found) -> Result<bool> {
        let place = self.row_place.take();
        if let Some(place) = place {
            let row = Row {
                tokens: &self.row,
                place,
                depth: self.depth,
            };
            match self.form.layout {
                Layout::Grid => self.grid.row(&row, self.form.is_picture, found)?,
                _ => self.judge.row(&row, self.form.is_picture, found)?,
            }
        }
        self.row.clear();
        Ok(place.is_some())
    }
}
