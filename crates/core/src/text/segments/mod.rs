//! Stage 2: the markup comes off a line, and what is left is cut into data and prose.

mod comments;
mod labelled;
mod lookalike;
mod markup;
mod prose;
mod segment;

use super::{lines::Line, *};
pub use segment::{Kind, Segment};

#[derive(Default)]
pub struct Segments {
    list: labelled::List,
    /// How many lines in a row have had a `|`.
    table_lines: usize,
}

impl Segments {
    /// Cuts a line at its breaks, and where words meet an array.
    pub fn cut(&mut self, line: &mut Line) -> Result<Vec<Segment>> {
        let (text, mut segments) = (&mut line.text[..], Vec::new());
        let control = find(text, 0, "\0");
        (line.place.right(control)).fail_if(control < text.len(), Cause::NotText)?;
        let mentions_output = has(text, LETTER) && prose::mentions_output(&line.bytes);
        markup::replace_escapes(text);
        let has_links = markup::keep_linked_boards(text);
        markup::open_literals(text);
        markup::blank_tags(text);

        let mut start = 0;
        // A break at the end of a line adds no blank line.
        while start == 0 || skip(text, start, SPACE) < text.len() {
            let end = find(text, start, "\n");
            let has_hash = comments::blank(&mut text[start..end]);
            let is_code = prose::is_statement(slice(text, start..end));
            let mut is_done = self.is_table_rule(slice(text, start..end));
            while !is_done {
                let edge = prose::array_edge(slice(text, start..end)).filter(|_| !is_code);
                let piece = slice(text, start..edge.map_or(end, |edge| start + edge));
                let mut segment = Segment::new(piece, line.place.right(start));
                start += piece.len();
                (segment.has_hash, segment.is_cut) = (has_hash, line.is_cut && start == text.len());
                let kind = prose::kind(&segment, is_code, mentions_output);
                segment.kind = if has_links { Kind::Boards } else { kind };
                self.list.add(segment, &mut segments);
                is_done = start == end;
            }
            start = end + 1;
        }
        Ok(segments)
    }

    /// Whether this is the `|---|---|` under the first line of a Markdown table.
    fn is_table_rule(&mut self, text: &[char]) -> bool {
        let lines = self.table_lines.saturating_add(1);
        self.table_lines = if contains(text, "|") { lines } else { 0 };
        let is_ruled = |&next: &char| matches!(next, '|' | '-' | ':' | ' ');
        self.table_lines == 2 && contains(text, "-") && text.iter().all(is_ruled)
    }
}
