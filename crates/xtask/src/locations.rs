//! The file, line and column of every possible panic lie in the module's data. Once panics only
//! trap, nothing reads them, and zeros cost next to nothing after gzip.

use std::ops::Range;

use walrus::ir::Value;
use walrus::{ConstExpr, DataKind, Module};

/// A `core::panic::Location` is four words: its file name's address and length, a line, a column.
const LOCATION_BYTES: usize = 16;

pub fn erase(module: &mut Module) {
    let segments: Vec<_> = module.data.iter().map(|segment| segment.id()).collect();
    for id in segments {
        let segment = module.data.get_mut(id);
        if let DataKind::Active {
            offset: ConstExpr::Value(Value::I32(base)),
            ..
        } = segment.kind
        {
            erase_from(&mut segment.value, base as usize);
        }
    }
}

/// `data` is loaded at the address `base`.
fn erase_from(data: &mut [u8], base: usize) {
    let starts = 0..=data.len().saturating_sub(LOCATION_BYTES);
    let found: Vec<_> = starts
        .filter_map(|start| Some((start, file_name(data, base, start)?)))
        .collect();
    for (start, name) in found {
        data[start..start + LOCATION_BYTES].fill(0);
        data[name].fill(0);
    }
}

/// Where the file name is, if a location begins at `start`.
fn file_name(data: &[u8], base: usize, start: usize) -> Option<Range<usize>> {
    let (words, _) = data.get(start..start + LOCATION_BYTES)?.as_chunks();
    let word = |index: usize| u32::from_le_bytes(words[index]) as usize;
    let from = word(0).checked_sub(base)?;
    let to = from.checked_add(word(1))?;
    // Unlike other strings, these end with a zero.
    let name = str::from_utf8(data.get(from..=to)?.strip_suffix(b".rs\0")?).ok()?;
    name.split(['/', '\\'])
        .any(|part| part == "src")
        .then_some(from..to)
}

#[test]
fn only_locations_and_their_file_names_go() {
    let words = |words: [u32; 4]| words.map(u32::to_le_bytes).concat();
    let (location, other) = (words([100, 8, 3, 5]), words([109, 7, 3, 5]));
    let mut data = [b"src/a.rs\0main.rs\0", &location[..], &other].concat();
    erase_from(&mut data, 100);
    assert_eq!(
        data,
        [&[0; 9], &b"main.rs\0"[..], &[0; 16], &other].concat()
    );
}
