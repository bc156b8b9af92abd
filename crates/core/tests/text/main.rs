//! Reading and writing text, through the public surface.

mod bare;
mod errors;
mod judge;
mod limits;
mod links;
mod markup;
mod properties;
mod wrapped;

use curling_core::{Board, Form, ParseError, Reader, format};

/// Three boards as judge text without `0 0`, and the same in the one-line form.
const JUDGE: &str =
    "5 3\n2 0 0 0 1\n0 0 0 0 0\n0 0 0 3 0\n2 3\n2 1\n0 0\n3 1\n12 1\n2 0 1 1 1 1 1 1 1 1 1 3\n";
const BOARDS: &str = "20001/00000/00030 21/00/31 201111111113";

/// The boards found, and how the reading ended, when the text comes in pieces of one size.
fn read_in_pieces(text: &[u8], size: usize) -> (Vec<Board>, Result<(), ParseError>) {
    let mut boards = Vec::new();
    let mut reader = Reader::new();
    let pushed = text
        .chunks(size)
        .try_for_each(|piece| reader.push(piece, |board| boards.push(board)));
    let result = pushed.and_then(|()| reader.finish(|board| boards.push(board)));
    (boards, result)
}

/// The boards in the one-line form, then any error as `code@line:column`.
fn read(text: impl AsRef<[u8]>) -> String {
    let (boards, result) = read_in_pieces(text.as_ref(), usize::MAX);
    assert_eq!(
        (boards.clone(), result.clone()),
        read_in_pieces(text.as_ref(), 1),
        "pieces matter"
    );
    let error = result
        .err()
        .map(|error| format!("{}@{}:{}", error.code(), error.line(), error.column()));
    format!(
        "{} {}",
        format(&boards, Form::Line).replace('\n', " "),
        error.unwrap_or_default()
    )
    .trim()
    .to_owned()
}

/// Checks what each text reads as, and reports every difference at once.
#[track_caller]
fn check<T: AsRef<[u8]>>(cases: impl IntoIterator<Item = (T, &'static str)>) {
    let mut wrong = Vec::new();
    for (text, expected) in cases {
        let actual = read(&text);
        if actual != expected {
            wrong.push(format!(
                "{:?}\n  reads as {actual}\n  and not  {expected}",
                String::from_utf8_lossy(text.as_ref())
            ));
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[track_caller]
fn check_all<T: AsRef<[u8]>>(expected: &'static str, texts: impl IntoIterator<Item = T>) {
    check(texts.into_iter().map(|text| (text, expected)));
}

fn each_line(text: &str, before: &str, after: &str) -> String {
    text.lines()
        .map(|line| format!("{before}{line}{after}\n"))
        .collect()
}

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes).collect()
}

fn full_width(text: &str) -> String {
    let widen = |character: char| match character {
        ' ' => '\u{3000}',
        '!'..='~' => char::from_u32(u32::from(character) + 0xFEE0).unwrap(),
        _ => character,
    };
    text.chars().map(widen).collect()
}
