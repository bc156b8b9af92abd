//! Boards with no header: grids, arrays, pictures and the one-line form.
//!
//! The hard part is to see where a board ends. Its rows are held until then, and only then checked.

use super::*;

#[derive(Clone, Copy, Default, PartialEq)]
enum State {
    #[default]
    Reading,
    /// A blank line followed so many rows, which have a start and a goal. The rows after it begin
    /// the next board if they bring a start or a goal, and else are more of this one.
    AfterBlank(usize),
    /// Blank lines have stood among this board's rows, so one more does not show where it ends.
    Spaced,
}

#[derive(Default)]
pub struct Grid {
    state: State,
    pub rows: Rows,
    /// The rows of the board, which are checked when it ends.
    pub held: Vec<Row>,
    /// The prose just above the board.
    heading: Segment,
    /// Whether the rows begin with `#`, as the text's first shows.
    is_commented: Option<bool>,
}

impl Grid {
    pub fn read(&mut self, segment: &Segment, draft: &mut Draft) -> Result {
        let shows_style = segment.is_data() && (segment.has_hash || !segment.is_numbering());
        if shows_style && self.is_commented.is_none() {
            self.is_commented = Some(segment.has_hash);
            draft.is_picture = count(&segment.text, TILE) > count(&segment.text, DIGIT);
        }
        // Where the rows begin with `#`, `# 1` is a row and not a heading.
        let is_like_rows = self.is_commented == Some(true) && segment.has_hash;
        if segment.is_numbering() && self.rows.depth == 0 && !is_like_rows {
            return self.stop(Some(segment), draft);
        }
        let is_blank = segment.is_blank() && !self.rows.is_within_row();
        if !(is_blank || segment.is_hashes() && !draft.is_picture) {
            return (self.rows.split(segment).iter_mut()).try_for_each(|row| match row.take() {
                Some(row) => self.row(*row, draft),
                None => self.edge(draft),
            });
        }
        let pieces: usize = self.held.iter().map(|row| row.pieces).sum();
        let may_end = pieces >= 2 && self.rows.depth < 2;
        self.state = match self.state {
            State::Reading if may_end => State::AfterBlank(self.held.len()),
            State::AfterBlank(rows) if rows < self.held.len() => State::Spaced,
            unchanged => unchanged,
        };
        Ok(())
    }

    /// Prose ends a grid, unless it stands in an array or may be the last row.
    pub fn stop(&mut self, prose: Option<&Segment>, draft: &mut Draft) -> Result {
        let above = self.held.last();
        let is_open = self.rows.is_within_row() || self.rows.depth > 0 && above.is_some();
        let is_unclosed = self.rows.depth > 0 && (is_open || draft.count > 0);
        let is_row = |prose| above.is_some_and(|above| slips::is_row(prose, above, draft));
        match prose {
            Some(prose) if is_open || is_row(prose) => return Err(slips::intrusion(prose)),
            None if is_unclosed => return Err(self.rows.array.error(Cause::UnclosedArray)),
            _ => self.edge(draft)?,
        }
        let heading = prose.filter(|prose| !prose.is_numbering()).cloned();
        (self.rows.depth, self.heading) = (0, heading.unwrap_or_default());
        Ok(())
    }

    fn row(&mut self, mut row: Row, draft: &mut Draft) -> Result {
        // Lines such as `203` are a board each, and need no blank line between them.
        let is_whole = |row: &Row| row.is_packed && row.pieces == 2 && !draft.is_picture;
        let is_next = |one: &Row| one.depth == 0 && is_whole(one) && is_whole(&row);
        match (self.state, &self.held[..]) {
            (State::Reading, [one]) if is_next(one) => self.finish(1, draft)?,
            (State::AfterBlank(rows), _) if row.pieces > 0 => self.finish(rows, draft)?,
            _ => {}
        }
        row.follows_blank = self.state == State::AfterBlank(self.held.len());
        // If the rows are too much even for two boards, checking them now will say so.
        let is_huge = row.cells.len().max(self.held.len() / 2) > Board::MAX_SIDE;
        self.held.push(row);
        if is_huge { self.edge(draft) } else { Ok(()) }
    }

    fn edge(&mut self, draft: &mut Draft) -> Result {
        // `{2, 0, 0, 3}` may be one row or two.
        let is_flat = |row: &Row| row.depth == 1 && row.cells.len().min(self.held.len()) == 1;
        match self.held.first() {
            Some(first) if is_flat(first) => Err(first.start.error(Cause::FlatArray)),
            _ => self.finish(self.held.len(), draft),
        }
    }

    /// Makes a board of so many of the held rows.
    fn finish(&mut self, rows: usize, draft: &mut Draft) -> Result {
        let heading = take(&mut self.heading);
        let Some(first) = self.held[..rows].first() else {
            return Ok(());
        };
        (draft.width, draft.place) = (first.cells.len(), first.start);
        if slips::is_row(&heading, first, draft) {
            return Err(slips::intrusion(&heading));
        }
        for y in 0..rows {
            self.held[y].odd_gap.take().map_or(Ok(()), Err)?;
            self.held[y].add_to(draft)?;
            self.held[y].compare(&self.held[y.saturating_sub(1)], &self.held[0], y)?;
        }
        self.held.drain(..rows);
        self.state = State::Reading;
        draft.finish()
    }
}
