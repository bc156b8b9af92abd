//! A `<curling-board>` tag, from its opening to its closing.

use std::ops::Range;

use super::{field, unescape};
use crate::text::error::{Result, TextFault};
use crate::text::lines::Place;
use crate::text::reader::{Found, Source, parse_one};

const OPENING: &str = "<curling-board";
const CLOSING: &str = "</curling-board>";
/// Room for a long listing with its highlighting.
const LONGEST_TAG: usize = 1024 * 1024;

/// Where the first tag starts.
pub fn find_tag(text: &str) -> Option<usize> {
    find_in_any_case(text, OPENING)
}

fn find_in_any_case(text: &str, tag: &str) -> Option<usize> {
    let is_at = |start: usize| {
        text.get(start..start + tag.len())
            .is_some_and(|found| found.eq_ignore_ascii_case(tag))
    };
    text.match_indices('<')
        .map(|(start, _)| start)
        .find(|&start| is_at(start))
}

pub struct Tag {
    place: Place,
    /// All of it so far but the closing tag.
    text: String,
    is_closed: bool,
}

impl Tag {
    pub fn new(place: Place) -> Self {
        Self {
            place,
            text: String::new(),
            is_closed: false,
        }
    }

    pub fn is_closed(&self) -> bool {
        self.is_closed
    }

    /// Takes in a line, and gives the length that belongs to the tag.
    pub fn read(&mut self, text: &str) -> Result<usize> {
        let end = find_in_any_case(text, CLOSING);
        self.text += &text[..end.unwrap_or(text.len())];
        self.text.push('\n');
        self.is_closed = end.is_some();
        if self.text.len() > LONGEST_TAG {
            return Err(TextFault::UnclosedTag.at(self.place));
        }
        Ok(end.map_or(text.len(), |end| end + CLOSING.len()))
    }

    /// The board of the `board` attribute, or else of the content. An empty editor has none.
    pub fn board(&self) -> Result<Option<Found>> {
        let place = self.place;
        let unclosed = TextFault::UnclosedTag.at(place);
        let (attributes, content) =
            attributes(&self.text[OPENING.len()..]).ok_or(unclosed.clone())?;
        let attribute = field(&attributes, "board").unwrap_or_default().trim();
        let is_empty = content.trim().is_empty();
        // Without its closing tag, it would swallow the boards that follow.
        if !self.is_closed && !is_empty || find_tag(content).or(find_tag(attribute)).is_some() {
            return Err(unclosed);
        }
        let board = if !attribute.is_empty() {
            parse_one(attribute, place).map_err(|error| error.moved_to(place))?
        } else if !is_empty {
            let text = blank_out(&self.text, 0..self.text.len() - content.len());
            parse_one(&blank_out(&text, notes(&text).unwrap_or_default()), place)?
        } else {
            return Ok(None);
        };
        let source = Source::Tag(attributes);
        Ok(Some(Found {
            board,
            place,
            source,
        }))
    }
}

/// The names and values up to the end of an opening tag, and what follows that.
fn attributes(mut rest: &str) -> Option<(Vec<(String, String)>, &str)> {
    let mut attributes = Vec::new();
    loop {
        rest = rest.trim_start();
        if let Some(content) = rest.strip_prefix('>') {
            return Some((attributes, content));
        }
        let (name, after_name) = rest.split_at(rest.find([' ', '\t', '\n', '>', '='])?);
        let (value, after_value) = match after_name.trim_start().strip_prefix('=') {
            Some(value) => split_value(value.trim_start())?,
            None => ("", after_name),
        };
        attributes.push((name.to_ascii_lowercase(), unescape(value)));
        rest = after_value;
    }
}

/// The attribute's value that the text starts with, and what follows it.
fn split_value(text: &str) -> Option<(&str, &str)> {
    match text.chars().next()? {
        quote @ ('"' | '\'') => text[1..].split_once(quote),
        _ => Some(text.split_at(text.find([' ', '\t', '\n', '>'])?)),
    }
}

/// The notes and the listing, from the first of them to the last tag. They are never the board.
fn notes(content: &str) -> Option<Range<usize>> {
    let names = ["data-at", "data-marks", "data-lines"];
    let first = names.iter().filter_map(|name| content.find(name)).min()?;
    Some(content[..first].rfind('<')?..content.rfind('>')? + 1)
}

/// Puts spaces in a range, so that lines and columns stay true.
fn blank_out(text: &str, range: Range<usize>) -> String {
    let is_kept = |index, character| character == '\n' || !range.contains(&index);
    let blank = |(index, character)| {
        if is_kept(index, character) {
            character
        } else {
            ' '
        }
    };
    text.char_indices().map(blank).collect()
}
