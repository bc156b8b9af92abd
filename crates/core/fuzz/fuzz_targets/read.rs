//! Any bytes: no panic, the same result in any pieces, and what was read survives being written.
#![no_main]

use curling_core::{Board, Form, ParseError, Reader, format, parse};

fn read(text: &[u8], size: usize) -> (Vec<Board>, Result<(), ParseError>) {
    let mut boards = Vec::new();
    let mut reader = Reader::new();
    let start = reader.bookmark();
    let pushed = text
        .chunks(size)
        .try_for_each(|piece| reader.push(piece, |board| boards.push(board)));
    let result = pushed.and_then(|()| reader.finish(|board| boards.push(board)));
    if let Err(error) = &result {
        assert!(error.line() > 0 && error.column() > 0, "{error}");
        let mut exists = false;
        start.lines(text, |line, column, text, _| {
            exists |= line + 1 == error.line() && error.column() <= column + text.len() + 1;
        });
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
