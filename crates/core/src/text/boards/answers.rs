//! Skips the answers that follow the boards when a problem's whole sample is pasted.

use super::Position;
use crate::text::error::Place;
use crate::text::scan::{HASH, OPEN, count};
use crate::text::segments::{Kind, Segment};

/// What has stood since the last data.
#[derive(Clone, Copy, Default, PartialEq)]
enum Heading {
    #[default]
    None,
    Prose,
    /// Prose like "Sample Output".
    Output,
}

#[derive(Default)]
pub struct Answers {
    heading: Heading,
    /// How many boards have had an answer skipped.
    answered: usize,
    /// Two numbers that are a header if data follows them, and else two answers.
    pair: Option<([usize; 2], Place)>,
}

impl Answers {
    pub fn may_come(&self) -> bool {
        self.heading != Heading::None || self.pair.is_some()
    }

    /// The two numbers before this segment, if it is a row and so shows them to be a header.
    pub fn header_before(&mut self, segment: &Segment) -> Option<([usize; 2], Place)> {
        let is_comment = |width| segment.is_hashes() && count(segment.text, HASH) != width;
        self.pair
            .take_if(|([width, _], _)| segment.is_data() && !is_comment(*width))
    }

    pub fn prose(&mut self, segment: &Segment, boards: usize) {
        if self.pair.take().is_some() {
            self.answered = boards;
        }
        match segment.kind {
            Kind::OutputHeading => self.heading = Heading::Output,
            Kind::Prose if self.heading == Heading::None => self.heading = Heading::Prose,
            _ => {}
        }
    }

    /// Takes a line of data if it is answers to the `boards` so far, or may be.
    pub fn take(&mut self, segment: &Segment, position: Position, boards: usize) -> bool {
        let (tally, count) = (&segment.tally, segment.tally.words);
        let unanswered = boards.saturating_sub(self.answered);
        let is_expected = self.heading == Heading::Output && unanswered > 0;
        let is_expected = is_expected && (count == unanswered || count == 1);
        let is_answers = match (position, count) {
            _ if tally.answers < count || segment.kind != Kind::Data || segment.has(OPEN) => false,
            (Position::InBoard, _) | (_, 0) => false,
            (Position::BetweenGrids, _) => is_expected,
            // No board with a header begins with a lone number.
            (Position::BeforeHeader, 1) => boards > 0 && self.heading != Heading::None,
            (Position::AfterEnd, 1) => boards > 0,
            (Position::BeforeHeader, _) if segment.is_header() => {
                self.pair = is_expected.then(|| (tally.first_numbers, segment.first_word()));
                false
            }
            (Position::BeforeHeader, _) => is_expected,
            (Position::AfterEnd, _) => is_expected || count == unanswered && count > 2,
        };
        match is_answers {
            true => self.answered = boards.min(self.answered + count),
            false => self.heading = Heading::None,
        }
        is_answers || self.pair.is_some()
    }
}
