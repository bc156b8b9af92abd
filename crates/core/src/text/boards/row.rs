//! One row as it was written: its cells, and what its separators show of empty fields.

use super::*;

#[derive(Default)]
pub struct Row {
    pub cells: Vec<(char, Place)>,
    pub start: Place,
    /// How many of its cells are a start or a goal.
    pub pieces: usize,
    /// How many brackets are around it.
    pub depth: usize,
    /// Its cells touch, as in `203`, and it is not part of a board in the one-line form.
    pub is_packed: bool,
    /// A blank line parts it from rows that have their start and goal.
    pub follows_blank: bool,
    /// How many empty fields stand before it.
    indent: usize,
    /// Why it can be no row of any board.
    pub fault: Option<ParseError>,
    /// An empty field within it, or another separator as in `2,0;0,3`.
    pub odd_gap: Option<ParseError>,
    separators: usize,
    /// The separator since the last word, and how often it stands there.
    gap: char,
    repeats: usize,
    /// The separator before the last word. Spaces alone give `'\0'`.
    pub usual: char,
}

impl Row {
    pub fn add_to(&mut self, draft: &mut Draft) -> Result {
        self.fault.take().map_or(Ok(()), Err)?;
        (self.cells.iter()).try_for_each(|&(character, place)| draft.push(character, place))
    }

    pub fn add_separator(&mut self, separator: char) {
        self.separators += 1;
        if separator == self.gap {
            self.repeats += 1;
        } else if separator != '\t' || self.repeats == 0 {
            // A tab beside a comma only lines things up.
            (self.gap, self.repeats) = (separator, 1);
        }
    }

    /// Looks at the gap before a word.
    pub fn add_word(&mut self, place: Place, is_packed: bool) {
        let (gap, repeats, usual) = (self.gap, self.repeats, self.usual);
        (self.gap, self.repeats, self.usual, self.is_packed) = ('\0', 0, gap, is_packed);
        match self.cells.len() {
            _ if self.odd_gap.is_some() => {}
            0 => self.indent = if is_packed { 0 } else { repeats },
            _ if repeats > 1 => self.odd_gap = Some(place.error(Cause::EmptyCell)),
            _ if gap == usual => {}
            1 => self.indent = 0,
            _ if gap <= '\t' && usual <= '\t' => {}
            _ => self.odd_gap = Some(place.error(Cause::MixedSeparators)),
        }
    }

    /// Fails if this row, at `y` in a grid, is out of line with the one above or unlike the first.
    pub fn compare(&self, above: &Row, first: &Row, y: usize) -> Result {
        let (length, width) = (self.cells.len(), first.cells.len());
        // A lone cell shows its column only if the lines have as many fields, as in a spreadsheet.
        let is_sheet = self.separators == above.separators && self.start.line > above.start.line;
        let has_columns = !self.follows_blank && (length > 1 || is_sheet);
        Err(match y {
            _ if has_columns && self.indent > above.indent => self.start.error(Cause::EmptyCell),
            _ if has_columns && self.indent < above.indent => above.start.error(Cause::EmptyCell),
            _ if length == width => return Ok(()),
            // Of only two rows either may be wrong, but a cell is more often lost than added.
            1 if length > width => first.misfit(length, self.separators, self.start),
            _ => self.misfit(width, first.separators, first.start),
        })
    }

    /// Why the row is not like the one at `full`, which has `width` cells and so many separators.
    pub fn misfit(&self, width: usize, separators: usize, full: Place) -> ParseError {
        let (length, line) = (self.cells.len(), full.line.saturating_add(1));
        let after_last = self.cells.last().map_or(full, |cell| cell.1.right(1));
        let place = self.cells.get(width).map_or(after_last, |spare| spare.1);
        let has_every_field = self.separators == separators && separators + 1 >= width;
        let has_blank = length < width && has_every_field && (length == 1 || self.usual != '\0');
        let uneven = Cause::RowLength(length, width, line);
        place.error(if has_blank { Cause::EmptyCell } else { uneven })
    }
}
