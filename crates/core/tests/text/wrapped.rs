//! Real boards among prose, labels and markup give exactly those boards, or an error.

use curling_core::{Board, parse};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;

use crate::each_line;
use crate::properties::{board, picture, rows};

const PROSE: [&str; 22] = [
    "",
    "",
    "",
    "Sample Input 1",
    "Here is my board:",
    "Why does this print -1?",
    "输入样例",
    "Views: 230",
    "Accepted: 1023",
    "Time Limit: 2000/1000 MS",
    "Posted 2021/03/01",
    "100 points",
    "Room 203",
    "0 is ice, 1 is a block",
    "and so on ...",
    "---",
    "## Level 3",
    "int ways[4][2] = {\n{0, 1},\n{1, 0},\n{0, -1},\n{-1, 0}\n};",
    "Output\n4",
    "Thanks!",
    "w h",
    "return 0;",
];
const LABELS: [&str; 12] = [
    "",
    "",
    "",
    "",
    "",
    "",
    "Mine: ",
    "Board 2: ",
    "Why? ",
    "- ",
    "地图：",
    "Try this one ",
];
const MARGINS: [&str; 6] = ["", "", "    ", "> ", "// ", " * "];
const WRAPPERS: [(&str, &str); 6] = [
    ("", ""),
    ("", ""),
    ("```text\n", "```\n"),
    ("<pre>", "</pre>\n"),
    ("/*\n", "*/\n"),
    ("data = \"\"\"", "\"\"\"\n"),
];

const FORMS: [fn(&Board) -> String; 10] = [
    |board| {
        format!(
            "{} {}\n{}",
            board.width(),
            board.height(),
            rows(board, " ").join("\n")
        )
    },
    |board| {
        format!(
            "{} {} {}",
            board.width(),
            board.height(),
            rows(board, " ").join(" ")
        )
    },
    |board| rows(board, " ").join("\n"),
    |board| rows(board, ",").join("\n"),
    |board| rows(board, "").join("\n"),
    |board| format!("[[{}]]", rows(board, ", ").join("],\n [")),
    |board| format!("https://example.org/#board={board}&mode=play"),
    |board| format!("<curling-board board=\"{board}\"></curling-board>"),
    Board::to_string,
    picture,
];

/// A board, and a passage that has it in one of `forms`.
fn passage(forms: &[fn(&Board) -> String]) -> impl Strategy<Value = (Board, String)> + use<> {
    // Beside judge text, a smaller one with no header is written just like a number or an answer.
    let board = board().prop_filter("too small", |board| board.width() > 2 && board.height() > 1);
    let around = (
        select(&PROSE[..]),
        select(&LABELS[..]),
        select(&MARGINS[..]),
        select(&WRAPPERS[..]),
    );
    (board, select(forms.to_vec()), around).prop_map(
        |(board, write, (prose, label, margin, (open, close)))| {
            let lines = each_line(&format!("{label}{}", write(&board)), margin, "");
            (board, format!("{prose}\n{open}{lines}{close}"))
        },
    )
}

#[test]
fn exactly_those_boards_or_an_error() {
    let mut runner = TestRunner::deterministic();
    let mut read = 0;
    for case in 0..6000 {
        // Most texts keep to one form, and some mix them all.
        let forms = FORMS.get(case % 13..=case % 13).unwrap_or(&FORMS);
        let passages = vec(passage(forms), 1..4)
            .new_tree(&mut runner)
            .unwrap()
            .current();
        let (boards, text): (Vec<Board>, String) = passages.into_iter().unzip();
        if let Ok(found) = parse(text.as_bytes()) {
            assert_eq!(found, boards, "{text}");
            read += 1;
        }
    }
    assert!(
        read > 1500,
        "refusing everything is no answer: {read} were read"
    );
}
