//! Chooses the form of a text, and holds its first lines back until then.
//!
//! `2 1 3` may begin a grid, or a board 2 wide and 1 high. No text is both: a size has a number
//! over 1, which in a grid would be a bad value, or a second start or goal beside those of the
//! board. So the first two numbers are a size exactly if a whole board of that size follows.

use super::*;

/// No grid has more lines than this, even with a blank line after each row.
const MOST_HELD: usize = 256;

#[derive(Default)]
pub struct Detect {
    pub held: Vec<Segment>,
    /// The first data. Until that comes, the last line that may be a row or a heading, like `###`.
    first: Segment,
}

impl Detect {
    /// Holds one more segment, and gives the form if that makes it clear.
    pub fn read(&mut self, segment: &Segment) -> Option<Form> {
        if segment.is_blank() && self.held.last().is_none_or(Segment::is_blank) {
            return None;
        }
        let has_begun = is_sure_data(&self.first);
        let is_pause = segment.is_prose() || has_begun && segment.is_blank();
        let ends_grid = has_begun && segment.is_prose() || is_pause && self.may_be_whole_grid();
        if !has_begun && !ends_grid {
            self.drop_headings(segment);
        }
        self.held.push(segment.clone());
        if ends_grid || self.held.len() > MOST_HELD {
            return Some(Form::Grid);
        }
        is_sure_data(&self.first).then(|| self.choose())?
    }

    fn may_be_whole_grid(&self) -> bool {
        let rows = || self.held.iter().filter(|row| row.is_data());
        let total = |piece| rows().map(|row| count(&row.text, piece)).sum::<usize>();
        let holds = |piece| total(piece) == 1 || total(piece) > 1 && !is_sure_data(&self.first);
        let width = |row: &Segment| count(&row.text, DIGIT);
        holds(TWO) && holds(THREE) && rows().next_back().map(width) == Some(width(&self.first))
    }

    /// Lines like `###` and `# 1` were headings if prose follows, or data in another style.
    fn drop_headings(&mut self, next: &Segment) {
        let first = &self.first;
        let is_alike = next.is_picture == first.is_picture && (next.has_hash || !first.has_hash);
        if next.is_prose() || next.is_data() && first.is_data() && !is_alike {
            *self = Self::default();
        }
        if next.is_data() {
            self.first = next.clone();
        }
    }

    fn choose(&self) -> Option<Form> {
        let (first, text, [width, height]) = (&self.first, &self.first.text, self.first.size);
        let is_plain = !has(text, SEPARATOR | OPEN | CLOSE | SLASH);
        let may_be_reflowed = is_plain && first.numbers > 2 && first.kind == Kind::Data;
        // Tabs that follow one another may be a spreadsheet's empty cells.
        let has_fields = contains(text, "\t\t") && !contains(text, " ") && width + height > 0;
        let is_no_row = width.max(height) > 3 || count(text, TWO).max(count(text, THREE)) > 1;
        let may_be_size = (first.is_header() || may_be_reflowed) && width.min(height) > 0;
        let has_headers = first.is_header() && is_plain && !has_fields
            || may_be_size && (is_no_row || self.is_board_next(width * height)?);
        Some(match has_headers {
            true if first.is_header() => Form::Judge,
            true => Form::Reflowed,
            false => Form::Grid,
        })
    }

    /// Whether so many cells after the first two have a start and a goal, once they have come.
    fn is_board_next(&self, length: usize) -> Option<bool> {
        let data = self.held.iter().skip_while(|row| !is_sure_data(row));
        let (text, mut cells) = (data.flat_map(|row| &row.text), Vec::new());
        let found = text.filter(|&&next| is(next, DIGIT | TILE));
        found.for_each(|&cell| cells.push(cell));
        Some(count(cells.get(2..2 + length)?, PIECE) == 2)
    }
}

fn is_sure_data(segment: &Segment) -> bool {
    segment.is_data() && !segment.is_hashes() && !segment.is_numbering()
}
