//! Judge text with a row to a line: a header gives each board's size, and `0 0` ends them all.

use super::clean;
use super::draft::{Draft, check_side};
use super::rows::{Builder, Rows};
use super::shape::Shape;
use crate::text::error::{Cause, ParseError, Place, Result};
use crate::text::scan::{HASH, count};
use crate::text::segments::Segment;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum State {
    #[default]
    Between,
    /// In reflowed text, a width has come and its height has not.
    HalfHeader,
    Reading,
    /// The first row was as long as the height. If the number of such rows comes to the width,
    /// it is the header that is the wrong way round.
    Swapped,
}

#[derive(Default)]
pub struct Judge {
    pub state: State,
    /// `0 0` has been read.
    pub is_ended: bool,
    /// The last header.
    pub place: Place,
    pub width: usize,
    height: usize,
    /// How many rows have been as long as the height, and the fault of the first.
    swapped_rows: usize,
    misfit: Option<ParseError>,
}

impl Judge {
    pub fn data(&mut self, segment: &Segment, rows: &mut Rows) -> Result {
        let is_hashes = segment.is_hashes();
        if self.state == State::Between {
            rows.depth = 0;
            if segment.is_header() {
                return self.header(segment.tally.first_numbers, segment.first_word());
            } else if is_hashes || !segment.is_data() {
                return Ok(());
            }
        } else if rows.draft.rows.is_empty() && segment.is_data() && !rows.is_within_row() {
            // A header does not say whether digits or a picture follow: the first row does.
            let is_comment = is_hashes && count(segment.text, HASH) != self.width;
            rows.draft.is_picture = segment.tally.is_picture && !is_comment;
        }
        if is_hashes && !rows.draft.is_picture {
            return Ok(());
        }
        rows.read(segment, self)
    }

    pub fn header(&mut self, [width, height]: [usize; 2], place: Place) -> Result {
        if (width, height) == (0, 0) {
            (self.state, self.is_ended) = (State::Between, true);
            return Ok(());
        } else if self.is_ended {
            return Err(self.out_of_place(place));
        }
        (self.place, self.width, self.height) = (place, width, height);
        self.state = State::Reading;
        check_side(width, place)?;
        check_side(height, place)
    }

    /// Adds a cell, and ends the row if that fills it.
    pub fn push(&self, character: char, place: Place, draft: &mut Draft) -> Result {
        draft.push(character, place)?;
        if draft.x == self.width {
            draft.end_row();
        }
        Ok(())
    }

    pub fn finish_if_full(&mut self, draft: &mut Draft) -> Result {
        if draft.rows.len() < self.height {
            return Ok(());
        }
        (self.state, draft.is_picture) = (State::Between, false);
        draft.finish(self.width, self.height, self.place)
    }

    /// Fails if a board or its header is unfinished.
    pub fn check_closed(&mut self, draft: &Draft) -> Result {
        let (place, width, height) = (self.place, self.width, self.height);
        let rows = draft.rows.len();
        Err(match (self.state, self.misfit.take()) {
            (State::Between, _) => return Ok(()),
            (State::HalfHeader, _) => self.out_of_place(place),
            (_, None) => place.error(Cause::MissingRows { rows, height }),
            (_, Some(misfit)) if self.swapped_rows != width => misfit,
            _ => place.error(Cause::SwappedHeader { width, height }),
        })
    }

    pub fn out_of_place(&self, place: Place) -> ParseError {
        place.error(match self.is_ended {
            true => Cause::AfterEnd,
            false => Cause::ExpectedHeader,
        })
    }

    /// Reads whole lines straight from the bytes, for as long as they are [`clean`].
    pub fn skim(&mut self, text: &mut &[u8], place: &mut Place, draft: &mut Draft) -> Result {
        loop {
            let line = place.line;
            if self.state == State::Between
                && let Some(size) = clean::header(text)
            {
                self.header(size, *place)?;
                *place = place.next_line();
            }
            if self.state == State::Reading && !draft.is_picture {
                clean::rows(text, place, draft, [self.width, self.height])?;
                self.finish_if_full(draft)?;
            }
            if place.line == line {
                return Ok(());
            }
        }
    }
}

impl Builder for Judge {
    fn has_header(&self) -> bool {
        true
    }

    fn width(&self) -> usize {
        self.width
    }

    fn cell(&mut self, character: char, place: Place, draft: &mut Draft) -> Result {
        match self.state {
            State::Reading => self.push(character, place, draft),
            State::Swapped => Ok(()),
            _ => Err(self.out_of_place(place)),
        }
    }

    fn row(&mut self, row: &Shape, draft: &mut Draft) -> Result {
        let (length, width, height) = (row.length, self.width, self.height);
        let is_first = draft.rows.len() * width + draft.x == length;
        if self.state == State::Swapped {
            // After enough rows, one more of two cells may as well be the next header.
            if length != height || self.swapped_rows >= width + usize::from(length != 2) {
                return self.check_closed(draft);
            }
        } else if length == width || is_first && length == width * height {
            return self.finish_if_full(draft);
        } else {
            let misfit = row.misfit(width, width - 1, self.place);
            if !is_first || length != height {
                return Err(misfit);
            }
            (self.state, self.misfit) = (State::Swapped, Some(misfit));
        }
        self.swapped_rows += 1;
        Ok(())
    }
}
