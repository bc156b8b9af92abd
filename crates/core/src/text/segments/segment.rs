//! A line, or a part of one, that is all data or all prose.

use crate::text::*;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Kind {
    /// Headers, rows or answers, or nothing at all.
    #[default]
    Data,
    /// Each word is a board in the one-line form.
    Boards,
    /// A word like the `203` of `Easy: 203`. It is a board unless the text's boards have headers.
    LikelyBoard,
    Prose,
    /// Prose like "Sample Output".
    OutputHeading,
}

#[derive(Clone, Default)]
pub struct Segment {
    pub text: Vec<char>,
    pub place: Place,
    pub kind: Kind,
    /// A `#` was taken off its start.
    pub has_hash: bool,
    /// It goes on in the next piece of a long line.
    pub is_cut: bool,
    pub is_picture: bool,
    pub words: usize,
    /// How many words are numbers, and the first two, which in a header are the size.
    pub numbers: usize,
    pub size: [usize; 2],
    /// How many words are one cell, and how many no form has.
    pub cells: usize,
    pub strays: usize,
    /// How many of the last words could be answers: -1, or 1 to 99.
    pub answers: usize,
}

impl Segment {
    pub fn new(text: &[char], place: Place) -> Self {
        let mut segment = Self::default();
        (segment.text, segment.place) = (text.into(), place);
        segment.is_picture = has_only(text, GAP | SLASH | TILE) && has(text, TILE);
        for (_, word) in words(text) {
            let is_cell = word.len() == 1 && has(word, CELL_DIGIT | DOT | HASH);
            let is_short = matches!(word, ['1'..='9'] | ['1'..='9', _]);
            let is_answer = matches!(word, ['-', '1']) || is_short && number(word).is_some();
            if let Some(value) = number(word) {
                if segment.numbers < 2 {
                    segment.size[segment.numbers] = value;
                }
                segment.numbers += 1;
            } else if !(segment.is_picture || is_cell || is_answer) {
                let (cells, others) = cells_and_others(word);
                let has_label = has(word, LETTER) && has(word, PUNCTUATION);
                segment.strays += (has_label || !has(word, SLASH) || cells <= 2 * others) as usize;
            }
            segment.words += 1;
            segment.cells += usize::from(is_cell);
            segment.answers = if is_answer { segment.answers + 1 } else { 0 };
        }
        segment
    }

    pub fn is_prose(&self) -> bool {
        matches!(self.kind, Kind::Prose | Kind::OutputHeading)
    }

    pub fn is_data(&self) -> bool {
        self.words > 0 && !self.is_prose()
    }

    pub fn is_blank(&self) -> bool {
        self.words == 0 && !has(&self.text, OPEN | CLOSE)
    }

    pub fn is_header(&self) -> bool {
        let is_pair = (self.words, self.numbers) == (2, 2);
        self.kind == Kind::Data && is_pair && !has(&self.text, OPEN | CLOSE)
    }

    /// A line of `#` is a wall in a picture, and among digits an empty comment.
    pub fn is_hashes(&self) -> bool {
        self.is_picture && has_only(&self.text, HASH | SPACE)
    }

    /// Whether it is like the headings `# 1` and `[1]`.
    pub fn is_numbering(&self) -> bool {
        let is_bracketed = || has(&self.text, OPEN) && count(&self.text, GAP & !SPACE) == 2;
        let is_small_number = (self.words, self.numbers, self.answers) == (1, 1, 1);
        self.kind == Kind::Data && is_small_number && (self.has_hash || is_bracketed())
    }
}
