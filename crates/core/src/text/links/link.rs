//! A link to a board, such as `https://example.org/#size=3x2&board=201/003`.

use std::ops::Range;

use super::{field, unescape};
use crate::text::cells::has_digit;
use crate::text::clean::UNKNOWN;
use crate::text::error::{Result, TextFault};
use crate::text::lines::Place;
use crate::text::reader::{Found, Source, parse_one};

pub struct Link {
    /// The whole address, and the picture that Markdown may show for it.
    pub range: Range<usize>,
    fields: Vec<(String, String)>,
}

/// The first link to a board.
pub fn find_link(text: &str) -> Option<Link> {
    let mut from = 0;
    loop {
        let hash = from + text[from..].find(['#', '%'])?;
        let (fields, length) = fields_at(&text[hash..]).unwrap_or((Vec::new(), 1));
        from = hash + length;
        if field(&fields, "board").is_some() || field(&fields, "size").is_some_and(has_digit) {
            let before = text[..hash].trim_end_matches(is_in_address);
            let has_picture = before.ends_with(")](");
            let picture = before.match_indices("[![").last().filter(|_| has_picture);
            let range = picture.map_or(before.len(), |(start, _)| start)..from;
            return Some(Link { range, fields });
        }
    }
}

impl Link {
    pub fn board(&self, place: Place) -> Result<Found> {
        let digits = field(&self.fields, "board").unwrap_or_default();
        if let Some(stray) = digits
            .chars()
            .find(|&next| !next.is_ascii_digit() && next != '/')
        {
            let shown = if stray.is_ascii_graphic() {
                stray
            } else {
                UNKNOWN
            };
            let text = shown.into();
            return Err(TextFault::BadCharacter { text }.at(place));
        }
        // A link that is cut between two rows still has a good board, but not of this size.
        let last_row = digits.rsplit('/').next().unwrap_or_default();
        let size = format!("{}x{}", last_row.len(), digits.split('/').count());
        if digits.is_empty() || field(&self.fields, "size").is_some_and(|stated| stated != size) {
            return Err(TextFault::CutLink.at(place));
        }
        let board = parse_one(digits, place).map_err(|error| error.moved_to(place))?;
        let source = Source::Link(self.fields.clone());
        Ok(Found {
            board,
            place,
            source,
        })
    }
}

/// The fields after the `#` that the text starts with, and the length of all that.
fn fields_at(text: &str) -> Option<(Vec<(String, String)>, usize)> {
    let hash = ["#", "%23"]
        .into_iter()
        .find(|hash| text.starts_with(hash))?;
    let rest = text[hash.len()..].trim_start_matches(is_in_fields);
    // Marks at the end belong to the sentence.
    let written = text[..text.len() - rest.len()].trim_end_matches(['.', ',', ':', ';', '_', '-']);
    // HTML writes `&amp;` for `&`, and Markdown may write `\&`.
    let mut query = unescape(written).replace("\\&", "&");
    if hash == "%23" {
        // A mail filter has made the whole link one field of its own address.
        query = decode(&query).into_iter().next()?.0;
    }
    Some((decode(query.strip_prefix('#')?), written.len()))
}

fn decode(query: &str) -> Vec<(String, String)> {
    form_urlencoded::parse(query.as_bytes())
        .into_owned()
        .collect()
}

fn is_in_fields(character: char) -> bool {
    character.is_ascii_alphanumeric() || "%&=/,:;+._-\\".contains(character)
}

fn is_in_address(character: char) -> bool {
    character.is_ascii_alphanumeric() || "%&=/:?+._-~@".contains(character)
}
