//! Any bytes: no panic, the same result in any pieces, and what was read survives being written.
#![no_main]

use curling_core::{Board, Decoder, Form, ParseError, Reader, format, parse};

fn read(text: &[u8], size: usize) -> (Vec<Board>, Result<(), ParseError>) {
    let mut boards = Vec::new();
    let mut reader = Reader::new();
    let pushed = text
        .chunks(size)
        .try_for_each(|piece| reader.push(piece, |board| boards.push(board)));
    let result = pushed.and_then(|()| reader.finish(|board| boards.push(board)));
    if let Err(error) = &result {
        let text = Decoder::default().decode(text, true).replace("\r\n", "\n");
        let line = text.split(['\r', '\n']).nth(error.line() - 1);
        let exists = line.is_some_and(|line| error.column() - 1 <= line.chars().count());
        assert!(exists, "no such place: {error}");
    }
    (boards, result)
}

libfuzzer_sys::fuzz_target!(|text: &[u8]| {
    let whole = read(text, usize::MAX);
    assert_eq!(whole, read(text, 1 + text.len() % 5));
    if !whole.0.is_empty() {
        for form in [Form::Judge, Form::Line] {
            assert_eq!(
                parse(format(&whole.0, form).as_bytes()).as_ref(),
                Ok(&whole.0)
            );
        }
    }
});
