//! What to type when the program cannot be started.

use std::ffi::OsStr;
use std::io;
use std::path::Path;

use crate::printable::printable;

const PYTHON: &str = if cfg!(windows) { "python" } else { "python3" };
const BINARY: &str = if cfg!(windows) { ".\\a.exe" } else { "./a.out" };

pub fn cannot_start(program: &OsStr, error: &io::Error) -> String {
    let path = Path::new(program);
    let is_in_this_folder = path.is_file() && path.components().count() == 1;
    let advice = if !path.exists() && program.to_string_lossy().contains(' ') {
        "No shell is used: give the program and its arguments as separate words.".to_owned()
    } else if let Some(advice) = for_source(path) {
        advice
    } else if is_in_this_folder {
        let command = quoted(Path::new(".").join(path));
        format!("To run a program in this folder, write:\n  curling check -- {command}")
    } else {
        format!(
            "Give a compiled program, or an interpreter and a script:\n  curling check -- {PYTHON} a.py"
        )
    };
    format!(
        "error: cannot start {}: {error}\n{advice}",
        printable(program)
    )
}

/// How to run a source file, by the ending of its name.
fn for_source(path: &Path) -> Option<String> {
    let file = quoted(path);
    let interpret = |interpreter: &str| {
        format!("Name its interpreter too:\n  curling check -- {interpreter} {file}")
    };
    let compile = |compiler: &str, command: &str| {
        format!("Compile it first:\n  {compiler} {file}\n  curling check -- {command}")
    };
    Some(match path.extension()?.to_str()? {
        "py" => interpret(PYTHON),
        "js" | "mjs" => interpret("node"),
        "rb" => interpret("ruby"),
        "jar" => interpret("java -jar"),
        "c" => compile("gcc", BINARY),
        "cpp" | "cc" | "cxx" => compile("g++", BINARY),
        "rs" => compile(&format!("rustc -O -o {BINARY}"), BINARY),
        "go" => compile(&format!("go build -o {BINARY}"), BINARY),
        "java" => compile("javac -d .", &format!("java {}", quoted(path.file_stem()?))),
        _ => return None,
    })
}

/// A name as one word of a command.
fn quoted(name: impl AsRef<OsStr>) -> String {
    let name = printable(name);
    let is_plain = |letter: char| {
        letter.is_alphanumeric() || "._-/".contains(letter) || letter == std::path::MAIN_SEPARATOR
    };
    if name.chars().all(is_plain) {
        name
    } else if cfg!(windows) {
        format!("\"{name}\"")
    } else {
        format!("'{}'", name.replace('\'', r"'\''"))
    }
}
