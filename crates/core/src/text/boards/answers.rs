//! Skips the answers that follow the boards when a problem's whole sample is pasted.

use core::mem::take;

use crate::text::scan::OPEN;
use crate::text::segments::{Kind, Segment};

#[derive(Clone, Copy, PartialEq)]
pub enum Position {
    InBoard,
    BetweenGrids,
    BeforeHeader,
    AfterEnd,
}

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
    /// The last header is two answers instead, if no row follows it.
    is_pair: bool,
}

impl Answers {
    pub fn may_come(&self) -> bool {
        self.heading != Heading::None || self.is_pair
    }

    /// Whether a header that no row has followed was answers to the `boards` so far.
    pub fn take_pair(&mut self, boards: usize) -> bool {
        if self.is_pair {
            self.answered = boards;
        }
        take(&mut self.is_pair)
    }

    pub fn prose(&mut self, segment: &Segment) {
        match segment.kind {
            Kind::OutputHeading => self.heading = Heading::Output,
            Kind::Prose if self.heading == Heading::None => self.heading = Heading::Prose,
            _ => {}
        }
    }

    /// Takes a line of data if it is answers to the `boards` so far.
    pub fn take(&mut self, segment: &Segment, position: Position, boards: usize) -> bool {
        let (tally, count) = (&segment.tally, segment.tally.words);
        let unanswered = boards.saturating_sub(self.answered);
        let is_expected = self.heading == Heading::Output && unanswered > 0;
        let is_expected = is_expected && (count == unanswered || count == 1);
        self.is_pair = false;
        let is_answers = match (position, count) {
            _ if tally.answers < count || segment.kind != Kind::Data || segment.has(OPEN) => false,
            (Position::InBoard, _) | (_, 0) => false,
            (Position::BetweenGrids, _) => is_expected,
            // No board with a header begins with a lone number.
            (Position::BeforeHeader, 1) => boards > 0 && self.heading != Heading::None,
            (Position::AfterEnd, 1) => boards > 0,
            (Position::BeforeHeader, _) if segment.is_header() => {
                self.is_pair = is_expected;
                false
            }
            (Position::BeforeHeader, _) => is_expected,
            (Position::AfterEnd, _) => is_expected || count == unanswered && count > 2,
        };
        match is_answers {
            true => self.answered = boards.min(self.answered + count),
            false => self.heading = Heading::None,
        }
        is_answers
    }
}
