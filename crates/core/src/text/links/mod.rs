//! Finds the links and the `<curling-board>` tags of a text, wherever they stand.

mod link;
mod tag;

use super::error::Result;
use super::lines::RawLine;
use super::reader::Found;
use link::find_link;
use tag::{Tag, find_tag};

#[derive(Default)]
pub struct Links {
    /// A tag may take several lines.
    open_tag: Option<Tag>,
}

impl Links {
    pub fn is_in_tag(&self) -> bool {
        self.open_tag.is_some()
    }

    /// Adds the line's links and tags to `boards`, and gives the line with a word in place of each.
    pub fn take_out(&mut self, line: &RawLine, boards: &mut Vec<Found>) -> Result<String> {
        let without_tags = self.take_out_tags(line, boards)?;
        let (mut left, mut rest) = (String::new(), without_tags.as_str());
        while let Some(link) = find_link(rest) {
            left += &rest[..link.range.start];
            boards.push(link.board(line.place.after(&left))?);
            left += &stand_in(&rest[link.range.clone()]);
            rest = &rest[link.range.end..];
        }
        Ok(left + rest)
    }

    /// Ends the text.
    pub fn finish(&mut self) -> Result<Option<Found>> {
        self.open_tag.take().map_or(Ok(None), |tag| tag.board())
    }

    fn take_out_tags(&mut self, line: &RawLine, boards: &mut Vec<Found>) -> Result<String> {
        let (mut left, mut rest) = (String::new(), line.text.as_str());
        loop {
            let Some(tag) = &mut self.open_tag else {
                let Some(start) = find_tag(rest) else {
                    return Ok(left + rest);
                };
                left += &rest[..start];
                rest = &rest[start..];
                self.open_tag = Some(Tag::new(line.place.after(&left)));
                continue;
            };
            let (inside, after) = rest.split_at(tag.read(rest)?);
            left += &stand_in(inside);
            rest = after;
            if !tag.is_closed() {
                return Ok(left);
            }
            boards.extend(self.finish()?);
        }
    }
}

/// A word makes the line prose, even if only a full stop is left. The spaces keep the columns true.
fn stand_in(text: &str) -> String {
    const WORD: &str = " link ";
    WORD.to_owned() + &" ".repeat(text.chars().count().saturating_sub(WORD.len()))
}

fn field<'a>(fields: &'a [(String, String)], name: &str) -> Option<&'a str> {
    let (_, value) = fields.iter().find(|(each, _)| each == name)?;
    Some(value)
}

/// Undoes what HTML must do to an attribute's value.
fn unescape(text: &str) -> String {
    let entities = [
        (["&quot;", "&#34;"], "\""),
        (["&apos;", "&#39;"], "'"),
        (["&lt;", "&#60;"], "<"),
        (["&gt;", "&#62;"], ">"),
        // Last, so that it makes no new entity.
        (["&#38;", "&amp;"], "&"),
    ];
    let replace = |text: String, ([name, number], plain): ([&str; 2], &str)| {
        text.replace(name, plain).replace(number, plain)
    };
    entities.into_iter().fold(text.into(), replace)
}
