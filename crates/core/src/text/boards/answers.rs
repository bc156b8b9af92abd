//! Skips the answers that follow the boards when a problem's whole sample is pasted.

use super::*;

#[derive(Clone, Copy, PartialEq)]
pub enum Position {
    InBoard,
    BetweenGrids,
    BeforeHeader,
    AfterEnd,
}

#[derive(Default)]
pub struct Answers {
    /// Whether prose has stood since the last data, and prose like "Sample Output".
    pub after_prose: bool,
    under_output: bool,
    /// How many boards have had an answer skipped.
    answered: usize,
    /// The last header is two answers instead, if no row follows it.
    pub is_pair: bool,
}

impl Answers {
    /// The data stops. Returns whether its last line, which was taken for a header, was answers.
    pub fn stop(&mut self, prose: Option<&Segment>, boards: usize) -> bool {
        self.after_prose = true;
        self.under_output |= prose.is_some_and(|prose| prose.kind == Kind::OutputHeading);
        self.answered = if self.is_pair { boards } else { self.answered };
        take(&mut self.is_pair)
    }

    /// Takes a line of data if it is answers to the `boards` so far.
    pub fn take(&mut self, segment: &Segment, position: Position, boards: usize) -> bool {
        if !segment.is_data() || segment.is_hashes() {
            return false;
        }
        let (count, unanswered) = (segment.words, boards.saturating_sub(self.answered));
        let is_plain = segment.kind == Kind::Data && !has(&segment.text, OPEN);
        let could_be = is_plain && segment.answers == count;
        let fits = count == unanswered || count == 1 && unanswered > 0;
        let is_expected = could_be && self.under_output && fits;
        self.is_pair = is_expected && position == Position::BeforeHeader && segment.is_header();
        let is_answers = match (position, count) {
            (Position::InBoard, _) => false,
            // No board with a header begins with a lone number.
            (Position::BeforeHeader, 1) => could_be && boards > 0 && self.after_prose,
            (Position::AfterEnd, 1) => could_be && boards > 0,
            (Position::AfterEnd, 3..) => could_be && fits,
            _ => is_expected && !self.is_pair,
        };
        self.answered = boards.min(self.answered + if is_answers { count } else { 0 });
        self.after_prose &= is_answers;
        self.under_output &= is_answers;
        is_answers
    }
}
