//! Judge text with a row to a line: a header gives each board's size, and `0 0` ends them all.

use super::{Cause::*, *};

#[derive(Default)]
pub enum State {
    #[default]
    Between,
    Reading,
    /// So many rows have been as long as the height. If their number comes to the width, it is
    /// the header that is the wrong way round. If not, the fault is the first row's.
    Swapped(usize, ParseError),
    /// `0 0` has been read.
    Ended,
}

#[derive(Default)]
pub struct Judge {
    pub state: State,
    pub height: usize,
    pub rows: Rows,
}

impl Judge {
    pub fn position(&self) -> Position {
        match self.state {
            State::Between if !self.rows.is_within_row() => Position::BeforeHeader,
            State::Ended => Position::AfterEnd,
            _ => Position::InBoard,
        }
    }

    pub fn read(&mut self, segment: &Segment, draft: &mut Draft) -> Result {
        if self.position() != Position::InBoard {
            let place = segment.place.right(skip(&segment.text, 0, GAP));
            return match segment {
                _ if segment.is_header() => self.header(segment.size, place, draft),
                _ if segment.is_hashes() || !segment.is_data() => Ok(()),
                _ => Err(self.misplaced(place)),
            };
        }
        // A header does not say whether digits or a picture follow: the first row does.
        if draft.rows.is_empty() && segment.is_data() && !self.rows.is_within_row() {
            let is_comment = segment.is_hashes() && count(&segment.text, HASH) != draft.width;
            draft.is_picture = segment.is_picture && !is_comment;
        }
        if segment.is_hashes() && !draft.is_picture {
            return Ok(());
        }
        (self.rows.split(segment).iter_mut().flatten()).try_for_each(|row| self.row(row, draft))
    }

    pub fn header(&mut self, size: [usize; 2], place: Place, draft: &mut Draft) -> Result {
        if size == [0, 0] {
            self.state = State::Ended;
            return Ok(());
        } else if let State::Ended = self.state {
            return Err(self.misplaced(place));
        }
        (draft.place, draft.width, draft.is_picture) = (place, size[0], false);
        (self.state, self.height, self.rows.depth) = (State::Reading, size[1], 0);
        check_size(size, place)
    }

    fn row(&mut self, row: &mut Row, draft: &mut Draft) -> Result {
        let (length, width, height) = (row.cells.len(), draft.width, self.height);
        let is_first = draft.rows.is_empty();
        // Under a swapped header, one row too many of two cells may as well be the next header.
        let most_rows = if length == 2 { width } else { width + 1 };
        match &mut self.state {
            State::Between | State::Ended => return Err(self.misplaced(row.start)),
            State::Swapped(rows, _) if length == height && *rows < most_rows => *rows += 1,
            State::Swapped(..) => return self.stop(None, draft),
            State::Reading => {
                row.add_to(draft)?;
                // Had the first line been a row under `w h`, this one would have two cells as well.
                draft.mistyped_header.take_if(|_| length != 2);
                if length == width || is_first && length == width * height {
                    return self.finish_if_full(draft);
                }
                let misfit = row.misfit(width, width - 1, draft.place);
                if !is_first || length != height {
                    return Err(misfit);
                }
                self.state = State::Swapped(1, misfit);
            }
        }
        Ok(())
    }

    pub fn finish_if_full(&mut self, draft: &mut Draft) -> Result {
        if draft.rows.len() < self.height {
            return Ok(());
        }
        self.state = State::Between;
        draft.finish()
    }

    /// Fails if a board is unfinished.
    pub fn stop(&mut self, prose: Option<&Segment>, draft: &Draft) -> Result {
        let (width, height, rows) = (draft.width, self.height, draft.rows.len());
        if self.position() != Position::InBoard {
            return Ok(());
        }
        Err(match (take(&mut self.state), prose) {
            (State::Swapped(rows, misfit), _) if rows != width => misfit,
            (State::Swapped(..), _) => draft.place.error(SwappedHeader(width, height)),
            (_, Some(prose)) => slips::intrusion(prose),
            _ if self.rows.depth > 0 => self.rows.array.error(UnclosedArray),
            _ => draft.place.error(MissingRows(rows, height)),
        })
    }

    pub fn misplaced(&self, place: Place) -> ParseError {
        let is_ended = matches!(self.state, State::Ended);
        place.error(if is_ended { AfterEnd } else { ExpectedHeader })
    }
}
