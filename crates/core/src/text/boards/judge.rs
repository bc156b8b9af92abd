//! Judge text with a row to a line: a header gives each board's size, and `0 0` ends them all.

use super::draft::{Draft, check_side};
use super::rows::{Row, Rows};
use super::{Output, clean};
use crate::text::error::{Cause, ParseError, Place, Result};
use crate::text::scan::{HASH, count};
use crate::text::segments::Segment;

#[derive(Default)]
pub enum State {
    #[default]
    Between,
    Reading,
    /// The first row was as long as the height, which is this fault. But if the number of such
    /// rows comes to the width, it is the header that is the wrong way round.
    Swapped(usize, ParseError),
    /// `0 0` has been read.
    Ended,
}

#[derive(Default)]
pub struct Judge {
    pub state: State,
    pub draft: Draft,
    height: usize,
}

impl Judge {
    pub fn data(&mut self, segment: &Segment, rows: &mut Rows, output: &mut Output) -> Result {
        let (draft, is_hashes) = (&mut self.draft, segment.is_hashes());
        if let State::Between | State::Ended = self.state {
            rows.depth = 0;
            if segment.is_header() {
                return self.header(segment.tally.first_numbers, segment.first_word());
            } else if is_hashes || !segment.is_data() {
                return Ok(());
            }
        } else if draft.rows.is_empty() && segment.is_data() && !rows.is_within_row() {
            // A header does not say whether digits or a picture follow: the first row does.
            let is_comment = is_hashes && count(segment.text, HASH) != draft.width;
            draft.is_picture = segment.tally.is_picture && !is_comment;
        }
        if is_hashes && !draft.is_picture {
            return Ok(());
        }
        rows.read(segment, &mut |row| {
            row.map_or(Ok(()), |row| self.row(row, output))
        })
    }

    pub fn header(&mut self, [width, height]: [usize; 2], place: Place) -> Result {
        self.state = match self.state {
            _ if (width, height) == (0, 0) => State::Ended,
            State::Ended => return Err(self.out_of_place(place)),
            _ => {
                check_side(height, place)?;
                self.draft.start(place, width, false)?;
                State::Reading
            }
        };
        self.height = height;
        Ok(())
    }

    fn row(&mut self, row: &Row, output: &mut Output) -> Result {
        let (length, width, height) = (row.shape.length, self.draft.width, self.height);
        let is_first = self.draft.rows.is_empty();
        match &mut self.state {
            State::Between | State::Ended => return Err(self.out_of_place(row.shape.start)),
            State::Reading if length == width || is_first && length == width * height => {
                row.write_to(&mut self.draft)?;
                self.finish_if_full(output)?;
            }
            State::Reading => {
                let shape = row.misfit_shape(&self.draft)?;
                let fault = shape.misfit(width, width - 1, self.draft.place);
                if !is_first || length != height {
                    return Err(fault);
                }
                self.state = State::Swapped(1, fault);
            }
            // After enough rows, one more of two cells may as well be the next header.
            State::Swapped(rows, _) if length == 2 && *rows == width => self.interrupt(None)?,
            State::Swapped(rows, _) if length == height && *rows <= width => *rows += 1,
            State::Swapped(..) => self.interrupt(None)?,
        }
        Ok(())
    }

    pub fn finish_if_full(&mut self, output: &mut Output) -> Result {
        if self.draft.rows.len() == self.height {
            self.state = State::Between;
            self.draft.finish(output)?;
        }
        Ok(())
    }

    /// Fails if a board is open when prose comes, or the end.
    pub fn interrupt(&self, prose: Option<&Segment>) -> Result {
        let (place, width, height) = (self.draft.place, self.draft.width, self.height);
        let rows = self.draft.rows.len();
        Err(match (&self.state, prose) {
            (State::Between | State::Ended, _) => return Ok(()),
            (State::Reading, Some(prose)) => prose.intrusion(),
            (State::Reading, None) => place.error(Cause::MissingRows { rows, height }),
            (State::Swapped(rows, fault), _) if *rows != width => fault.clone(),
            (State::Swapped(..), _) => place.error(Cause::SwappedHeader { width, height }),
        })
    }

    pub fn out_of_place(&self, place: Place) -> ParseError {
        place.error(match self.state {
            State::Ended => Cause::AfterEnd,
            _ => Cause::ExpectedHeader,
        })
    }

    /// Reads whole lines straight from the bytes, for as long as they are [`clean`].
    pub fn skim(&mut self, text: &mut &[u8], place: &mut Place, output: &mut Output) -> Result {
        loop {
            let line = place.line;
            if let State::Between = self.state
                && let Some(size) = clean::header(text)
            {
                self.header(size, *place)?;
                *place = place.next_line();
            }
            if matches!(self.state, State::Reading) && !self.draft.is_picture {
                clean::rows(text, place, &mut self.draft, self.height)?;
                self.finish_if_full(output)?;
            }
            if place.line == line {
                return Ok(());
            }
        }
    }
}
