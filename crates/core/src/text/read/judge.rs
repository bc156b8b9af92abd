//! Judge text: a header gives each board's size, and `0 0` ends them all.

use super::draft::{Draft, Found, Row, bad_value, check_side};
use crate::ParseError;
use crate::text::error::{Cause, Place, Result};
use crate::text::token::{Kind, Token, number, pair, words};

#[derive(Default)]
pub struct Judge {
    /// The board whose header has been read.
    pub draft: Option<Draft>,
    pub height: usize,
    /// `0 0` has been read.
    pub is_ended: bool,
    /// The first row was as long as the height. Its error waits until the number of such rows
    /// shows whether the header is the wrong way round.
    pub misfit: Option<(ParseError, usize)>,
    /// In reflowed text: a width whose height is still to come.
    pub width: Option<(usize, Place)>,
    /// In reflowed text: how many more numbers may be answers.
    answers: usize,
}

impl Judge {
    pub fn is_between_boards(&self) -> bool {
        self.draft.is_none() && self.width.is_none()
    }

    pub fn header(&mut self, width: usize, height: usize, place: Place) -> Result {
        if (width, height) == (0, 0) {
            self.is_ended = true;
        } else if self.is_ended {
            return Err(place.error(Cause::AfterEnd));
        } else {
            check_side(height, place)?;
            let mut draft = Draft::new(place, width)?;
            draft.rows = Vec::with_capacity(height);
            (self.draft, self.height) = (Some(draft), height);
        }
        Ok(())
    }

    /// Reads a header or a row of text that has one to a line.
    pub fn row(&mut self, row: &Row, is_picture: bool, found: &mut Found) -> Result {
        let Some(draft) = &mut self.draft else {
            return match pair(row.tokens) {
                Some((width, height)) if row.depth < 2 => self.header(width, height, row.place),
                _ => Err(self.out_of_place(row.place)),
            };
        };
        let length = row.length(is_picture);
        if let Some((_, rows)) = &mut self.misfit {
            // A row of two may as well be the next header.
            let is_another =
                length == Ok(self.height) && *rows < draft.width + usize::from(self.height != 2);
            *rows += usize::from(is_another);
            return if is_another {
                Ok(())
            } else {
                self.interrupt(None)
            };
        }
        let length = length?;
        let is_first = draft.rows.is_empty();
        if length == draft.width || is_first && length == draft.width * self.height {
            draft.extend(row.tokens)?;
            return self.finish_if_full(found);
        }
        let error = row.misfit(length, draft.width);
        if !is_first || length != self.height {
            return Err(error);
        }
        self.misfit = Some((error, 1));
        Ok(())
    }

    /// Reads a line of text whose line ends mean nothing.
    pub fn reflowed(&mut self, tokens: &[Token], found: &mut Found) -> Result {
        for word in words(tokens) {
            let Token { kind, place } = word[0];
            match (number(word), &mut self.draft) {
                (Some(_), Some(draft)) => {
                    if word.len() > 1 && (word.len(), draft.x) != (draft.width, 0) {
                        return Err(bad_value(word));
                    }
                    draft.extend(word)?;
                    self.finish_if_full(found)?;
                }
                (Some(1..100), None) if self.answers > 0 => self.answers -= 1,
                (Some(value), None) => match self.width.take() {
                    Some((width, place)) => self.header(width, value, place)?,
                    None if self.is_ended && value > 0 => return Err(self.out_of_place(place)),
                    None => self.width = Some((value, place)),
                },
                (None, _) => match kind {
                    Kind::Stray(character) => {
                        self.interrupt(Some(place.bad_character(character)))?;
                        // "0 0 Sample Output 1 4 -1": an answer for each board, and the heading's number.
                        self.answers = if self.is_ended { found.count + 1 } else { 0 };
                    }
                    Kind::LineEnd => self.answers = 0,
                    Kind::Separator(_) | Kind::Open | Kind::Close => {}
                    _ => return Err(self.out_of_place(place)),
                },
            }
        }
        Ok(())
    }

    pub fn finish_if_full(&mut self, found: &mut Found) -> Result {
        self.draft
            .take_if(|draft| draft.rows.len() == self.height)
            .map_or(Ok(()), |draft| draft.finish(found))
    }

    /// Fails if a board is open: with `intruder` if there is one, and else because rows are missing.
    pub fn interrupt(&mut self, intruder: Option<ParseError>) -> Result {
        Err(match (&self.draft, self.misfit.take(), intruder) {
            (Some(draft), Some((_, rows)), _) if rows == draft.width => {
                draft
                    .place
                    .error_with(Cause::SwappedHeader, draft.width, self.height)
            }
            (_, Some((error, _)), _) | (Some(_), _, Some(error)) => error,
            (Some(draft), ..) => {
                draft
                    .place
                    .error_with(Cause::MissingRows, draft.rows.len(), self.height)
            }
            (None, ..) => {
                return self
                    .width
                    .map_or(Ok(()), |(_, place)| Err(self.out_of_place(place)));
            }
        })
    }

    fn out_of_place(&self, place: Place) -> ParseError {
        place.error(if self.is_ended {
            Cause::AfterEnd
        } else {
            Cause::ExpectedHeader
        })
    }
}
