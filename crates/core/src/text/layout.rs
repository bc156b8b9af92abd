//! Decides whether a text's boards have headers.
//!
//! Judge text checks itself, so what surrounds it is skipped. Nothing checks a board with no
//! header, so anything near it that could be part of it is refused.

use std::mem;

use super::bare::{Bare, may_be_one_line_board};
use super::cells::{has_word, is_blank};
use super::clean::Line;
use super::error::Result;
use super::judge::{Judge, Strays, starts_judge_text};
use super::reader::Found;

/// How many bytes of lines may go by before a text is taken to have no header.
const MOST_HELD: usize = 1024 * 1024;

pub enum Layout {
    Unknown(Held),
    Judge(Judge),
    Bare(Bare),
}

impl Default for Layout {
    fn default() -> Self {
        Self::Unknown(Held::default())
    }
}

/// The first lines, for as long as judge text would skip them.
#[derive(Default)]
pub struct Held {
    lines: Vec<Line>,
    bytes: usize,
    /// Some are neither words nor blank, and so may be rows.
    has_rows: bool,
    strays: Strays,
}

impl Layout {
    pub fn read(&mut self, line: Line, boards: &mut Vec<Found>) -> Result {
        match self {
            Self::Judge(judge) => judge.read(&line, boards),
            Self::Bare(bare) => bare.read(&line, boards),
            Self::Unknown(held) => match held.add(line) {
                Some(layout) => self.change_to(layout, boards),
                None => Ok(()),
            },
        }
    }

    pub fn finish(&mut self, boards: &mut Vec<Found>) -> Result {
        match self {
            Self::Judge(judge) => judge.finish(),
            Self::Bare(bare) => bare.finish(boards),
            Self::Unknown(_) => {
                self.change_to(Self::Bare(Bare::default()), boards)?;
                self.finish(boards)
            }
        }
    }

    /// Whether a line that is held back may yet be a board, which later links must wait for.
    pub fn may_hold_a_board(&self) -> bool {
        matches!(self, Self::Unknown(held) if held.has_rows)
    }

    fn change_to(&mut self, layout: Self, boards: &mut Vec<Found>) -> Result {
        if let Self::Unknown(held) = mem::replace(self, layout) {
            for line in held.lines {
                self.read(line, boards)?;
            }
        }
        Ok(())
    }
}

impl Held {
    /// Keeps a line, and gives the layout if that is now known.
    fn add(&mut self, line: Line) -> Option<Layout> {
        let text = line.text();
        self.bytes += text.len() + size_of::<Line>();
        self.has_rows |= !has_word(text) && !is_blank(text);
        // Someone who types a board with a slip is told at once.
        let is_typed_board = self.lines.is_empty() && may_be_one_line_board(text);
        let layout = if starts_judge_text(text) {
            Some(Layout::Judge(Judge::default()))
        } else if is_typed_board || self.strays.is_stray(&line) || self.bytes > MOST_HELD {
            Some(Layout::Bare(Bare::default()))
        } else {
            None
        };
        self.lines.push(line);
        layout
    }
}
