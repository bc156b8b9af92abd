//! The table of errors in the docs, which the packaged core crate lacks, against the reader.

use curling_core::Board;

#[test]
fn each_documented_example_gets_its_code() {
    let (_, errors) = include_str!("../../../docs/formats.md")
        .split_once("## Errors")
        .unwrap();
    let mut examples = 0;
    for row in errors.lines().filter(|line| line.starts_with("| `")) {
        let columns: Vec<&str> = row
            .split('|')
            .map(|column| column.trim().trim_matches('`'))
            .collect();
        let (code, example) = (columns[1], columns[3].replace('⏎', "\n"));
        if !example.is_empty() {
            assert_eq!(example.parse::<Board>().unwrap_err().code(), code);
            examples += 1;
        }
    }
    assert!(examples > 20, "only {examples} examples were found");
}
