//! Boards with no header: grids, arrays, pictures and the one-line form.
//!
//! The first row sets the width. The hard part is to see where a board ends.

use core::mem::swap;

use super::Output;
use super::draft::{Draft, check_side};
use super::rows::{Row, Rows};
use super::shape::Shape;
use crate::text::error::{Cause, ParseError, Result};
use crate::text::scan::{CLOSE, OPEN, START_GOAL, TWO_THREE, count, is};
use crate::text::segments::{Segment, width_as_row};

#[derive(Clone, Copy, Default, PartialEq)]
enum State {
    #[default]
    Between,
    Reading,
    /// The board so far is one word with a start and a goal. Lines such as `203` are a board each.
    OneWord,
    /// A blank line followed a board with its start and goal. The rows after it begin the next
    /// board if they bring a start or goal, and else are more of this one.
    AfterBlank,
    /// Blank lines have stood among this board's rows, so one more does not show where it ends.
    Spaced,
}

/// Some rows, and the shape of the first, which the others must match.
#[derive(Default)]
struct Part {
    draft: Draft,
    first: Shape,
}

#[derive(Default)]
pub struct Grid {
    state: State,
    board: Part,
    after_blank: Part,
    is_picture: bool,
    /// The rows begin with `#`, so `# 1` is a row and not a heading.
    pub is_commented: bool,
    /// The prose just before was the first row, and has this fault, if the grid is this wide.
    pub suspect: Option<(usize, ParseError)>,
}

impl Grid {
    pub fn is_in_board(&self) -> bool {
        self.state != State::Between
    }

    pub fn has_start_and_goal(&self) -> bool {
        self.is_in_board() && self.board.draft.has_start_and_goal()
    }

    /// Expects rows like this one. Returns whether any so far, such as `####` or `# 1`, were too.
    pub fn adopt_style(&mut self, row: &Segment) -> bool {
        let is_alike = match self.is_picture {
            true => row.tally.is_picture,
            false => row.has_hash || !self.is_commented,
        };
        (self.is_picture, self.is_commented) = (row.tally.is_picture, row.has_hash);
        is_alike
    }

    pub fn forget(&mut self) {
        self.state = State::Between;
        self.board.draft.rows.clear();
        self.after_blank.draft.rows.clear();
    }

    pub fn data(&mut self, segment: &Segment, rows: &mut Rows, output: &mut Output) -> Result {
        let is_blank = !segment.is_data() && !segment.has(OPEN | CLOSE) && !rows.is_within_row();
        if is_blank || segment.is_hashes() && !self.is_picture {
            return if rows.depth < 2 { self.blank() } else { Ok(()) };
        }
        let is_one_word = segment.is_numbers(1) && count(segment.text, TWO_THREE) == 2;
        if is_one_word && self.state == State::OneWord {
            self.end(output)?;
        }
        rows.read(segment, &mut |row| match row {
            Some(row) => self.row(row, output),
            None => self.end(output),
        })?;
        let is_whole_board = self.state == State::Reading && self.board.draft.rows.len() == 1;
        if is_one_word && is_whole_board && rows.depth == 0 {
            self.state = State::OneWord;
        }
        Ok(())
    }

    pub fn may_be_row(&self, prose: &Segment) -> bool {
        self.is_in_board() && width_as_row(prose) == Some(self.board.draft.width)
    }

    pub fn end(&mut self, output: &mut Output) -> Result {
        if self.is_in_board() {
            self.board.join(&mut self.after_blank)?;
            self.board.finish(output)?;
        }
        (self.state, self.suspect) = (State::Between, None);
        Ok(())
    }

    fn row(&mut self, row: &Row, output: &mut Output) -> Result {
        let is_piece = |&(cell, _): &_| is(cell, TWO_THREE | START_GOAL);
        match (self.state, self.suspect.take()) {
            (_, Some((width, fault))) if width == row.shape.length => return Err(fault),
            (State::AfterBlank, _) if row.cells.iter().any(is_piece) => {
                self.board.finish(output)?;
                swap(&mut self.board, &mut self.after_blank);
                self.state = State::Reading;
            }
            (State::AfterBlank, _) => return self.after_blank.add(row, self.is_picture),
            (State::Spaced, _) => {}
            _ => self.state = State::Reading,
        }
        self.board.add(row, self.is_picture)
    }

    fn blank(&mut self) -> Result {
        self.state = match self.state {
            State::Reading | State::OneWord if self.has_start_and_goal() => State::AfterBlank,
            State::AfterBlank if !self.after_blank.draft.rows.is_empty() => State::Spaced,
            same => same,
        };
        self.board.join(&mut self.after_blank)
    }
}

impl Part {
    fn add(&mut self, row: &Row, is_picture: bool) -> Result {
        let (Self { draft, first }, shape) = (self, &row.shape);
        if let Some((place, cause)) = shape.odd_gap {
            return Err(place.error(cause));
        }
        if draft.rows.is_empty() {
            *first = *shape;
            draft.start(shape.start, shape.length, is_picture)?;
        } else if shape.indent() > first.indent() {
            return Err(shape.start.error(Cause::EmptyCell));
        } else if shape.indent() < first.indent() {
            return Err(first.start.error(Cause::EmptyCell));
        } else if shape.length != first.length {
            let shape = &row.misfit_shape(draft)?;
            // Of only two rows either may be wrong, but a cell is more often lost than added.
            return Err(match draft.rows.len() == 1 && first.length < shape.length {
                true => misfit(first, shape),
                false => misfit(shape, first),
            });
        }
        row.write_to(draft)?;
        check_side(draft.rows.len(), shape.start)
    }

    /// Moves the rows of `rest`, if it has any, below these.
    fn join(&mut self, rest: &mut Self) -> Result {
        if !rest.draft.rows.is_empty() {
            if rest.first.length != self.first.length {
                return Err(misfit(&rest.first, &self.first));
            }
            self.draft.rows.append(&mut rest.draft.rows);
            self.first = rest.first;
        }
        Ok(())
    }

    fn finish(&mut self, output: &mut Output) -> Result {
        // `{2, 0, 0, 3}` may be one row or two.
        if self.first.is_in_one_bracket && self.draft.width.min(self.draft.rows.len()) == 1 {
            return Err(self.draft.place.error(Cause::FlatArray));
        }
        self.draft.finish(output)
    }
}

fn misfit(odd: &Shape, full: &Shape) -> ParseError {
    odd.misfit(full.length, full.separators, full.start)
}
