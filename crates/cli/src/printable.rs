//! Names that cannot steer the terminal that shows them.

use std::ffi::OsStr;

/// The name of a file or a program, with each control character written as an escape, such as `\n`.
pub fn printable(name: impl AsRef<OsStr>) -> String {
    let mut text = String::new();
    for letter in name.as_ref().to_string_lossy().chars() {
        let turns_text_round = matches!(letter, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        match letter.is_control() || turns_text_round {
            true => text.extend(letter.escape_default()),
            false => text.push(letter),
        }
    }
    text
}
