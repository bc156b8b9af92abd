//! A cleaned line, which knows where each of its characters stood.

use std::ops::Range;

use crate::text::lines::Place;

#[derive(Default)]
pub struct Line {
    text: String,
    /// One for each byte of the text.
    places: Vec<Place>,
    /// How many comments the line is inside.
    pub comments: usize,
}

impl Line {
    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn push(&mut self, character: char, place: Place) {
        self.text.push(character);
        self.places.resize(self.text.len(), place);
    }

    /// Adds a slice of another line.
    pub fn append(&mut self, line: &Line, part: &str) {
        self.text.push_str(part);
        self.places.extend(&line.places[line.range_of(part)]);
        if !part.trim().is_empty() {
            self.comments = line.comments;
        }
    }

    /// A slice of this line, as a line of its own.
    pub fn only(&self, part: &str) -> Self {
        let mut line = Self::default();
        line.append(self, part);
        line
    }

    /// Where `part`, which must be a slice of this line's text, lies in it.
    pub fn range_of(&self, part: &str) -> Range<usize> {
        let start = part.as_ptr().addr() - self.text.as_ptr().addr();
        start..start + part.len()
    }

    /// Where a slice of this line was written.
    pub fn place_of(&self, part: &str) -> Place {
        let place = self.places.get(self.range_of(part).start);
        place.or(self.places.last()).copied().unwrap_or_default()
    }
}
