//! Boards with no header: grids, arrays, pictures and the one-line form.
//!
//! The first row sets the width. The hard part is to see where a board ends.

use super::Output;
use super::draft::{Draft, check_side};
use super::rows::{Builder, Rows};
use super::shape::Shape;
use crate::text::error::{Cause, ParseError, Place, Result};
use crate::text::scan::{CLOSE, OPEN, START_GOAL, TWO_THREE, count, is};
use crate::text::segments::Segment;

#[derive(Clone, Copy, Default, PartialEq)]
enum State {
    #[default]
    Reading,
    /// The board so far is one word with a start and a goal. Lines such as `203` are a board each.
    OneWord,
    /// A blank line followed a board with its start and goal. The rows after it begin the next
    /// board if they bring a start or goal, and else are more of this one.
    AfterBlank,
    /// Blank lines have stood among this board's rows, so one more does not show where it ends.
    Spaced,
}

#[derive(Default)]
pub struct Grid {
    state: State,
    pub draft: Draft,
    /// The first row since the blank line, or else of the board. The others must match it.
    first: Shape,
    /// The first row before the blank line, and how many rows stand there.
    above: Shape,
    height_above: usize,
    /// The rows begin with `#`, so `# 1` is a row and not a heading.
    pub is_commented: bool,
    /// The prose just before was the first row, and has this fault, if the grid is this wide.
    pub suspect: Option<ParseError>,
    pub suspect_width: usize,
}

impl Grid {
    pub fn is_in_board(&self) -> bool {
        !self.draft.rows.is_empty()
    }

    pub fn has_width(&self, width: usize) -> bool {
        let is_after_blank = self.state == State::AfterBlank;
        width > 0
            && width
                == if is_after_blank {
                    self.above.length
                } else {
                    self.first.length
                }
    }

    /// Expects rows like this one. Returns whether any so far, such as `####` or `# 1`, were too.
    pub fn adopt_style(&mut self, row: &Segment) -> bool {
        let is_alike = match self.draft.is_picture {
            true => row.tally.is_picture,
            false => row.has_hash || !self.is_commented,
        };
        (self.draft.is_picture, self.is_commented) = (row.tally.is_picture, row.has_hash);
        is_alike
    }

    pub fn forget(&mut self) {
        self.draft.clear();
        (self.state, self.first.length, self.height_above) = (State::Reading, 0, 0);
    }

    pub fn data(&mut self, segment: &Segment, rows: &mut Rows, output: &mut Output) -> Result {
        let is_blank = !segment.is_data() && !segment.has(OPEN | CLOSE) && !rows.is_within_row();
        if is_blank || segment.is_hashes() && !self.draft.is_picture {
            return if rows.depth < 2 { self.blank() } else { Ok(()) };
        }
        let is_one_word = segment.is_numbers(1) && count(segment.text, TWO_THREE) == 2;
        if is_one_word && self.state == State::OneWord {
            self.edge(output)?;
        }
        rows.read(segment, self, output)?;
        if is_one_word && self.draft.rows.len() == 1 && rows.depth == 0 {
            self.state = State::OneWord;
        }
        Ok(())
    }

    fn blank(&mut self) -> Result {
        if self.first.length > 0 && self.draft.has_start_and_goal() {
            match self.state {
                State::Reading | State::OneWord => {
                    (self.above, self.height_above) = (self.first, self.draft.rows.len());
                    (self.state, self.first.length) = (State::AfterBlank, 0);
                }
                _ => return self.join(),
            }
        }
        Ok(())
    }

    /// Takes any rows after the blank line as more of the board above it.
    fn join(&mut self) -> Result {
        if self.state == State::AfterBlank {
            if self.first.length == 0 {
                self.first = self.above;
            } else if self.first.length != self.above.length {
                return Err(misfit(&self.first, &self.above));
            }
            (self.state, self.first.start, self.height_above) =
                (State::Spaced, self.above.start, 0);
        }
        Ok(())
    }
}

impl Builder for Grid {
    fn width(&self) -> usize {
        self.first.length
    }

    fn cell(&mut self, character: char, place: Place, output: &mut Output) -> Result {
        if self.state == State::AfterBlank && is(character, TWO_THREE | START_GOAL) {
            finish(&mut self.draft, &self.above, self.height_above, output)?;
            (self.state, self.height_above) = (State::Reading, 0);
        }
        self.draft.push(character, place)
    }

    fn row(&mut self, row: &Shape, _: &mut Output) -> Result {
        self.draft.end_row();
        let (first, height) = (&mut self.first, self.draft.rows.len() - self.height_above);
        if let Some(fault) = self.suspect.take()
            && self.suspect_width == row.length
        {
            return Err(fault);
        } else if first.length == 0 {
            *first = *row;
        } else if row.indent != first.indent {
            let indented = if row.indent > first.indent {
                row
            } else {
                first
            };
            return Err(indented.start.error(Cause::EmptyCell));
        } else if height == 2 && first.length < row.length {
            // Of only two rows either may be wrong, but a cell is more often lost than added.
            return Err(misfit(first, row));
        } else if first.length != row.length {
            return Err(misfit(row, first));
        }
        if self.state == State::OneWord {
            self.state = State::Reading;
        }
        check_side(height.max(row.length), row.start)
    }

    fn edge(&mut self, output: &mut Output) -> Result {
        self.join()?;
        if let height @ 1.. = self.draft.rows.len() {
            finish(&mut self.draft, &self.first, height, output)?;
        }
        (self.state, self.first.length, self.suspect_width) = (State::Reading, 0, 0);
        Ok(())
    }

    fn minds_separators(&self) -> bool {
        true
    }
}

fn finish(draft: &mut Draft, first: &Shape, height: usize, output: &mut Output) -> Result {
    // `{2, 0, 0, 3}` may be one row or two.
    if first.is_in_one_bracket && first.length.min(height) == 1 {
        return Err(first.start.error(Cause::FlatArray));
    }
    draft.finish(first.length, height, first.start, output)
}

fn misfit(odd: &Shape, full: &Shape) -> ParseError {
    odd.misfit(full.length, full.separators, full.start)
}
