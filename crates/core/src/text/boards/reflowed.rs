//! Judge text whose line ends mean nothing, because it was collapsed or reflowed as a paragraph.
//!
//! It is read a word at a time. [`Judge`] keeps the boards, and this pairs numbers into headers.

use core::ops::Range;

use super::Output;
use super::judge::{Judge, State};
use crate::text::error::{Place, Result};
use crate::text::scan::*;
use crate::text::segments::Segment;

#[derive(Clone, Copy, Default)]
pub enum Reflowed {
    /// The next number is a cell if a board is open, and else a width.
    #[default]
    Ready,
    /// A width, whose height is still to come.
    Width(usize, Place),
    /// After "Output" or `0 0`, so many more numbers of the line may be answers.
    Answers(usize),
}

impl Reflowed {
    pub fn data(&mut self, segment: &Segment, judge: &mut Judge, output: &mut Output) -> Result {
        let text = if segment.is_hashes() {
            &[]
        } else {
            segment.text
        };
        for range in words(text) {
            if let State::Reading = judge.state {
                cells(segment, range, judge)?;
                judge.finish_if_full(output)?;
                continue;
            }
            let (word, place) = (slice(text, range.clone()), segment.place.right(range.start));
            *self = match (*self, number(word)) {
                (Self::Width(width, place), Some(height)) => {
                    judge.header([width, height], place)?;
                    Self::Ready
                }
                (Self::Width(..), None) => return Err(segment.bad_word(range)),
                (Self::Answers(left @ 1..), Some(1..100)) => Self::Answers(left - 1),
                (_, Some(width)) => Self::Width(width, place),
                // Any other word is a label, unless it is a board in another form.
                _ if segment.tally.is_picture || has(word, SLASH) && count(word, DIGIT) > 1 => {
                    return Err(judge.out_of_place(place));
                }
                // An answer for each board, and the heading's own number.
                _ if matches!(judge.state, State::Ended) || is_at(word, 0, "output") => {
                    Self::Answers(output.count + 1)
                }
                _ => Self::Ready,
            };
        }
        if let Self::Answers(_) = self {
            *self = Self::Ready;
        }
        Ok(())
    }

    /// Fails if a header or its board is unfinished when prose comes, or the end.
    pub fn interrupt(self, judge: &Judge, prose: Option<&Segment>) -> Result {
        match self {
            Self::Width(_, place) => Err(judge.out_of_place(place)),
            _ => judge.interrupt(prose),
        }
    }
}

/// Adds a word that is one cell, or a whole row.
fn cells(segment: &Segment, range: Range<usize>, Judge { draft, .. }: &mut Judge) -> Result {
    let word = slice(segment.text, range.clone());
    let digits = count(word, DIGIT);
    if number(word).is_none() || digits > 1 && (digits != draft.width || draft.x > 0) {
        return Err(segment.bad_word(range));
    }
    for index in range.filter(|&index| at(segment.text, index) != INVISIBLE) {
        draft.push(at(segment.text, index), segment.place.right(index))?;
    }
    Ok(())
}
