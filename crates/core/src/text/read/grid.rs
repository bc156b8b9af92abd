//! Boards with no header. The first row sets the width; the hard part is where a board ends.

use super::draft::{Draft, Found, Row, check_side};
use crate::text::error::{Cause, Result};
use crate::text::token::{Kind, Token};

#[derive(Default)]
pub struct Grid {
    draft: Option<Draft>,
    /// A complete board, before a blank line. `draft` is more of it unless it has a start or goal.
    held: Option<Draft>,
    /// Blank lines have stood among this board's rows, so one more does not show where it ends.
    is_spaced: bool,
    after_blank: bool,
    /// The prose just before, in case it was the first row with a slip in it.
    heading: Option<Token>,
    /// How many brackets, and how many empty fields, stood before this board's first cell.
    depth: usize,
    indent: usize,
    /// The board so far is a single run of digits, as a one-row board in the one-line form is.
    is_one_word: bool,
}

impl Grid {
    pub fn is_between_boards(&self) -> bool {
        self.draft.is_none()
    }

    pub fn blank(&mut self) {
        self.after_blank = true;
    }

    pub fn row(&mut self, row: &Row, is_picture: bool, found: &mut Found) -> Result {
        let length = row.length(is_picture)?;
        let indent = indent(row)?;
        let is_one_word = row.depth == 0
            && row
                .tokens
                .iter()
                .filter(|token| matches!(token.kind, Kind::More(_)))
                .count()
                + 1
                == length;
        let has = |value: u8| row.tokens.iter().any(|token| token.cell() == Some(value));
        let is_complete = self.draft.as_ref().is_some_and(Draft::is_complete);
        if self.is_one_word && is_complete && is_one_word && has(2) && has(3) {
            self.end(found)?;
        } else if std::mem::take(&mut self.after_blank) && row.depth < 2 {
            self.is_spaced |= self.rejoin()?;
            if is_complete && !self.is_spaced {
                self.held = self.draft.take();
            }
        }
        if (has(2) || has(3))
            && let Some(board) = self.held.take()
        {
            board.finish(found)?;
        }

        self.is_one_word = is_one_word && self.draft.is_none();
        let draft = match &mut self.draft {
            Some(draft) => draft,
            empty => {
                if let Some(heading) = self.heading.take().filter(|_| row.depth == 0) {
                    check_not_row(heading, length)?;
                }
                (self.depth, self.indent) = (row.depth, indent);
                empty.insert(Draft::new(row.place, length)?)
            }
        };
        if length != draft.width {
            return Err(row.misfit(length, draft.width));
        }
        if indent != self.indent {
            return Err(row.place.error(Cause::EmptyCell));
        }
        draft.extend(row.tokens)
    }

    /// Ends any open board at prose.
    pub fn prose(&mut self, prose: Token, found: &mut Found) -> Result {
        if let Some(draft) = &self.draft {
            check_not_row(prose, draft.width)?;
        }
        self.end(found)?;
        self.heading = Some(prose);
        Ok(())
    }

    /// Ends any open board at either side of one in the one-line form, which cannot be a flat array.
    pub fn edge(&mut self, found: &mut Found) -> Result {
        self.depth = 0;
        self.end(found)
    }

    pub fn end(&mut self, found: &mut Found) -> Result {
        self.rejoin()?;
        (self.is_spaced, self.after_blank, self.heading) = (false, false, None);
        match self.draft.take() {
            // `{2, 0, 0, 3}` may be one row or two.
            Some(draft) if self.depth == 1 && draft.width.min(draft.rows.len()) == 1 => {
                Err(draft.place.error(Cause::FlatArray))
            }
            Some(draft) => draft.finish(found),
            None => Ok(()),
        }
    }

    /// Gives rows that have no start or goal to the board before them. Returns whether there was one.
    fn rejoin(&mut self) -> Result<bool> {
        let (Some(mut board), Some(rest)) = (self.held.take(), &mut self.draft) else {
            return Ok(false);
        };
        if rest.width != board.width {
            return Err(rest
                .place
                .error_with(Cause::RowLength, rest.width, board.width));
        }
        board.rows.extend_from_slice(&rest.rows);
        check_side(board.rows.len(), board.place)?;
        *rest = board;
        Ok(true)
    }
}

fn check_not_row(token: Token, width: usize) -> Result {
    match token.kind {
        Kind::Prose(prose) if usize::from(prose.could_be_row) == width => {
            Err(token.place.bad_character(prose.stray))
        }
        _ => Ok(()),
    }
}

/// How many empty fields stand before the row. With no header to count against, an empty field
/// within it, or a second kind of separator as in `2,0;0,3`, would give another board unseen.
fn indent(row: &Row) -> Result<usize> {
    let mut gaps = row.tokens.split(|token| token.cell().is_some());
    let leading = gaps.next().unwrap_or_default();
    gaps.next_back();
    let mut first: Option<&[Token]> = None;
    for gap in gaps {
        if let [one, two, ..] = gap
            && one.kind == two.kind
        {
            return Err(two.place.error(Cause::EmptyCell));
        }
        let first = *first.get_or_insert(gap);
        if punctuation(gap).map(|mark| mark.0) != punctuation(first).map(|mark| mark.0)
            && let Some((character, token)) = punctuation(gap).or(punctuation(first))
        {
            return Err(token.place.bad_character(character));
        }
    }
    let separator = first
        .and_then(<[Token]>::first)
        .filter(|_| row.depth == 0)
        .map(|token| token.kind);
    Ok(leading
        .iter()
        .filter(|token| Some(token.kind) == separator)
        .count())
}

/// The separator in a gap, unless it is only white space.
fn punctuation(gap: &[Token]) -> Option<(char, &Token)> {
    gap.iter().find_map(|token| match token.kind {
        Kind::Separator(character @ (',' | ';' | '|')) => Some((character, token)),
        _ => None,
    })
}
