//! Any bytes: no panic, the same result in any pieces, and what was read survives being written.
#![no_main]

use curling_core::{Board, Form, ParseError, Reader, format, parse};

fn read(text: &[u8], size: usize) -> (Vec<Board>, Result<(), ParseError>) {
    let mut boards = Vec::new();
    let mut reader = Reader::new();
    let mut lines = reader.lines.clone();
    let pushed = text
        .chunks(size)
        .try_for_each(|piece| reader.push(piece, |board| boards.push(board)));
    let result = pushed.and_then(|()| reader.finish(|board| boards.push(board)));
    if let Err(error) = &result {
        assert!(error.line() > 0 && error.column() > 0, "{error}");
        let ended = [text, &[]].map(|piece| lines.transcoder.convert(piece));
        let (ended, mut exists) = (ended.concat(), false);
        let mut rest = &ended[..];
        while !rest.is_empty() {
            exists |= lines.next_line(&mut rest).is_some_and(|line| {
                let after_end = line.place.column + line.text.len() + 1;
                line.place.line + 1 == error.line() && error.column() <= after_end
            });
        }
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
