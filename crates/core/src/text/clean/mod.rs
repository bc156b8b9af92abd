//! Takes the markup off a line. The places of what is left stay true.

mod line;
mod markup;

use std::mem;

pub use line::Line;
pub use markup::UNKNOWN;

use super::cells::{has_word, is_blank, items};
use super::error::{Result, TextFault};
use super::lines::Place;
use markup::{fold, is_invisible, markup_at};

#[derive(Default)]
pub struct Cleaner {
    /// Between `/*` and `*/`.
    is_in_comment: bool,
}

impl Cleaner {
    /// Gives several lines where markup, such as `<br>`, stands for a line end.
    pub fn clean(&mut self, text: &str, place: Place) -> Result<Vec<Line>> {
        if let Some((before, _)) = text.split_once('\0') {
            return Err(TextFault::NotText.at(place.after(before)));
        }
        let folded: String = text.chars().map(fold).collect();
        let mut lines: Vec<Line> = without_markup(&folded, place)
            .iter()
            .map(|line| self.without_marks(line))
            // Markup at the edge of a line, as in `<p>2 0 1</p>`, makes no blank line.
            .filter(|line| !line.text().is_empty())
            .collect();
        if lines.is_empty() {
            lines.push(Line::default());
        }
        lines.retain(|line| !is_table_rule(line.text()));
        Ok(lines)
    }

    /// Takes off the marks of comments and quotations, and any remark at the end.
    fn without_marks(&mut self, line: &Line) -> Line {
        let (mut text, mut comments) = (line.text(), 0);
        while let Some((mark, rest)) = leading_mark(text.trim_start()) {
            match mark {
                "/*" => self.is_in_comment = true,
                "*/" => self.is_in_comment = false,
                "//" | "#" => comments += 1,
                _ => {}
            }
            text = rest;
        }
        let mut line = line.only(without_remark(text));
        line.comments = comments + usize::from(self.is_in_comment);
        line
    }
}

fn without_markup(text: &str, mut place: Place) -> Vec<Line> {
    let has_string = has_string_of_lines(text);
    let (mut lines, mut line, mut rest) = (Vec::new(), Line::default(), text);
    while let Some(first) = rest.matches(|_| true).next() {
        let (written, meaning) = markup_at(rest).unwrap_or((first, first));
        for character in meaning.chars().filter(|&next| !is_invisible(next)) {
            let is_quote = matches!(character, '"' | '\'' | '`');
            if character == '\n' || is_quote && has_string {
                lines.push(mem::take(&mut line));
            } else {
                line.push(if is_quote { '"' } else { character }, place);
            }
        }
        (rest, place) = (&rest[written.len()..], place.after(written));
    }
    lines.push(line);
    lines
}

/// Whether a string of several lines starts or ends here. Its quotes then part it from the code.
fn has_string_of_lines(text: &str) -> bool {
    let has_open_backtick = text.matches('`').count() % 2 == 1;
    has_open_backtick
        || ["\\n", "\"\"\"", "'''"]
            .iter()
            .any(|mark| text.contains(mark))
}

/// The mark that the text starts with, and what follows it.
fn leading_mark(text: &str) -> Option<(&'static str, &str)> {
    let marks = ["/*", "*/", "//", "#", "* ", ">"];
    let mark = marks.into_iter().find(|mark| text.starts_with(mark))?;
    let rest = &text[mark.len()..];
    match mark {
        "//" => Some((mark, rest.trim_start_matches(['/', '!']))),
        "#" if is_row_of_picture(text) => None,
        "#" => Some((mark, rest.trim_start_matches('#'))),
        _ => Some((mark, rest)),
    }
}

/// In `#.G` and `# . G` the `#` is a block. In `# #.G` the first one starts a comment.
fn is_row_of_picture(text: &str) -> bool {
    let is_tile = |tile: char| ".#SsGg/".contains(tile);
    let first = items(text).next().unwrap_or_default();
    if first.chars().all(|mark| mark == '#') {
        items(text)
            .skip(1)
            .all(|item| item.len() == 1 && item.starts_with(is_tile))
    } else {
        first.chars().all(is_tile)
    }
}

/// Drops the remark from `2 0 1 // top`, if it has too few cells to hide a row or a board.
fn without_remark(text: &str) -> &str {
    let is_remark = |remark: &str| {
        has_word(remark) && remark.matches(['0', '1', '2', '3', '.', '#']).count() < 3
    };
    match text.split_once(" //").or(text.split_once(" #")) {
        Some((before, remark)) if is_remark(remark) => before,
        _ => text,
    }
}

/// Such as `|---|:-:|` and `+---+---+`.
fn is_table_rule(text: &str) -> bool {
    text.contains('-') && text.contains(['|', '+']) && is_blank(&text.replace(':', ""))
}
