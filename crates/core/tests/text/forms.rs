//! The shapes that a board may take.

use curling_core::{Board, parse};

use crate::{BOARDS, JUDGE, check, check_all};

#[test]
fn judge_text() {
    let packed = "5 3\n20001\n00000\n00030\n2 3\n21\n00\n31\n12 1\n201111111113\n0 0\n";
    check_all(
        BOARDS,
        [
            JUDGE.to_owned(),
            JUDGE.trim().to_owned(),
            format!("{JUDGE}0 0"),
            format!("{JUDGE}0 0\n0 0\n"),
            JUDGE.replace(' ', ","),
            packed.to_owned(),
            packed.replace('\n', " "),
            "5 3\n2 0 0 0 1 0 0 0 0 0 0 0 0 3 0\n2 3\n210031\n12 1\n201111111113".to_owned(),
            "5 3\n20001/00000/00030\n2 3\n[[2,1],[0,0],[3,1]]\n12 1\n201111111113".to_owned(),
            "5 3\nS...#\n.....\n...G.\n2 3\nS#\n..\nG#\n12 1\nS.#########G\n0 0".to_owned(),
        ],
    );
    assert_eq!(parse(b"0 0\n"), Ok(vec![]));
}

#[test]
fn judge_text_collapsed_or_reflowed() {
    check([
        (JUDGE.replace('\n', " ").as_str(), BOARDS),
        ("2 1 3 2 0 0", "32"),
        ("2 1 3\n2 3 1\n2 0 3\n0 0", "32 203"),
        ("3 2 0\n0 1 2\n0 3", "001/203"),
        ("3 2 0\n0 1 2\n\n0 3", "001/203"),
        ("2 1 3 2\n\n3 1 2 0 3", "32 203"),
        (
            "Sample Input 2 1 3 2 3 1 2 0 3 0 0 Sample Output 1 1",
            "32 203",
        ),
        ("2 1 3 2 Sample Output 1", "32"),
        ("Example 1: 2 1 3 2 Example 2: 3 1 2 0 3", "32 203"),
    ]);
}

#[test]
fn grids_without_a_header() {
    check_all(
        "201/003",
        [
            "2 0 1\n0 0 3",
            "201\n003\n",
            "2,0,1\r\n0,0,3\r\n",
            "2, 0, 1,\n0, 0, 3",
            "2;0;1;;\n;;;;\n0;0;3;;\n",
            "sep=;\n2;0;1\n0;0;3\n",
            "2\t0\t1\n0\t0\t3",
            "2.0,0.0,1.0\n0.00,0.00,3.00",
            "\"2\",\"0\",\"1\"\n\"0\",\"0\",\"3\"",
            "Board,,,\nA,B,C\n,2,0,1\n,0,0,3\n",
            "| 2 | 0 | 1 |\n| 0 | 0 | 3 |",
            "\n\t\t2 0 1\n\t\t0 0 3\n\t",
            "2,0,1\n\t\t0,0,3",
            "<table>\n<tr>\n<td>2</td>\n<td>0</td>\n<td>1</td>\n</tr>\n<tr><td>0</td><td>0</td><td>3</td></tr>\n</table>",
        ],
    );
}

#[test]
fn separators_before_a_row_that_are_no_empty_cells() {
    check_all("2/3", ["\t2\n3", "2\n,3", "|2|\n3", "2\t]\t3"]);
    check([("2,0,3\n\n,0,1,0\n,0,0,0", "203/010/000")]);
}

#[test]
fn grids_that_begin_like_a_header() {
    check([
        ("A,B,C,D,E,F,G\n2,1,0,0,0,0,3", "2100003"),
        ("0 0 0\n2 0 3", "000/203"),
        ("2 1 3\n0 0 0", "213/000"),
        ("3 2 0 0\n1 1 1 1", "3200/1111"),
        ("1 1 2 1 1 3", "112113"),
        ("2\n0\n3", "2/0/3"),
        ("21\n03", "21/03"),
        ("# 1\n# 2\n# 0\n# 3", "1/2/0/3"),
        ("# 2\n# 3\n\n# 32\nNext:\n# 203", "2/3 32 203"),
        ("[2]\n3,2\n3 2 0\n0 0 0", "320/000"),
        ("1,3\n\n0\n\n2\n\n3", "0/2/3"),
        ("2,1\n0,3", "21/03"),
        ("0,0\n2,3", "00/23"),
        ("2,1\n3,2", "32"),
        ("2,01\n3,2", "32"),
        ("Q 1\n\n2,3\n\n0 2\n\n0 0\n\n3 0", "02/00/30"),
        ("2 01 3\n2", "32"),
        ("2|3\n###\n2|0\n0|0\n0|3", "20/00/03"),
        ("2 3 0\n]\n1 0 1 2 3", "230 10123"),
        ("[[2, 1],\n [0, 3]]", "21/03"),
        // Two numbers with a space between them are a header, always.
        ("2 1\n0 3", "no-start@1:1"),
    ]);
}

#[test]
fn an_empty_comment_ends_a_grid_that_begins_like_a_header() {
    check([
        ("# 2, 3\n#\n# 3, 2\n# 1, 1\n# 1, 0", "23 32/11/10"),
        ("# 3|2\n# \n# 3|1|0\n# 0|2|1", "32 310/021"),
    ]);
}

#[test]
fn a_blank_line_ends_a_grid_only_before_another() {
    check([
        ("2 0 3\n\n0 1 0\n\n0 0 0", "203/010/000"),
        ("2 0 3\n0 1 0\n\n0 0 0", "203/010/000"),
        ("2 0 3\n0 1 0\n\n0 0 0\n3 0 2", "203/010 000/302"),
        ("S.G\n\nS#G.\n\n\n..\nGS", "203 2130 00/32"),
        ("2 0 3\nNext:\n2 1 3", "203 213"),
        // The middle row could belong to either.
        ("2 0 3\n\n0 0 0\n\n3 0 2", "second-goal@5:1"),
    ]);
}

#[test]
fn nested_arrays() {
    check_all(
        "201/003",
        [
            "[[2,0,1],[0,0,3]]",
            "[\n  [\n    2,\n    0,\n    1\n  ],\n  [\n    0,\n    0,\n    3\n  ]\n]",
            "[[2 0 1]\n [0 0 3]]",
            "{2, 0, 1},\n{0, 0, 3},",
            "int a[2][3] = {{2,0,1},{0,0,3}};",
            "int a[2][3]={{2,0,1}, // top\n  {0,0,3}}; // bottom",
            "int a[2][3] = {\n  {2, 0, 1},\n  {0, 0, 3},\n};",
            "int a[2][3] =\n{\n  {2, 0, 1},\n  {0, 0, 3}\n};",
            "vector<vector<int>> grid{{2,0,1},{0,0,3}};",
            "board = np.array([[2, 0, 1],\n  [0, 0, 3]])",
            "{\"name\": \"first\", \"grid\": [[2,0,1],[0,0,3]], \"by\": \"me\"}",
            "{\n \"width\": 3,\n \"grid\": [\n  [\n2,\n0,\n1\n],\n  [0,0,3]\n ],\n \"throws\": 2\n}",
            "{\"width\":3,\"height\":2,\"rows\":[\"201\",\"003\"]}",
            "[\n\"S.#\",\n\"..G\"\n]",
            "[[\"2\",\"0\",\"1\"],[\"0\",\"0\",\"3\"]]",
            "[\"201/003\"]",
        ],
    );
    check([
        ("[[2,0,3]]", "203"),
        ("[[2],[3]]", "2/3"),
        ("[2]\n{\n{. S G}}", "023"),
        ("23\n[\"32\",\n\"01\"]", "23 32/01"),
        ("[[[2,3],[0,0]],[[0,0],[3,2]]]", "23/00 00/32"),
        ("[[2,3]]\n[[3,2]]", "23 32"),
        ("[2,0,3]\n\n[[2,0],[0,3]]", "203 20/03"),
        ("[{\"grid\":[[2,3]]},{\"grid\":[[3,2]]}]", "23 32"),
    ]);
}

#[test]
fn pictures() {
    check_all(
        "111/120/103",
        [
            "###\n#S.\n#.G",
            "###\n#s.\n#.g\n",
            "# # #\n# S .\n# . G",
            "# ###\n# #S.\n# #.G",
            "> ###\n> #S.\n> #.G",
            "// ###\n// #S.\n// #.G",
            "# Map\n\n```\n###\n#S.\n#.G\n```",
            "3 3\n###\n#S.\n#.G",
            "###/#S./#.G",
        ],
    );
    check([
        ("#\nS\nG\n#", "1/2/3/1"),
        ("S#G", "213"),
        ("# ###\n #S.\n# #.G", "111/120/103"),
    ]);
}

#[test]
fn the_one_line_form() {
    check([
        ("20001/00000/00030", "20001/00000/00030"),
        ("2/3", "2/3"),
        ("23\n32\n203\n20/03\n2013\n2/3", "23 32 203 20/03 2013 2/3"),
        ("203\n000", "203/000"),
        ("20/03 21/03, 23/00", "20/03 21/03 23/00"),
        ("`20/03`", "20/03"),
        ("1. 20/03\n2. 21/03\n- 201/003", "20/03 21/03 201/003"),
        ("Board 1: 20/03\nTry 201/003 next", "20/03 201/003"),
    ]);
}

#[test]
fn a_mistyped_array_of_strings_is_not_prose() {
    check([
        ("20/03\n[\"201\",\"0x3\"]", "20/03 bad-character@2:10"),
        ("['S.#', '.xG']", "bad-character@1:11"),
        ("20/03\n[\"easy\", \"2\"]", "20/03"),
    ]);
}

#[test]
fn markdown_tables() {
    check_all(
        "201/003",
        [
            "| 2 | 0 | 1 |\n|---|---|---|\n| 0 | 0 | 3 |",
            "|**2**|0|1|\n|-|-|-|\n|0|0|**3**|",
            "2|0|1\n:-:|:-:|:-:\n0|0|3",
            "| A | B | C |\n| --- | --- | --- |\n| 2 | 0 | 1 |\n| 0 | 0 | 3 |",
            "|   |   |   |\n|---|---|---|\n| S | . | # |\n| . | . | G |",
            "3 2\n\n> | 2 | 0 | 1 |\n> |--:|--:|--:|\n> | 0 | 0 | 3 |",
        ],
    );
    check([("|2|1|\n|-|-|\n|0|3|\n\n".repeat(2), "21/03 21/03")]);
}

#[test]
fn string_literals() {
    let literal = format!("{JUDGE}0 0").replace('\n', "\\n");
    check_all(
        BOARDS,
        [
            format!("data = '{literal}\\n'"),
            format!("const char *input = \"{literal}\";"),
            format!("assert run(b'{literal}') == \"2\\n-1\\n10\""),
            format!("{{\"input\": \"{literal}\", \"name\": \"a\"}}"),
            format!("text = `{}`", literal.replace("\\n", "\\r\\n")),
            format!("s = \"{}\";", literal.replace("\\n", "\\n\" +\n  \"")),
            format!("s = \"{}\";", literal.replace("\\n", "\\n\"\n  + \"")),
            format!("s = '{}';", literal.replace("\\n", "\\n'\n  +'")),
            format!("s = `{}`;", literal.replace("\\n", "\\n` + `")),
            format!("data = \"\"\"{JUDGE}\"\"\""),
            format!("printf(\"-1\\n\");\nputs(\"0 0\");\n{JUDGE}printf(\"0\\n\");"),
        ],
    );
    check([
        ("solve(\"000\\n203\")", "000/203"),
        ("s = \" 3 1\\n2 0 3\"", "203"),
        // A stray quote in a row opens no string.
        ("3 2<br>2 \"0 1<br>0 0 3<br>", "201/003"),
        ("3 1<br>3 \"2 0", "320"),
    ]);
}

#[test]
fn each_row_of_a_string_literal_is_read_or_refused() {
    check([
        (r#"data = "0,1\n1,3\n2,0""#, "01/13/20"),
        (r#"data = "0,0,1\n2,0,3""#, "001/203"),
        (r#"data = "0 x 1\n2 0 3""#, "bad-character@1:11"),
        (r#"data = "0 ? 1\n2 0 3""#, "bad-character@1:11"),
        (r#"data = "0,x,1\n2,0,3""#, "bad-character@1:11"),
        (r#"data = "..x\nS.G""#, "bad-character@1:11"),
        (r#"data = "x x 1\n2 0 3""#, "bad-character@1:9"),
        (r#"data = "0x1\n203""#, "bad-character@1:10"),
        (r#"data = "3 x\n2 0 1\n0 0 3\n0 0""#, "bad-character@1:11"),
        (r#"solve("023\nl11\n111");"#, "bad-character@1:13"),
        (r#"data = "2 0 3\nx 0 1""#, "bad-character@1:16"),
        // A message is still code.
        ("2 0 3\nprintf(\"1\\nDone.\\n\");", "203"),
        ("2 0 3\nprintf(\"Step 1\\n2\");", "203"),
        ("2 0 3\nprintf(\"3 apples\\n\");", "203"),
    ]);
}

#[test]
fn links() {
    check_all(
        "201/003",
        [
            "index.html#board=201/003",
            "https://example.org/2023/01/#board=201/003&mode=play&limit=12&route=RD",
            "https://example.org/#mode=play&amp;board=201%2F003",
            "https://example.org/go?to=index.html%23board%3D201%2f003%26mode%3Dplay",
            "See [level 2](https://example.org/#board=201/003).",
            "[https://example.org/#board=201/003](https://example.org/#board=201/003)",
            "Try https://example.org/#board=201/003.",
            "<https://example.org/#board=201/003>",
            "<a href=\"#board=201/003\">play</a>",
            "<curling-board board=\"201/003\" limit=\"3\"></curling-board>",
        ],
    );
    check([
        ("#board=203 and #board=20/03\n#board=23", "203 20/03 23"),
        ("keyboard=23", "no-board@1:1"),
    ]);
}

#[test]
fn from_str_takes_exactly_one_board() {
    assert_eq!(
        "\n   S.\n   .G\n ".parse::<Board>().unwrap().to_string(),
        "20/03"
    );
    let error = JUDGE.parse::<Board>().unwrap_err();
    assert_eq!((error.code(), error.line()), ("several-boards", 5));
    assert_eq!("0 0".parse::<Board>().unwrap_err().code(), "no-board");
}
