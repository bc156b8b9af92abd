//! Judge text whose line ends mean nothing, because it was collapsed or reflowed as a paragraph.
//!
//! It drives a [`Judge`] a word at a time, where other judge text does so a row at a time.

use super::draft::Draft;
use super::judge::{Judge, State};
use crate::text::error::Result;
use crate::text::scan::*;
use crate::text::segments::Segment;

pub fn read(segment: &Segment, judge: &mut Judge, draft: &mut Draft) -> Result {
    if segment.is_hashes() {
        return Ok(());
    }
    // After "Output" or `0 0`, so many more numbers of the line may be answers.
    let mut answers = 0;
    let mut range = 0..0;
    while next_word(segment.text, &mut range) {
        let (word, place) = (
            slice(segment.text, range.clone()),
            segment.place.right(range.start),
        );
        let (digits, number) = (count(word, DIGIT), value(word));
        let is_row = digits == judge.width && draft.x == 0;
        match (judge.state, is_number(word)) {
            (State::Reading, true) if digits <= 1 || is_row => {
                for (index, &cell) in word.iter().enumerate() {
                    if cell != INVISIBLE {
                        judge.push(cell, place.right(index), draft)?;
                    }
                }
                judge.finish_if_full(draft)?;
            }
            (State::HalfHeader, true) => judge.header([judge.width, number], judge.place)?,
            (State::Between, true) if answers > 0 && (1..100).contains(&number) => answers -= 1,
            (State::Between, true) => {
                (judge.state, judge.width, judge.place) = (State::HalfHeader, number, place);
                answers = 0;
            }
            // Any other word between boards is a label, unless it is a board in another form.
            (State::Between, _) if segment.tally.is_picture || has(word, SLASH) && digits > 1 => {
                return Err(judge.out_of_place(place));
            }
            // An answer for each board, and the heading's own number.
            (State::Between, _) if judge.is_ended || is_at(word, 0, "output") => {
                answers = draft.count + 1
            }
            (State::Between, _) => answers = 0,
            _ => return Err(segment.bad_word(range)),
        }
    }
    Ok(())
}
