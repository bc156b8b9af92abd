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
    /// How many of them stay when headings are dropped: all up to the last likely board.
    kept: usize,
    /// The first data. Until that comes, the last line that may be a row or a heading, like `###`.
    first: Segment,
}

impl Detect {
    /// Holds one more segment, and gives the form if that makes it clear.
    pub fn read(&mut self, segment: &Segment) -> Option<Form> {
        if segment.is_blank() && self.held.last().is_none_or(Segment::is_blank) {
            return None;
        }
        let is_sure = |data: &Segment| data.is_data() && !data.is_hashes() && !data.is_numbering();
        let has_begun = is_sure(&self.first);
        let is_blank = !segment.is_data() || self.first.has_hash && segment.is_hashes();
        let is_pause = segment.is_prose() || has_begun && is_blank;
        let is_whole = is_pause && self.first.words > 0 && self.has_board(Form::Grid) == Some(true);
        let ends_grid = is_whole || has_begun && segment.is_prose();
        if !has_begun && !ends_grid {
            self.drop_headings(segment);
        }
        self.held.push(segment.clone());
        if ends_grid || self.held.len() > MOST_HELD {
            return Some(Form::Grid);
        }
        is_sure(&self.first).then(|| self.choose())?
    }

    /// Lines like `###` and `# 1` were headings if prose follows, or data in another style.
    fn drop_headings(&mut self, next: &Segment) {
        let is_alike = match self.first.is_picture {
            true => next.is_picture,
            false => !self.first.has_hash || next.has_hash && !next.is_picture,
        };
        if next.is_prose() || next.is_data() && !is_alike {
            self.held.truncate(self.kept);
            self.first = Segment::default();
        }
        if next.kind == Kind::LikelyBoard {
            self.kept = self.held.len() + 1;
        } else if next.is_data() {
            self.first = next.clone();
        }
    }

    fn choose(&self) -> Option<Form> {
        let (first, text, [width, height]) = (&self.first, &self.first.text, self.first.size);
        let is_plain = !has(text, SEPARATOR | OPEN | CLOSE | SLASH);
        let form = match first.is_header() {
            true => Form::Judge,
            false if is_plain && first.numbers > 2 && first.kind == Kind::Data => Form::Reflowed,
            false => return Some(Form::Grid),
        };
        // A tab to spare may be a spreadsheet's empty cell.
        let has_fields = count(text, BLANK) > 1 && !contains(text, " ") && width + height > 0;
        let is_no_row = width.max(height) > 3 || count(text, TWO).max(count(text, THREE)) > 1;
        let has_headers = form == Form::Judge && is_plain && !has_fields
            || width.min(height) > 0 && (is_no_row || self.has_board(form)?);
        Some(if has_headers { form } else { Form::Grid })
    }

    /// Whether the held lines begin with a board in this form, once they give one or a fault.
    fn has_board(&self, form: Form) -> Option<bool> {
        let (mut trial, held) = (Boards::default(), self.held.get(self.kept..)?);
        trial.form = Some(form);
        let result = held.iter().try_for_each(|segment| trial.read(segment));
        let has_fault = result.is_err() || form == Form::Grid && trial.finish().is_err();
        (has_fault || trial.draft.count > 0).then_some(trial.draft.count > 0)
    }
}
