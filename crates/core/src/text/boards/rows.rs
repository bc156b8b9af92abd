//! Gathers cells into rows. A row ends with its line, its bracket, its string or a `/`.

use super::*;

/// No row is longer, even if it holds all the cells of a board.
const LONGEST_ROW: usize = 64 * 64;

#[derive(Default)]
pub struct Rows {
    row: Box<Row>,
    finished: Vec<Option<Box<Row>>>,
    /// How many brackets are open, and where the outermost is.
    pub depth: usize,
    pub array: Place,
}

impl Rows {
    pub fn is_within_row(&self) -> bool {
        !self.row.cells.is_empty()
    }

    /// The rows that a segment ends. `None` is an edge: the end of an array, or of `201/003`.
    pub fn split(&mut self, segment: &Segment) -> Vec<Option<Box<Row>>> {
        let (text, mut start) = (&segment.text, 0);
        while let Some(&character) = text.get(start) {
            let (mut end, place) = (start + 1, segment.place.right(start));
            let is_between_rows = self.depth > 0 && !self.is_within_row();
            match character {
                '\t' | ',' | ';' | '|' if !is_between_rows => self.row.add_separator(character),
                '[' | '{' => {
                    self.end_row(false);
                    if self.depth == 0 {
                        self.array = place;
                    } else if is(next_mark(text, end), CLOSE) {
                        self.row.cells.push((character, place));
                        self.row.fault = Some(place.error(Cause::EmptyCell));
                    }
                    self.depth += 1;
                }
                ']' | '}' => {
                    self.end_row(!self.is_within_row());
                    self.depth = self.depth.saturating_sub(1);
                }
                _ if is(character, GAP) => {}
                _ => end = self.word(segment, start),
            }
            start = end;
        }
        if self.row.cells.len() > LONGEST_ROW {
            self.row.fault = Some(segment.place.error(Cause::BadSize));
        }
        // A row in its own brackets may run over several lines.
        if self.depth < 2 && !segment.is_cut || self.row.fault.is_some() {
            self.end_row(false);
        }
        take(&mut self.finished)
    }

    /// Returns where the word ends.
    fn word(&mut self, segment: &Segment, start: usize) -> usize {
        let (text, end) = (&segment.text, word_end(&segment.text, start));
        let (word, place) = (slice(text, start..end), segment.place.right(start));
        let has_rows = has(word, SLASH) && (segment.is_picture || is(at(word, 0), DIGIT));
        let is_board = has_rows || segment.kind != Kind::Data;
        let is_packed = count(word, !NO_WIDTH) > 1;
        // An array of strings has a row in each.
        let is_string = is_packed && self.depth > 0 && is(at(text, end), QUOTE);
        let next = at(text, skip(text, end, SPACE | QUOTE | SEPARATOR));
        if is_board || is_string {
            self.end_row(is_board);
        } else if is_packed && (self.is_within_row() || is(next, DIGIT | TILE)) {
            self.row.fault.get_or_insert(slips::bad_word(word, place));
        }
        self.row.add_word(place, is_packed && !is_board);
        self.row.pieces += count(word, PIECE);
        self.row.depth = if is_board { 0 } else { self.depth };
        for (index, &character) in word.iter().enumerate() {
            match character {
                INVISIBLE => {}
                '/' if self.is_within_row() && index + 1 < word.len() => self.end_row(false),
                _ => self.row.cells.push((character, place.right(index))),
            }
        }
        if is_board || is_string {
            self.end_row(is_board);
        }
        end
    }

    fn end_row(&mut self, is_edge: bool) {
        let mut row = take(&mut self.row);
        if let Some(&(_, start)) = row.cells.first() {
            row.start = start;
            self.finished.push(Some(row));
        }
        self.finished.extend(is_edge.then_some(None));
    }
}
