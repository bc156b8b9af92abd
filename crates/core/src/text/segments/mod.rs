//! Stage 2: the markup comes off a line, and what is left is cut into data and prose.

mod comments;
mod labelled;
mod markup;
mod prose;
mod segment;

pub use segment::{Kind, Segment};

use super::error::{Cause, Result};
use super::lines::Line;
use super::scan::*;
use labelled::List;

type Take<'a> = dyn FnMut(&Segment) -> Result + 'a;

#[derive(Default)]
pub struct Segments {
    list: List,
    /// How many lines in a row have had a `|`.
    table_lines: usize,
}

impl Segments {
    /// Cuts a line at its breaks and where words meet an array, and hands on each segment.
    pub fn cut(&mut self, line: &mut Line, take: &mut Take) -> Result {
        let text = &mut line.text[..];
        if let Some(control) = text.iter().position(|&next| next == '\0') {
            return Err(line.place.right(control).error(Cause::NotText));
        }
        let mentions_output = has(text, LETTER) && prose::mentions_output(&line.bytes);
        markup::replace_escapes(text);
        let has_links = markup::keep_linked_boards(text);
        markup::blank_tags(text);
        markup::open_literals(text);

        let mut start = 0;
        // A break at the end of a line adds no blank line.
        while start == 0 || skip(text, start, SPACE) < text.len() {
            let end = find(text, start, "\n");
            let is_cut = line.is_cut && end == text.len();
            let part = text.get_mut(start..end).unwrap_or_default();
            comments::blank_remarks(part);
            let has_hash = comments::blank_margin(part);
            let is_code = prose::is_statement(part);
            let (mut rest, mut is_done) = (&*part, self.is_table_rule(part));
            while !is_done {
                let boundary = prose::array_boundary(rest).filter(|_| !is_code);
                let piece = slice(rest, 0..boundary.unwrap_or(usize::MAX));
                let mut segment = Segment::new(piece, line.place.right(end - rest.len()));
                rest = slice(rest, piece.len()..usize::MAX);
                is_done = rest.is_empty();
                (segment.has_hash, segment.is_cut) = (has_hash, is_cut && is_done);
                segment.kind = match has_links {
                    true => Kind::Boards,
                    false => kind(&segment, is_code, mentions_output),
                };
                take(&segment)?;
                if segment.is_prose() {
                    self.list.read(&segment, take)?;
                } else if segment.is_data() {
                    self.list.restart(BREAK);
                }
            }
            start = end + 1;
        }
        Ok(())
    }

    /// Whether this is the `|---|---|` under the first line of a Markdown table.
    fn is_table_rule(&mut self, text: &[char]) -> bool {
        let lines = self.table_lines.saturating_add(1);
        self.table_lines = if contains(text, "|") { lines } else { 0 };
        let is_ruled = |&next: &char| matches!(next, '|' | '-' | ':' | ' ');
        self.table_lines == 2 && contains(text, "-") && text.iter().all(is_ruled)
    }
}

fn kind(segment: &Segment, is_code: bool, mentions_output: bool) -> Kind {
    let Segment { text, tally, .. } = segment;
    // "Output: 1 2 3" carries its answers, and heads no more.
    let is_label_and_answers = tally.strays > 0 && tally.strays + tally.answers == tally.words;
    if !(is_code || prose::is_prose(segment) || is_label_and_answers && mentions_output) {
        return Kind::Data;
    }
    match next_mark(text, find(text, 0, ":") + 1) {
        '0'..='9' | '-' => Kind::Prose,
        _ if mentions_output => Kind::OutputHeading,
        _ => Kind::Prose,
    }
}
