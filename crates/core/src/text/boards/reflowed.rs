//! Judge text whose line ends mean nothing, because it was collapsed or reflowed as a paragraph.
//!
//! It drives a [`Judge`] a word at a time, where other judge text does so a row at a time.

use super::*;

/// What the next number between boards is.
#[derive(Clone, Copy, Default)]
pub enum Reflowed {
    #[default]
    Width,
    /// The height to go with this width.
    Height(usize, Place),
}

impl Reflowed {
    pub fn read(&mut self, segment: &Segment, judge: &mut Judge, draft: &mut Draft) -> Result {
        // After "Output" or `0 0`, so many more numbers of the line may be answers.
        let mut answers = 0;
        for (start, word) in words(&segment.text).filter(|_| !segment.is_hashes()) {
            let (place, digits) = (segment.place.right(start), count(word, DIGIT));
            let is_in_board = matches!(judge.state, State::Reading);
            let is_cells = digits <= 1 || digits == draft.width && draft.x == 0;
            let is_ended = matches!(judge.state, State::Ended);
            let is_board = segment.is_picture || has(word, SLASH) && digits > 1;
            match (take(self), number(word)) {
                (_, Some(_)) if is_in_board && is_cells => {
                    let mut cells = (0..).zip(word).filter(|(_, cell)| **cell != INVISIBLE);
                    cells.try_for_each(|(index, &cell)| draft.push(cell, place.right(index)))?;
                    judge.finish_if_full(draft)?;
                }
                _ if is_in_board => return Err(slips::bad_word(word, place)),
                (Self::Height(..), None) => return Err(slips::bad_word(word, place)),
                (Self::Height(w, place), Some(h)) => judge.header([w, h], place, draft)?,
                (_, Some(1..100)) if answers > 0 => answers -= 1,
                (_, Some(width)) => (*self, answers) = (Self::Height(width, place), 0),
                // Any other word between boards is a label, unless it is a board in another form.
                _ if is_board => return Err(judge.misplaced(place)),
                // An answer for each board, and the heading's own number.
                _ if is_ended || is_at(word, 0, "output") => answers = draft.count + 1,
                _ => answers = 0,
            }
        }
        Ok(())
    }
}
