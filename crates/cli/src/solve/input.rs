//! Feeds a file or standard input to the reader, and keeps enough of it to quote a faulty line.

use std::fs::File;
use std::io::{self, ErrorKind, IsTerminal, Read};
use std::mem;
use std::path::Path;

use curling_core::{Board, Decoder, Lines, ParseError, TextReader};

use super::excerpt::{Excerpt, excerpt};

use crate::printable::printable;

const WINDOW: usize = 64 * 1024;

/// A stretch of the text, and the reader's place at its start.
#[derive(Default)]
struct Window {
    start: Lines,
    text: String,
}

pub struct Input {
    source: Box<dyn Read>,
    name: String,
    is_typed: bool,
    bytes: Box<[u8]>,
    decoder: Decoder,
    reader: TextReader,
    /// A fault of a whole board is at its first line, which may be in the window before.
    previous: Window,
    current: Window,
}

impl Input {
    pub fn open(file: Option<&Path>) -> Result<Self, String> {
        let file = file.filter(|path| *path != Path::new("-"));
        let name = file.map_or("standard input".into(), printable);
        let source: Box<dyn Read> = match file {
            Some(path) => {
                Box::new(File::open(path).map_err(|error| format!("cannot read {name}: {error}"))?)
            }
            None => Box::new(io::stdin().lock()),
        };
        let is_typed = file.is_none() && io::stdin().is_terminal();
        if is_typed && io::stderr().is_terminal() {
            let end_of_file = if cfg!(windows) { "Ctrl-Z" } else { "Ctrl-D" };
            eprintln!("Type or paste boards, such as 20001/00000/00030. End with {end_of_file}.");
        }
        Ok(Self {
            source,
            name,
            is_typed,
            bytes: vec![0; WINDOW].into(),
            decoder: Decoder::default(),
            reader: TextReader::default(),
            previous: Window::default(),
            current: Window::default(),
        })
    }

    pub fn is_typed(&self) -> bool {
        self.is_typed
    }

    /// Reads once, and calls `found` with each board that this completes. Returns whether there may be more.
    pub fn read(&mut self, found: impl FnMut(Board)) -> Result<bool, String> {
        let length = match self.source.read(&mut self.bytes) {
            Ok(length) => length,
            Err(error) if error.kind() == ErrorKind::Interrupted => return Ok(true),
            Err(error) => return Err(format!("cannot read {}: {error}", self.name)),
        };
        let text = self.decoder.decode(&self.bytes[..length], length == 0);
        self.remember(&text);
        let mut boards = Vec::new();
        let mut result = self.reader.push(&text, &mut boards);
        if length == 0 && result.is_ok() {
            result = self.reader.finish(&mut boards);
        }
        boards.into_iter().map(|each| each.board).for_each(found);
        result.map_err(|error| self.describe(&error))?;
        // A file is read to its end, in case a board follows `0 0`; a person has finished.
        Ok(length > 0 && !(self.is_typed && self.reader.is_ended()))
    }

    fn remember(&mut self, text: &str) {
        if self.current.text.len() >= WINDOW && !text.is_empty() {
            mem::swap(&mut self.previous, &mut self.current);
            self.current.start = self.reader.lines.clone();
            self.current.text.clear();
        }
        self.current.text.push_str(text);
    }

    /// The message, then the line with a caret under the fault.
    fn describe(&self, error: &ParseError) -> String {
        let text = self.previous.text.clone() + &self.current.text;
        let excerpt = excerpt(self.previous.start.clone(), &text, error)
            .filter(|_| !matches!(error.code(), "no-board" | "not-text"));
        let Some(Excerpt { before, after }) = excerpt else {
            return error.message();
        };
        let number = error.line().to_string();
        let margin = " ".repeat(number.len());
        let indent = " ".repeat(before.chars().map(columns).sum());
        format!("{error}\n  {number} | {before}{after}\n  {margin} | {indent}^")
    }
}

/// How wide a terminal draws a character: Chinese, Japanese and Korean take two columns.
fn columns(character: char) -> usize {
    1 + usize::from(matches!(character, '\u{2E80}'..='\u{D7A3}' | '！'..='～'))
}
