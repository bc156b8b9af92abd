//! How well the check does on programs with one slip: `cargo bench -p curling-check`.
//!
//! Words after `--` choose the sets (`tuned`, `held-out`) and a seed. `list` prints every wrong
//! mutant with what was said of it. docs/check.md explains the columns.

mod judge;
mod mutate;
mod program;

use std::path::Path;
use std::{fs, thread};

use judge::{Inputs, Mark};
use program::Program;

fn main() {
    let words: Vec<String> = std::env::args().collect();
    let has = |word: &str| words.iter().any(|given| given == word);
    let seed = words.iter().find_map(|word| word.parse().ok());
    let inputs = &Inputs::new(seed.unwrap_or(1));
    let sets = ["tuned", "held-out"];
    for set in sets
        .iter()
        .filter(|set| has(set) || !sets.into_iter().any(has))
    {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("benches/mutants");
        let files = fs::read_dir(folder.join(set)).unwrap();
        let mut paths: Vec<_> = files.map(|file| file.unwrap().path()).collect();
        paths.sort();
        print_row(set, Mark::ALL.map(|mark| format!("{mark:?}")));
        let mut all = Vec::new();
        thread::scope(|scope| {
            let start = |path| scope.spawn(move || try_mutants(Path::new(path), inputs));
            for (path, work) in paths.iter().zip(Vec::from_iter(paths.iter().map(start))) {
                let (marks, list) = work.join().unwrap();
                print!("{}", if has("list") { &list } else { "" });
                print_counts(&path.file_name().unwrap().to_string_lossy(), &marks);
                all.extend(marks);
            }
        });
        print_counts("all", &all);
        println!();
    }
}

/// The marks of all the program's mutants, and a list of those that earned any.
fn try_mutants(path: &Path, inputs: &Inputs) -> (Vec<Mark>, String) {
    let source = &fs::read_to_string(path).unwrap();
    let is_python = path.extension().is_some_and(|ending| ending == "py");
    assert!(
        inputs.find_no_fault(&Program { source, is_python }),
        "{path:?} is wrong"
    );
    let (mut all, mut list) = (Vec::new(), String::new());
    for mutant in mutate::mutants(source, if is_python { "# " } else { "// " }) {
        let source = &mutant.source;
        let (marks, said) = inputs.judge(&Program { source, is_python }, &mutant.tags);
        if !said.is_empty() || marks.contains(&Mark::Wrong) {
            list += &format!(
                "  line {}: {}\n    {:?} {said}\n",
                mutant.line,
                mutant.code,
                &marks[1..]
            );
        }
        all.extend(marks);
    }
    (all, list)
}

fn print_counts(name: &str, marks: &[Mark]) {
    let count = |kind| marks.iter().filter(|&&mark| mark == kind).count();
    print_row(name, Mark::ALL.map(|kind| count(kind).to_string()));
}

fn print_row(name: &str, cells: impl IntoIterator<Item = String>) {
    let cells: Vec<String> = cells
        .into_iter()
        .map(|cell| format!("{cell:>10}"))
        .collect();
    println!("{name:<13}{}", cells.concat());
}
