//! Feeds a file or standard input to the reader, and keeps enough of it to quote a faulty line.

use std::fs::File;
use std::io::{self, ErrorKind, IsTerminal, Read};
use std::mem;
use std::path::Path;

use curling_core::{Board, Lines, ParseError, Reader};

use super::excerpt::{Excerpt, excerpt};

use crate::printable::printable;

const WINDOW: usize = 64 * 1024;

/// A stretch of the input, and the reader's place at its start.
struct Window {
    start: Lines,
    bytes: Box<[u8]>,
    length: usize,
}

pub struct Input {
    source: Box<dyn Read>,
    name: String,
    is_typed: bool,
    reader: Reader,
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
        let reader = Reader::new();
        let window = || Window {
            start: reader.lines.clone(),
            bytes: vec![0; WINDOW].into(),
            length: 0,
        };
        Ok(Self {
            source,
            name,
            is_typed,
            previous: window(),
            current: window(),
            reader,
        })
    }

    pub fn is_typed(&self) -> bool {
        self.is_typed
    }

    /// Reads once, and calls `found` with each board that this completes. Returns whether there may be more.
    pub fn read(&mut self, found: impl FnMut(Board)) -> Result<bool, String> {
        if self.current.length == WINDOW {
            mem::swap(&mut self.previous, &mut self.current);
            (self.current.start, self.current.length) = (self.reader.lines.clone(), 0);
        }
        let space = &mut self.current.bytes[self.current.length..];
        let result = match self.source.read(space) {
            Ok(0) => mem::take(&mut self.reader).finish(found).map(|()| false),
            Ok(length) => {
                self.current.length += length;
                // A file is read to its end, in case a board follows `0 0`; a person has finished.
                self.reader
                    .push(&space[..length], found)
                    .map(|()| !(self.is_typed && self.reader.is_ended()))
            }
            Err(error) if error.kind() == ErrorKind::Interrupted => Ok(true),
            Err(error) => return Err(format!("cannot read {}: {error}", self.name)),
        };
        result.map_err(|error| self.describe(&error))
    }

    /// The message, then the line with a caret under the fault.
    fn describe(&self, error: &ParseError) -> String {
        let bytes = [&self.previous, &self.current]
            .map(|window| &window.bytes[..window.length])
            .concat();
        let excerpt = excerpt(&self.previous.start, &bytes, error)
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
    1 + usize::from(matches!(character, '\u{2E80}'..='\u{D7A3}'))
}
