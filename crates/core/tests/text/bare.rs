//! Nothing checks a board with no header, so anything near it that could be part of it is refused.

use crate::{check, check_all};

#[test]
fn grids() {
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
            "2.000e+00 0.000e+00 1.000e+00\n0E+00 0.00E+00 3E+00",
            "\"2\",\"0\",\"1\"\n\"0\",\"0\",\"3\"",
            "My board 1,,,\nSaved 2021/03/01,,,\n,,,\n,2,0,1\n,0,0,3\n,,,",
            "left,middle,right\n2,0,1\n0,0,3",
            "Sample Input 1\n\n\t\t2 0 1\n\t\t0 0 3\n\t",
            "| 2 | 0 | 1 |\n|---|---|---|\n| 0 | 0 | 3 |",
            "|   |   |   |\n|:-:|:-:|:-:|\n|**2**|0|1|\n|0|0|**3**|",
            "+---+---+---+\n| S | . | # |\n+---+---+---+\n| . | . | G |",
            "<table>\n<tr>\n<td>2</td>\n<td>0</td>\n<td>1</td>\n</tr>\n<tr><td>0</td><td>0</td><td>3</td></tr>\n</table>",
        ],
    );
}

#[test]
fn where_a_grid_ends() {
    check([
        ("2 0 3\n\n0 1 0\n\n0 0 0", "203/010/000"),
        ("2 0 3\n0 1 0\n\n0 0 0\n3 0 2", "203/010 000/302"),
        ("S.G\n\nS#G.\n---\n..\nGS", "203 2130 00/32"),
        ("2 0 3\nNext:\n2 1 3", "203 213"),
        ("|2|1|\n|-|-|\n|0|3|\n\n|3|1|\n|-|-|\n|0|2|", "21/03 31/02"),
        // The middle row could belong to either.
        ("2 0 3\n\n0 0 0\n\n3 0 2", "second-goal@5:1"),
    ]);
}

#[test]
fn arrays() {
    check_all(
        "201/003",
        [
            "[[2,0,1],[0,0,3]]",
            "[\n  [\n    2,\n    0,\n    1\n  ],\n  [\n    0,\n    0,\n    3\n  ]\n]",
            "[[2. 0. 1.]\n [0. 0. 3.]]",
            "int a[2][3]={{2,0,1}, // top\n  {0,0,3}}; // bottom",
            "int a[2][3] =\n{\n  {2, 0, 1},\n  {0, 0, 3},\n};",
            "vector<vector<int>> grid{{2,0,1},{0,0,3}};",
            "g = np.array([[2, 0, 1],\n  [0, 0, 3]], dtype=int)",
            "{\n \"width\": 3,\n \"grid\": [\n  [2,0,1],\n  [0,0,3]\n ],\n \"throws\": 2\n}",
            "{\"width\":3,\"height\":2,\"rows\":[\"201\",\"003\"]}",
            "[\n'S.#',\n'..G'\n]",
            "[[\"2\",\"0\",\"1\"],[\"0\",\"0\",\"3\"]]",
            "[\"201/003\"]",
        ],
    );
    check([
        ("[[2],[3]]", "2/3"),
        ("[[[2,3],[0,0]],[[0,0],[3,2]]]", "23/00 00/32"),
        ("[{\"grid\":[[2,3]]},{\"grid\":[[3,2]]}]", "23 32"),
        ("2 0 3\n[[2,3]]\n3 0 2", "203 23 302"),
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
            "// ###\n// #S.\n// #.G",
            "# Map\n\n```c\n###\n#S.\n#.G\n```",
            "###/#S./#.G",
        ],
    );
    check([("#\nS\nG\n#", "1/2/3/1"), ("SG", "23")]);
}

#[test]
fn one_line_boards() {
    check([
        ("23\n32\n203\n20/03\n2013\n2/3", "23 32 203 20/03 2013 2/3"),
        ("20/03 21/03, 23/00", "20/03 21/03 23/00"),
        ("1. 20/03\n2. `21/03`\n- 201/003", "20/03 21/03 201/003"),
        (
            "Board 1: 20/03\nIs it 201/003? Or (S.G/...)",
            "20/03 201/003 203/000",
        ),
        ("试试201/003。easy=23/00.", "201/003 23/00"),
        ("Easy: 201/003\n\n2 0 3", "201/003 203"),
    ]);
}

#[test]
fn a_row_that_shares_its_line_is_refused() {
    check([
        ("Mine: 100\n003\n200", "ambiguous@1:7"),
        ("mine100\n003\n200", "ambiguous@1:5"),
        ("Easy: 20/03\nHard: 2O/O3", "20/03 bad-character@2:8"),
        ("Mine: 10\n\n03\n20", "ambiguous@1:7"),
        ("Why? 1 0 0\n0 0 3\n2 0 0", "bad-character@1:1"),
        (
            "Why is this one wrong? 1 0 0\n0 0 3\n2 0 0",
            "ambiguous@1:24",
        ),
        ("Map: #..\n..G\nS..", "ambiguous@1:6"),
        ("地图100\n003\n200", "bad-character@1:1"),
        ("203\n001 <- a block", "ambiguous@2:1"),
        ("S.G\n#.. is the last", "ambiguous@2:1"),
        ("top: 001\nbottom: 203", "ambiguous@2:9"),
        ("20/03\ntop: 002\nbottom: 003", "20/03 ambiguous@2:6"),
    ]);
}

#[test]
fn a_number_or_a_date_is_never_a_board() {
    check([
        ("Views: 230\n\n2 0 1\n0 0 3", "ambiguous@1:8"),
        ("Easy: 203", "ambiguous@1:7"),
        ("My own small board: 2 0 3", "ambiguous@1:21"),
        ("Views\n2130\n\n2 0 1\n0 0 3", "2130 ambiguous@2:1"),
        ("2 0 1\n0 0 3\nPosted on 21/03", "201/003 ambiguous@3:11"),
        (
            "Made in 2022, for 100 points\nand 23rd place\n2 0 1\n0 0 3",
            "201/003",
        ),
    ]);
}

#[test]
fn a_mistyped_board_is_never_prose() {
    check([
        ("20/03\nHard: 2x1/003", "20/03 bad-character@2:8"),
        ("20/03\nHard: 201/00/000", "20/03 row-length@2:13"),
        ("20/03\nHard: 2O13", "20/03 ambiguous@2:7"),
        ("20/03\nHard: 201/000", "20/03 no-goal@2:7"),
        ("20/03\nHard: 201/003?000", "20/03 bad-character@2:14"),
        ("20/03\n[\"201\",\"0x3\"]", "20/03 bad-character@2:10"),
        ("S…#\n..#..\n...G.", "bad-character@1:2"),
    ]);
}

#[test]
fn a_bad_first_or_last_row_is_never_prose() {
    let rows = [
        "x x x x 1",
        "x x x x x",
        "x x x x x // bottom",
        "-1 -2 -3 -4 0",
        "0.5 0.7 1 0 0",
        "nan nan nan 0 1",
        "foo,bar,baz,qux,1",
        "N/A,N/A,N/A,N/A,N/A",
        "xxxx1",
        "0OO0O",
        "?????",
        "#Sx..",
        "1 0 0 0 1 <- these blocks stop the stone",
    ];
    for row in rows {
        for grid in ["2 0 0 0 1\n0 0 0 3 0", "20001\n00030", "S...#\n...G."] {
            let line =
                |text: String| curling_core::parse(text.as_bytes()).map_err(|error| error.line());
            assert_eq!(line(format!("{row}\n{grid}")), Err(1), "{row}");
            assert_eq!(line(format!("{grid}\n{row}")), Err(3), "{row}");
        }
    }
}

#[test]
fn a_row_that_is_commented_out_is_refused() {
    check([
        (
            "g = [\n  [2, 0],\n  # [1, 1],\n  [3, 0],\n]",
            "mixed-comments@3:6",
        ),
        ("{{2, 0},\n/*\n{1, 1},\n*/\n{3, 0}}", "mixed-comments@3:2"),
        ("rows = [\n'20',\n# '11',\n'30',\n]", "mixed-comments@3:3"),
        ("2 0 0\n// 1 1 1\n3 0 0", "mixed-comments@2:4"),
        ("# 2 0 0\n# # 1 1 1\n# 3 0 0", "mixed-comments@2:5"),
    ]);
}

#[test]
fn blank_ice_is_refused() {
    check([
        ("2\t\t\t1\n\t\t3\t", "empty-cell@1:3"),
        ("1,1,1,3\n,,,\n2,1,1,1", "empty-cell@1:1"),
        (",,\n2,1,3", "empty-cell@2:1"),
        ("2,3,\n1,1,", "empty-cell@1:1"),
        ("2\n\n3", "empty-cell@1:1"),
        ("S #\n# G", "empty-cell@1:1"),
        ("2,0,1\n0,3,", "empty-cell@2:1"),
        ("2,0,1,\n,0,0,3", "empty-cell@2:2"),
        ("3 2\n2\t\t1\n0\t0\t3", "empty-cell@2:3"),
        ("[[2,3],[]]", "empty-cell@1:9"),
    ]);
}
