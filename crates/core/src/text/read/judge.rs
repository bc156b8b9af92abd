//! Judge text: a header gives each board's size, and `0 0` ends them all.

use super::draft::{Draft, Found, Row, check_side};
use crate::ParseError;
use crate::text::class::{DIGIT, GAP, SLASH, between, count, has, is_at, number, skip, word_end};
use crate::text::error::{Cause, Place, Result};
use crate::text::phrase::{Phrase, is_number};

#[derive(Default)]
pub struct Judge {
    /// 0 between boards.
    pub height: usize,
    /// `0 0` has been read.
    pub is_ended: bool,
    /// The first row was as long as the height. Its error waits until the number of such rows
    /// shows whether the header is the wrong way round.
    pub misfit: Option<ParseError>,
    swapped_rows: usize,
    /// In reflowed text: a width whose height is still to come.
    pub width: Option<usize>,
    /// In reflowed text: how many more numbers may be answers.
    answers: usize,
}

impl Judge {
    /// Takes the header that stands at the draft's place.
    pub fn header(&mut self, width: usize, height: usize, draft: &mut Draft) -> Result {
        if (width, height) == (0, 0) {
            self.is_ended = true;
        } else if self.is_ended {
            return Err(self.out_of_place(draft.place));
        } else {
            check_side(width, draft.place)?;
            check_side(height, draft.place)?;
            (draft.width, self.height) = (width, height);
        }
        Ok(())
    }

    pub fn end_row(&mut self, row: &Row, draft: &mut Draft, found: &mut Found) -> Result {
        let Row { length, .. } = *row;
        let filled = draft.rows.len() * draft.width + draft.x;
        if self.misfit.is_some() {
            // A row of two may as well be the next header.
            if length != self.height || self.swapped_rows >= draft.width + usize::from(length != 2)
            {
                return self.interrupt(draft, None);
            }
        } else if length == draft.width || length == filled && length == draft.width * self.height {
            return self.finish_if_full(draft, found);
        } else if length == filled && length == self.height {
            self.misfit = Some(row.misfit(draft.width));
        } else {
            return Err(row.misfit(draft.width));
        }
        self.swapped_rows += 1;
        Ok(())
    }

    /// Reads a phrase of text whose line ends mean nothing.
    pub fn reflowed(&mut self, phrase: &Phrase, draft: &mut Draft, found: &mut Found) -> Result {
        let text = phrase.text;
        let mut start = skip(text, 0, GAP);
        while start < text.len() {
            let end = word_end(text, start);
            let word = between(text, start, end);
            if !is_number(word) {
                self.interrupt(draft, Some(phrase.bad_character(skip(text, start, DIGIT))))?;
                // A board in another form is no label.
                if phrase.tally.is_picture || has(word, SLASH) && count(word, DIGIT) > 1 {
                    return Err(self.out_of_place(phrase.place.right(start)));
                }
                // "0 0 Sample Output 1 4 -1": an answer for each board, and the heading's number.
                let heads_answers = self.is_ended || is_at(word, 0, b"output");
                self.answers = if heads_answers { draft.count + 1 } else { 0 };
            } else if self.height > 0 {
                let digits = count(word, DIGIT);
                if digits > 1 && (digits, draft.x) != (draft.width, 0) {
                    return Err(phrase.bad_value(start, end));
                }
                (start..end).try_for_each(|index| draft.push(phrase, index))?;
                self.finish_if_full(draft, found)?;
            } else if self.answers > 0 && (1..100).contains(&number(word)) {
                self.answers -= 1;
            } else if let Some(width) = self.width.take() {
                self.header(width, number(word), draft)?;
            } else {
                (self.width, draft.place) = (Some(number(word)), phrase.place.right(start));
            }
            start = skip(text, end, GAP);
        }
        self.answers = 0;
        Ok(())
    }

    pub fn finish_if_full(&mut self, draft: &mut Draft, found: &mut Found) -> Result {
        if draft.rows.len() < self.height {
            return Ok(());
        }
        draft.finish(draft.width, std::mem::take(&mut self.height), found)
    }

    /// Fails if a board is open: with `intruder` if there is one, and else because rows are missing.
    pub fn interrupt(&mut self, draft: &Draft, intruder: Option<ParseError>) -> Result {
        if self.height == 0 {
            return self
                .width
                .map_or(Ok(()), |_| Err(self.out_of_place(draft.place)));
        }
        Err(match self.misfit.take().or(intruder) {
            _ if self.swapped_rows == draft.width => {
                draft
                    .place
                    .error_with(Cause::SwappedHeader, draft.width, self.height)
            }
            Some(error) => error,
            None => draft
                .place
                .error_with(Cause::MissingRows, draft.rows.len(), self.height),
        })
    }

    pub fn out_of_place(&self, place: Place) -> ParseError {
        place.error(if self.is_ended {
            Cause::AfterEnd
        } else {
            Cause::ExpectedHeader
        })
    }
}
