//! Boards with no header. The first row sets the width; the hard part is where a board ends.

use super::draft::{Draft, Found, Row, check_side};
use crate::ParseError;
use crate::text::class::{TWO_THREE, count};
use crate::text::error::{Cause, Place, Result};
use crate::text::phrase::Phrase;

#[derive(Default)]
pub struct Grid {
    /// A blank line followed a complete board of this height and width. The rows after it begin the
    /// next board if they have a start or goal, and otherwise they are more of this one.
    held_height: usize,
    held_width: usize,
    next_place: Place,
    /// Blank lines have stood among this board's rows, so one more does not show where it ends.
    is_spaced: bool,
    pub after_blank: bool,
    /// The board so far is a single run of digits, as a one-row board in the one-line form is.
    is_one_word: bool,
    /// The prose just before, and the width at which it was the first row with a slip in it.
    slip: Option<(ParseError, usize)>,
    /// The board is inside one pair of brackets only.
    pub is_flat: bool,
    /// How many empty fields stand before each row.
    indent: usize,
}

impl Grid {
    /// Looks at a line of data before its rows are read.
    pub fn line(
        &mut self,
        phrase: &Phrase,
        depth: usize,
        draft: &mut Draft,
        found: &mut Found,
    ) -> Result {
        let is_one_word = depth == 0 && phrase.is_numbers(1) && count(phrase.text, TWO_THREE) == 2;
        if std::mem::take(&mut self.is_one_word) && is_one_word {
            self.end(draft, found)?;
        }
        if std::mem::take(&mut self.after_blank) && depth < 2 && draft.is_complete() {
            self.is_spaced |= self.held_height > 0;
            self.rejoin(draft)?;
            if !self.is_spaced {
                (self.held_height, self.held_width) =
                    (draft.rows.len(), std::mem::take(&mut draft.width));
            }
        }
        self.is_one_word = is_one_word && draft.width == 0;
        Ok(())
    }

    pub fn start_board(&mut self, place: Place, draft: &mut Draft) {
        *(if self.held_height > 0 {
            &mut self.next_place
        } else {
            &mut draft.place
        }) = place;
    }

    /// Lets go of a held board, since a start or goal has come.
    pub fn release(&mut self, draft: &mut Draft, found: &mut Found) -> Result {
        if self.held_height > 0 {
            draft.finish(
                self.held_width,
                std::mem::take(&mut self.held_height),
                found,
            )?;
            draft.place = self.next_place;
        }
        Ok(())
    }

    pub fn end_row(&mut self, row: &Row, indent: usize, draft: &mut Draft) -> Result {
        if draft.width == 0 {
            (draft.width, self.indent) = (row.length, indent);
            draft.end_row();
            if let Some((error, _)) = self.slip.take().filter(|(_, width)| *width == row.length) {
                return Err(error);
            }
        }
        if indent != self.indent {
            let place = if indent > self.indent {
                row.place
            } else {
                draft.place
            };
            return Err(place.error(Cause::EmptyCell));
        }
        if row.length != draft.width {
            return Err(row.misfit(draft.width));
        }
        check_side(draft.rows.len() - self.held_height, row.place)
    }

    /// Ends any open board at prose, unless that may be its last row.
    pub fn prose(&mut self, phrase: &Phrase, draft: &mut Draft, found: &mut Found) -> Result {
        let width = phrase.could_be_row();
        if width > 0 && width == draft.width {
            return Err(phrase.intrusion());
        }
        self.end(draft, found)?;
        self.slip = (width > 0).then(|| (phrase.intrusion(), width));
        Ok(())
    }

    pub fn end(&mut self, draft: &mut Draft, found: &mut Found) -> Result {
        self.rejoin(draft)?;
        (self.is_spaced, self.is_one_word, self.slip) = (false, false, None);
        let (width, height) = (std::mem::take(&mut draft.width), draft.rows.len());
        match width.min(height) {
            0 => Ok(()),
            // `{2, 0, 0, 3}` may be one row or two.
            1 if self.is_flat => Err(draft.place.error(Cause::FlatArray)),
            _ => draft.finish(width, height, found),
        }
    }

    fn rejoin(&mut self, draft: &mut Draft) -> Result {
        if std::mem::take(&mut self.held_height) > 0 {
            if draft.width != 0 && draft.width != self.held_width {
                return Err(self.next_place.error_with(
                    Cause::RowLength,
                    draft.width,
                    self.held_width,
                ));
            }
            draft.width = self.held_width;
        }
        Ok(())
    }
}
