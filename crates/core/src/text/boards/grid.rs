//! Boards with no header: grids, arrays, pictures and the one-line form.
//!
//! The first row sets the width. The hard part is to see where a board ends.

use core::mem::take;

use super::draft::{Draft, check_side};
use super::rows::{Builder, Rows};
use super::shape::Shape;
use super::suspect::Suspect;
use crate::text::error::{Cause, ParseError, Place, Result};
use crate::text::scan::{CLOSE, OPEN, START_GOAL, TWO_THREE, count, is};
use crate::text::segments::Segment;

#[derive(Clone, Copy, Default, PartialEq)]
enum State {
    #[default]
    Reading,
    /// The board began with a word that has a start and a goal. Lines such as `203` are a board each.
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
    /// The first row since the blank line, or else of the board. The others must match it.
    first: Shape,
    /// The first row before the blank line, and how many rows stand there.
    above: Shape,
    height_above: usize,
    /// The rows begin with `#`, so `# 1` is a row and not a heading.
    pub is_commented: bool,
    /// The prose just before, which was the first row if the grid is as wide.
    pub suspect: Suspect,
}

impl Grid {
    pub fn has_width(&self, width: usize) -> bool {
        let is_above = self.state == State::AfterBlank && width == self.above.length;
        is_above || width > 0 && width == self.first.length
    }

    /// Expects rows like this one. Returns whether any so far, such as `####` or `# 1`, were too.
    pub fn adopt_style(&mut self, row: &Segment, draft: &mut Draft) -> bool {
        let is_alike = match draft.is_picture {
            true => row.tally.is_picture,
            false => row.has_hash || !self.is_commented,
        };
        (draft.is_picture, self.is_commented) = (row.tally.is_picture, row.has_hash);
        is_alike
    }

    pub fn forget(&mut self) {
        (self.state, self.first.length, self.height_above) = (State::Reading, 0, 0);
    }

    pub fn data(&mut self, segment: &Segment, rows: &mut Rows) -> Result {
        let is_blank = !segment.is_data() && !segment.has(OPEN | CLOSE) && !rows.is_within_row();
        if is_blank || segment.is_hashes() && !rows.draft.is_picture {
            return self.blank(rows);
        }
        let is_one_word = segment.is_numbers(1) && count(segment.text, TWO_THREE) == 2;
        if is_one_word && self.state == State::OneWord && rows.draft.rows.len() == 1 {
            self.edge(&mut rows.draft)?;
        }
        rows.read(segment, self)?;
        if is_one_word && rows.draft.rows.len() == 1 && rows.depth == 0 {
            self.state = State::OneWord;
        }
        Ok(())
    }

    fn blank(&mut self, Rows { draft, depth, .. }: &Rows) -> Result {
        if *depth > 1 || self.first.length == 0 || !draft.has_start_and_goal() {
            return Ok(());
        } else if matches!(self.state, State::AfterBlank | State::Spaced) {
            return self.join();
        }
        (self.above, self.height_above) = (self.first, draft.rows.len());
        (self.state, self.first.length) = (State::AfterBlank, 0);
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
            self.first.start = self.above.start;
            (self.state, self.height_above) = (State::Spaced, 0);
        }
        Ok(())
    }
}

impl Builder for Grid {
    fn width(&self) -> usize {
        self.first.length
    }

    fn cell(&mut self, character: char, place: Place, draft: &mut Draft) -> Result {
        if self.state == State::AfterBlank && is(character, TWO_THREE | START_GOAL) {
            draft.finish(self.above.length, self.height_above, self.above.start)?;
            (self.state, self.height_above) = (State::Reading, 0);
        }
        draft.push(character, place)
    }

    fn row(&mut self, row: &Shape, draft: &mut Draft) -> Result {
        draft.end_row();
        let (first, height) = (&mut self.first, draft.rows.len() - self.height_above);
        if take(&mut self.suspect.width) == row.length {
            return Err(self.suspect.fault());
        } else if first.length == 0 {
            *first = *row;
        } else if row.indent > first.indent {
            return Err(row.start.error(Cause::EmptyCell));
        } else if row.indent < first.indent {
            return Err(first.start.error(Cause::EmptyCell));
        } else if height == 2 && first.length < row.length {
            // Of only two rows either may be wrong, but a cell is more often lost than added.
            return Err(misfit(first, row));
        } else if first.length != row.length {
            return Err(misfit(row, first));
        }
        check_side(height.max(row.length), row.start)
    }

    fn edge(&mut self, draft: &mut Draft) -> Result {
        self.join()?;
        let (first, height) = (&self.first, draft.rows.len());
        // `{2, 0, 0, 3}` may be one row or two.
        if first.is_in_one_bracket && first.length.min(height) == 1 {
            return Err(first.start.error(Cause::FlatArray));
        } else if height > 0 {
            draft.finish(first.length, height, first.start)?;
        }
        (self.state, self.first.length, self.suspect.width) = (State::Reading, 0, 0);
        Ok(())
    }
}

fn misfit(odd: &Shape, full: &Shape) -> ParseError {
    odd.misfit(full.length, full.separators, full.start)
}
