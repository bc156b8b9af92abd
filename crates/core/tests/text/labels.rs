//! Boards that share their line with words, and the numbers that look like them.

use curling_core::parse;

use crate::{check, check_all, read};

#[test]
fn a_small_board_that_shares_its_line_with_a_label() {
    let boards = ["201/003", "203", "23", "2/3"];
    for (before, after) in [
        ("Board 1: ", ""),
        ("1. ", ""),
        ("- ", ""),
        ("easy = \"", "\""),
        ("Try ", " next"),
        ("Level: ", " (easy)"),
        ("Board 2: ", "."),
        ("Easy (", ")"),
        ("Easy: **", "**"),
        ("**Easy:** ", ""),
        ("easy=", ""),
        ("", ": easy"),
        ("棋盘2：", "。"),
        ("棋盘2：", "（简单）"),
    ] {
        for shift in 0..4 {
            let mut boards = boards;
            boards.rotate_left(shift);
            let text = boards
                .map(|board| format!("{before}{board}{after}\n"))
                .concat();
            assert_eq!(read(&text), boards.join(" "), "{text}");
        }
    }
    check([
        ("Board: 203", "203"),
        ("例1：20001/00030\n例2：2003", "20001/00030 2003"),
        ("easy=20001/00000/00030", "20001/00000/00030"),
        ("20/03\n**Easy:** 203", "20/03 203"),
        ("20/03\nBoard 2: 23", "20/03 23"),
        ("Map 1: S./.G\nMap 2: SG", "20/03 23"),
        ("S./.G\nMap 2: #.S/..G (hard)", "20/03 102/003"),
        ("20/03\nEasy (201/003)", "20/03 201/003"),
        ("S./.G\nBoard 2: #SG (hard)", "20/03 123"),
        ("S./.G\nTry S.#/..G next", "20/03 201/003"),
        ("20/03\nBoard 2 2013", "20/03 2013"),
        ("20/03\nBoard 2: 2x13", "20/03 bad-character@2:11"),
        ("20/03\nBoard 2: 2011", "20/03 no-goal@2:10"),
        ("Board 1: 2013\n\n2 0 0\n0 0 3", "2013 200/003"),
        ("棋盘1：203\n棋盘2：20/03", "203 20/03"),
        ("Boards: 201/003, 203", "201/003 203"),
        ("Map 1: S.G\nMap 2: S./.G", "203 20/03"),
        ("3 1\n2 0 3\nBoard 2: 213", "203 expected-header@3:10"),
    ]);
    let numbers = [
        "Copyright 2013",
        "Year: 2013",
        "Level 23",
        "\"id\": 123,",
        "At 12:32",
        "\"throws\": 123",
        "Memory: 132 KB",
        "Published, year:2013",
        "March 3, 2013",
        "N = 1023",
        "Boards solved 132",
        "Board 2: 10",
        "[x \"203\", \"001\"]",
    ];
    check_all(
        "203",
        numbers.map(|line| format!("{line}\n3 1\n2 0 3\n{line}")),
    );
    check_all(
        "20/03",
        numbers.map(|line| format!("{line}\n20/03\n{line}")),
    );
}

#[test]
fn a_labelled_row_beside_a_board_with_no_label() {
    for line in [
        "Easy: 2013",
        "简单：2013",
        "Easy - 2013",
        "Easy -> 2013",
        "Easy – 2013",
        "Easy → 2013",
        "Easy: 2013.",
        "Easy\t2013",
        "b) 2013",
        "Easy: 2013 (one throw)",
        "2013 (easy)",
        "- 2013 (12)",
        "easy = \"2013\"",
        "Try `2013` next",
    ] {
        check_all("2013", [line]);
        for board in ["201/003", "2 0 1\n0 0 3", "[[2,0,1],[0,0,3]]"] {
            check_all("201/003 2013", [format!("{board}\n{line}")]);
            check_all("2013 201/003", [format!("{line}\nNext\n# 1\n{board}")]);
        }
        // Where boards have headers, it is a number like the counters on a judge's page.
        for judge in ["3 1\n2 0 3", "3 1 2 0 3"] {
            check_all("203", [format!("{line}\n{judge}\n{line}")]);
        }
    }
    check([
        ("S.#/..G\nEasy: S.G", "201/003 203"),
        ("Tiny: 23\nEasy: 203", "23 203"),
        ("Year: 2013\nEasy: 201/003", "201/003"),
    ]);
}

#[test]
fn a_mistyped_board_after_a_label_is_told_from_a_date() {
    check([
        ("20/03\nEasy: 20001/00/00030", "20/03 row-length@2:15"),
        ("20/03\nEasy: 20/0/00/00/03", "20/03 row-length@2:11"),
        ("20/03\nEasy:2010/003x", "20/03 bad-character@2:14"),
        ("20/03\nPosted: 2013/01/02", "20/03"),
        ("20/03\nPosted: 12/03/2013", "20/03"),
        ("20/03\nScore: 23/100", "20/03"),
    ]);
}

#[test]
fn a_mistyped_board_of_several_rows_is_refused_after_any_label() {
    check([
        ("20/03\nEasy: 2x1/003", "20/03 bad-character@2:8"),
        ("20/03\nEasy: 201/0x3", "20/03 bad-character@2:12"),
        ("20/03\nEasy: 2001x/00000/00030", "20/03 bad-character@2:11"),
        (
            "20/03\nEasy: 20001/00/00030 (hard)",
            "20/03 row-length@2:15",
        ),
        ("20/03\nTry 20/0/00/03 next", "20/03 row-length@2:9"),
        ("S./.G\nEasy: S.#/.G", "20/03 row-length@2:13"),
        ("S./.G\nEasy: S.#/...", "20/03 no-goal@2:7"),
        ("20/03\nEasy: 000:201/003", "20/03 bad-character@2:10"),
        ("20/03\nEasy: 201/003:000", "20/03 bad-character@2:14"),
    ]);
}

#[test]
fn a_small_mistyped_board_is_refused_in_a_list_of_boards() {
    check([
        ("Easy: 20/03\nHard: 2O13", "20/03 bad-character@2:8"),
        ("Hard: 2O13\nEasy: 20/03", "bad-character@1:8"),
        ("Level 1: 20/03\nLevel 2: 2101", "20/03 no-goal@2:10"),
        ("1. 20/03\n2. 21/03/0", "20/03 row-length@2:11"),
        ("- 20/03\n- 111/10/230", "20/03 row-length@2:9"),
        ("- 20/03\n- 2x13", "20/03 bad-character@2:4"),
        ("Tiny: 20/03\nEasy: 2011", "20/03 no-goal@2:7"),
        ("Tiny: 20/03\nEasy: 21/03/0", "20/03 row-length@2:14"),
        ("Tiny: 20/03\nEasy: 2x13", "20/03 bad-character@2:8"),
        // Nothing tells this number from `Easy: 2011`.
        ("Easy: 20/03\nPositions: 1200", "20/03 no-goal@2:12"),
        // These are in no list of boards.
        ("20/03\nLevel 2: 2101", "20/03"),
        ("20/03\nPositions: 1200", "20/03"),
        ("Board 1: 20/03\nThrows: 23\nPositions: 1200", "20/03"),
    ]);
}

#[test]
fn a_row_after_a_plain_word_is_a_board_if_it_is_long_or_called_one() {
    check([
        ("20/03\nEasy 20003", "20/03 20003"),
        ("S./.G\nEasy S..#G", "20/03 20013"),
        ("Board one is 203.\nBoard two:\n2 0 1\n0 0 3", "203 201/003"),
        ("20/03\nTry the board 203", "20/03 203"),
        ("20/03\nRoom 203", "20/03"),
        ("20/03\nSubmission 12034", "20/03"),
        ("2 1\n3 2\nSubmission 12030", "32"),
        ("{\"id\": 12030, \"grid\": [[2,0],[0,3]]}", "20/03"),
    ]);
}

#[test]
fn a_labelled_row_with_spaces_is_refused() {
    check([
        (
            "20/03\nMy first small board: 2 0 3",
            "20/03 bad-character@2:1",
        ),
        ("20/03\nBoard 1: 2 3", "20/03 bad-character@2:1"),
        ("S./.G\nBoard 1: S . G", "20/03 bad-character@2:1"),
        ("Board size: 3 2\n2 0 1\n0 0 3", "201/003"),
        ("2 1\n3 2\nMy first small board: 2 0 3", "32"),
    ]);
}

#[test]
fn one_row_of_several_is_not_taken_for_a_board() {
    for text in [
        "s = \"\"\"001\n203\"\"\".split()",
        "001 (top)\n203 (bottom)",
        "203 (top)\n001 (bottom)",
        "rows = (\"203\", \"001\")",
        "rows = (\"001\", \"203\")",
        "rows = '..#', 'S.G'",
        "board(\"20003\", \"00100\");",
        "Row 1: 001\nRow 2: 203",
        "Row 1: 203\nRow 2: 001",
        "rows 20003 00100",
        "rows 00100 20003",
    ] {
        assert!(parse(text.as_bytes()).is_err(), "{text}");
    }
    check_all(
        "201/003",
        [
            "{\"id\": \"001\", \"board\": \"201/003\"}",
            "{\"board\": \"201/003\", \"id\": \"001\"}",
            "Easy: 201/003\nScore: 100",
        ],
    );
}

#[test]
fn numbers_in_a_list_of_boards_stay_prose() {
    let lines = [
        "Size: 20x20",
        "Board size: 20x20",
        "Memory: 132K",
        "Memory: 132 KB",
        "Time: 203 ms",
        "Score: 23/100",
        "Time: 1.23",
        "Posted: 2013/01/01",
        "Posted: 12/03/19",
        "Posted: 12:32:10",
        "Posted on 12/03/21.",
        "Copyright: 2013",
        "Passed (112/112)",
        "See ISO 9899:2011",
        ".SS \"Rules\"",
    ];
    for board in ["Easy: 20/03", "2,0\n0,3", "2 2\n2 0\n0 3"] {
        check_all("20/03", lines.map(|line| format!("{line}\n\n{board}")));
    }
}

#[test]
fn years_and_measures_are_no_boards() {
    check([
        ("Try 20/03\nIt ran for 32 ms and used 132 KB", "20/03"),
        ("Try 201/003 first\nI wrote this in 2013 for POJ", "201/003"),
        ("Day 3: 2013\nSample Input\n2 1\n3 2\n0 0", "32"),
        ("2 1\n3 2\n0 0\nArchives\n- 2013\n- 2012", "32"),
    ]);
}
