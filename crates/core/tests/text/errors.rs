//! Never a silent misread: each fault is named where it is, after the boards before it.

use curling_core::{Reader, parse};

use crate::{check, check_all, utf16};

#[test]
fn rows_of_the_wrong_length() {
    check([
        ("2 1\n3 2\n3 2\n2 0 1\n0 3\n2 1\n3 2", "32 row-length@5:4"),
        ("3 2\n2 0 1\n0 0 3 0\n", "row-length@3:7"),
        ("3 2\n2 0\n1 0 0 3", "row-length@2:4"),
        ("3 2\n201\n0003", "row-length@3:4"),
        ("3 3\n2 0 1\n0 0 3\n0 0", "row-length@4:4"),
        ("2 0 3\n0 0", "row-length@2:4"),
        ("2 0 3\n\n0 0 0 0", "row-length@1:6"),
        ("201/03", "row-length@1:7"),
        ("[[2,0,1],[3]]", "row-length@1:12"),
        ("S..\n.G", "row-length@2:3"),
    ]);
}

#[test]
fn a_header_the_wrong_way_round() {
    check_all(
        "swapped-header@1:1",
        [
            "2 3\n2 0 1\n0 0 3",
            "2 3\n201\n003\n0 0",
            "3 2\n2 0\n0 0\n0 3\n0 0",
            "3 1\n2\n0\n3\nOutput",
        ],
    );
    // These rows do not fit the other way round either.
    check([("2 3\n2 0 1\n0 3\n0 0", "row-length@2:5")]);
}

#[test]
fn letters_in_a_board() {
    check([
        ("3 2\n2 0 1\n0 O 3", "bad-character@3:3"),
        ("3 2\n2 0 1\nand then\n0 0 3", "bad-character@3:1"),
        ("3 2\n2 0 3\n...", "bad-character@3:1"),
        ("3 2\n2 0 1\n0 -1 3", "bad-character@3:3"),
        ("3 2 2 0 1 0 O 3 0 0", "bad-character@1:13"),
        ("O 0 0\n2 0 3", "bad-character@1:1"),
        ("2 0 3\n0 0 O", "bad-character@2:5"),
        ("2,0,3\n0,N/A,0", "bad-character@2:3"),
        ("2,0,3\n0,0.5,0", "bad-character@2:4"),
        ("2,0,3\n0,0,#DIV/0!", "bad-character@2:5"),
        ("203\nOOO", "bad-character@2:1"),
        ("2 0 3\nx y 0", "bad-character@2:1"),
        ("0O0\n203", "bad-character@1:2"),
        ("203\n0O0", "bad-character@2:2"),
        ("S.G\n#x#", "bad-character@2:2"),
        ("..o\nS.G", "bad-character@1:3"),
        ("S . G\n# x .", "bad-character@2:3"),
        ("S.G\n000", "bad-character@2:1"),
        ("20/03\n2O1/003", "20/03 bad-character@2:2"),
        ("20/03\n2O13", "20/03 bad-character@2:2"),
        ("23//00", "bad-character@1:4"),
        ("23/00/", "bad-character@1:6"),
        ("[[2,3],\n[x,y]]", "bad-character@2:2"),
    ]);
}

#[test]
fn a_letter_in_a_header() {
    check([
        ("2 l\n3 2\n0 0", "bad-character@1:3"),
        ("2 3l\n2 1\n0 0\n0 3\n0 0\n", "bad-character@1:4"),
        ("2 l\n3 2", "bad-character@1:3"),
        ("l 2\n2\n3\n0 0", "bad-character@1:1"),
        ("3 x\n2 0 1\n0 0 3\n0 0", "bad-character@1:3"),
        ("1O 1\n2 0 0 0 0 0 0 0 0 3\n2 1\n3 2", "bad-character@1:2"),
        ("2 1\n3 2\n3 I\n2 0 3\n0 0", "32 bad-character@3:3"),
        ("2 1 3 2 3 l 2 0 3", "32 bad-character@1:11"),
        ("S 1\n2 0 0 0 3\n0 0", "bad-character@1:1"),
        ("Z 1\n2 3\n0 0", "bad-character@1:1"),
        ("2 1\n3 2\nS 1\n2 0 0 0 3\n0 0", "32 bad-character@3:1"),
        ("2O 2O\n2 0 1\n0 0 3\n0 0", "bad-character@1:2"),
        ("w h\n2 0 1\n0 0 3\n0 0", "bad-character@1:1"),
        // The rows of a board one cell wide are not skipped as answers or headings.
        ("2 1\n3 2\nl 2\n2\n3\n0 0", "32 bad-character@3:1"),
        ("2 1\n3 2\nOutput\n1\nl 2\n2\n3", "32 bad-character@5:1"),
        ("# 2 1\n# 3 2\n# l 2\n# 2\n# 3", "32 bad-character@3:3"),
        ("2 1 3 2\nl 2\n2\n3\n0 0", "32 bad-character@2:1"),
        ("w h\n3 2\n2 0 1\n0 3\n0 0", "row-length@4:4"),
        ("s = \"\"\"\n2 0 1\n0 4 3\n\"\"\"", "bad-value@3:3"),
    ]);
}

#[test]
fn values_that_are_no_cells() {
    check([
        ("3 1\n2 4 3", "bad-value@2:3"),
        ("3 1\n2 10 3", "bad-value@2:3"),
        ("4 1\n2 01 3", "bad-value@2:3"),
        ("3 1 2 10 3", "bad-value@1:7"),
        ("4 0 0\n2 0 3", "bad-value@1:1"),
        ("4,1,0\n2,0,3", "bad-value@1:1"),
        ("20/93", "bad-value@1:4"),
        ("2,0;0,3", "mixed-separators@1:3"),
    ]);
}

#[test]
fn starts_and_goals() {
    check([
        ("2 1\n3 2\n\n2 2\n0 0\n0 3", "32 no-start@4:1"),
        ("Map\nS..\n...", "no-goal@2:1"),
        ("2 2\n2 3\n0 2", "second-start@3:3"),
        ("2 2\n3 3\n0 2", "second-goal@2:3"),
        ("2 0 3\n0 2 0", "second-start@2:3"),
        ("203\n200", "second-start@2:1"),
    ]);
}

#[test]
fn text_cut_short_or_running_on() {
    check([
        ("3 3\n2 0 3\n0 0 0\n", "missing-rows@1:1"),
        ("3 3", "missing-rows@1:1"),
        ("2 1 3 2 4 2 2 0 3 0 0", "32 missing-rows@1:9"),
        ("2 1 3 2 0", "32 expected-header@1:9"),
        ("3 1\n2 0 3\n0 0 0\n0 0", "203 expected-header@3:1"),
        ("2 1\n3 2\n20/03", "32 expected-header@3:1"),
        ("2 1 3 2\nS.G", "32 expected-header@2:1"),
        ("[[2,3],[0,0],", "unclosed-array@1:1"),
        ("[[2,3],[0,0", "unclosed-array@1:1"),
        ("[[[2,3]],", "23 unclosed-array@1:1"),
        ("[2,0,0,3]", "flat-array@1:2"),
        ("[\n2,\n0,\n0,\n3\n]", "flat-array@2:1"),
    ]);
}

#[test]
fn a_board_after_the_end() {
    check([
        ("2 1\n3 2\n0 0\n2 1\n2 3", "32 after-end@4:1"),
        (
            "2 1\n3 2\n0 0\nOutput\n1\nInput 2\n2 1\n2 3",
            "32 after-end@7:1",
        ),
        ("2 1\n3 2\n0 0\n20/03", "32 after-end@4:1"),
        ("2 1 3 2 0 0 2 1 2 3", "32 after-end@1:13"),
        ("0 0\n2 3", "after-end@2:1"),
    ]);
}

#[test]
fn places_count_characters_in_any_encoding() {
    let text = "\u{FEFF}入力\r\n３　１\r\n> ２　４　３";
    check_all(
        "bad-value@3:5",
        [
            text.into(),
            utf16(text, u16::to_be_bytes),
            text.replace("\r\n", "\r").into(),
        ],
    );
    check([
        ("\u{FEFF}24/03", "bad-value@1:2"),
        ("<pre>0&nbsp;4 3", "bad-value@1:13"),
    ]);
}

#[test]
fn an_error_is_final() {
    let mut reader = Reader::new();
    let error = reader.push(b"24/03\n", |_| panic!("no board")).unwrap_err();
    assert_eq!(
        reader.push(b"20/03\n", |_| panic!("no board")),
        Err(error.clone())
    );
    assert_eq!(reader.finish(|_| panic!("no board")), Err(error));
}

#[test]
fn messages_name_the_cause() {
    for (text, message) in [
        (
            "3 1\n2 О 3",
            "line 2, column 3: unexpected \"О\" in a board",
        ),
        (
            "3 1\n2 01 3",
            "line 2, column 3: a cell must be 0, 1, 2 or 3, not 01",
        ),
        (
            "3 2\n2 0 1\n0 3",
            "line 3, column 4: this row has length 2, but the width is 3 on line 1",
        ),
        (
            "Map\n2 0 1\n0 0 0 3",
            "line 2, column 6: this row has length 3, but the width is 4 on line 3",
        ),
        (
            "2 0 1\n0 0 0\n0 0 0 3",
            "line 3, column 7: this row has length 4, but the width is 3 on line 1",
        ),
        (
            "2 l\n3 2\n0 0",
            "line 1, column 3: unexpected \"l\" in a board",
        ),
        (
            "2 3\n201\n003",
            "line 1, column 1: width comes first: the rows fit \"3 2\", not \"2 3\"",
        ),
        (
            "3 2\n2 0 3",
            "line 1, column 1: this board ends after 1 of its 2 rows",
        ),
    ] {
        assert_eq!(parse(text.as_bytes()).unwrap_err().to_string(), message);
    }
}
