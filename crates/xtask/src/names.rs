//! The names by which the module and its bindings call each other are long, hashed, and out of a
//! JavaScript minifier's reach. Shortening them on both sides saves about 1,000 bytes after gzip.

use walrus::{ExportItem, Module};

/// Renames the module's imports and exported functions, and returns `bindings` changed to match.
pub fn shorten(module: &mut Module, bindings: &str) -> String {
    let mut bindings = bindings.to_owned();
    for (index, import) in module.imports.iter_mut().enumerate() {
        let short = format!("${index}");
        bindings = replace_word(&bindings, &import.name, &short);
        import.name = short;
    }
    for (index, export) in module.exports.iter_mut().enumerate() {
        if matches!(export.item, ExportItem::Function(_)) {
            let short = format!("${index}");
            let long = format!("wasm.{}", export.name);
            bindings = replace_word(&bindings, &long, &format!("wasm.{short}"));
            export.name = short;
        }
    }
    bindings
}

/// Replaces `word` wherever it is not just the start of a longer name.
fn replace_word(text: &str, word: &str, with: &str) -> String {
    let mut pieces = text.split(word);
    let mut replaced = pieces.next().unwrap_or_default().to_owned();
    for after in pieces {
        let goes_on = after.starts_with(|next: char| next.is_alphanumeric() || next == '_');
        replaced += if goes_on { word } else { with };
        replaced += after;
    }
    replaced
}

#[test]
fn a_longer_name_is_left_alone() {
    let bindings = "wasm.step(wasm.step_back, wasm.steps, wasm.step)";
    let replaced = replace_word(bindings, "wasm.step", "wasm.$0");
    assert_eq!(replaced, "wasm.$0(wasm.step_back, wasm.steps, wasm.$0)");
}
