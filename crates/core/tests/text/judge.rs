//! Judge text checks itself, so what surrounds it is skipped.

use curling_core::{Board, parse};

use crate::{BOARDS, JUDGE, check, check_all, each_line};

#[test]
fn its_spellings() {
    check_all(
        BOARDS,
        [
            JUDGE,
            JUDGE.trim(),
            &format!("{JUDGE}0 0"),
            &format!("{JUDGE}0 0\n0 0\n"),
            &JUDGE.replace(' ', "\t"),
            "5 3\n20001\n00000\n00030\n2 3\n21\n00\n31\n12 1\n201111111113\n0 0\n",
            "5 3\nS...#\n.....\n...G.\n2 3\nS#\n..\nG#\n12 1\nS.#########G\n0 0",
            "5 3\n2,0,0,0,1\n0 0\t0 0 0\n00030\n2 3\n21\n00\n31\n12 1\n201111111113",
        ],
    );
    assert_eq!(parse(b"0 0\n"), Ok(vec![]));
}

#[test]
fn collapsed_or_reflowed() {
    check([
        (JUDGE.replace('\n', " ").as_str(), BOARDS),
        ("2 1 3 2 0 0", "32"),
        ("输入：2 1 3 2", "32"),
        ("2 1 3 2 3\n1 2 0\n\n3 0\n0", "32 203"),
        (
            "Sample Input 2 1 3 2 3 1 2 0 3 0 0 Sample Output 1 1",
            "32 203",
        ),
        ("2 1 3 2 Sample Output 1", "32"),
        ("Example 1: 2 1 3 2 Example 2: 3 1 2 0 3", "32 203"),
        ("3 1\n2 0 3\nInput: 2 1 3 2 0 0\nOutput\n1", "203 32"),
        ("const input = \"2 1 3 2 0 0\";", "32"),
    ]);
}

#[test]
fn a_grid_may_begin_like_a_header() {
    check([
        ("0 0 0\n2 0 3", "000/203"),
        ("2 1 3\n0 0 0", "213/000"),
        ("3 2 0 0\n1 1 1 1", "3200/1111"),
        ("1 1 2 1 1 3", "112113"),
        ("2,1\n0,3", "21/03"),
        ("21\n03", "21/03"),
        // Two numbers with a space between them are a header, always.
        ("2 1\n0 3", "no-start@1:1"),
    ]);
}

/// What a judge's page has around its sample, laid out as copying it gives it.
const STATEMENTS: [(&str, &str); 4] = [
    (
        "Language:\nDefault\nCurling 2.0\nTime Limit: 1000MS\t\tMemory Limit: 65536K\n\
         Total Submissions: 32103\t\tAccepted: 13002\nDescription\n\n\
         Fig. 1: A board (S: start, G: goal)\nIt is thrown as in Fig. 2(b), (c).\n\
         the size\nthe top row\n...\nthe last row\n2 <= w <= 20, 1 <= h <= 20.\n\
         0 \tice\n1 \tblock\n2 \tstart\n3 \tgoal\nSample Input\n\n",
        "Sample Output\n\n2\n-1\n10\nSource\n\nJapan 2006\n[Submit]   [Go Back]   [Status]\n\
         All Rights Reserved 2003-2013",
    ),
    (
        "4983번\n제출\n시간 제한\t메모리 제한\t제출\t정답\t맞힌 사람\t정답 비율\n\
         3 초\t128 MB\t32\t23\t20\t57.895%\n문제\n… \n. . .\n예제 입력 1 \n",
        "예제 출력 1 \n2\n-1\n10\n출처\nICPC > Regionals > Asia Pacific > 2006 D번\n© 2023",
    ),
    (
        "Time Limit : 8 sec, Memory Limit : 131072 KB\nEnglish / Japanese\nProblem D: カーリング 2.0\n\
         図D-2: 石の動き\n...\n2 ≤ w ≤ 20，1 ≤ h ≤ 20\n0\t氷\n1\t石\n2\t始点\n3\t終点\n\
         Solved\n1203\n1,234\nSample Input\n",
        "Output for the Sample Input\n2\n-1\n10\nSource: Domestic, 2006-06-30",
    ),
    (
        "<table><tr><td><b>Time Limit:</b> 2000/1000 MS</td></tr><tr><td><p>Sample Input</p><pre class=\"io\">",
        "</pre><p>Sample Output</p><pre>2\n-1\n10</pre></td></tr></table>",
    ),
];

#[test]
fn a_statement_as_copied() {
    for (above, below) in STATEMENTS {
        check_all(
            BOARDS,
            ["", "0 0\n"].map(|end| format!("{above}{JUDGE}{end}{below}")),
        );
    }
}

const CPP: &str = r#"// 2020/01/23
#include <bits/stdc++.h>
int a[21][21] = {{0}}, w, h;
int dx[] = {
    0, 1, 0, -1
};
const int ways[4][2] =
{
    {0, 1},  // right
    {1, 0},
    0, -1,
    -1, 0
};
int order[] = {0, 1, 2, 3};
vector<vector<int>> seen(20, vector<int>(20));
int main()
{
    while (scanf("%d %d", &w, &h) == 2 && w) {
        if (a[0][1] == 3 && w<h && h>0) { puts("0 0"); }
        printf("-1\n");
    }
    return 0;
}
"#;

const JAVA: &str = r#"public class Main {
    static final int[][] WAYS = new int[][] {
        { 1, 0 },
        { 0, 1 },
        { -1, 0 }, { 0, -1 } };
    /**
     * @param depth 0 to 10
     */
    static void search(int depth) {
        switch (cell) { case 2: case 3: break; }
    }
}
"#;

const PYTHON: &str = "#!/usr/bin/env python3
####################
WAYS = [
    (0, 1),
    [1, 0],
    [0, -1],
]
for w, h in iter(lambda: map(int, input().split()), [0, 0]):
    grid = [[0] * w for _ in range(h)]
    ...
#
";

#[test]
fn a_solution_with_its_sample() {
    let samples = [
        format!("/*\n{JUDGE}0 0\n*/\n"),
        format!(
            "/* Sample Input\n{}\n * Output\n * 2\n * -1\n */\n",
            each_line(JUDGE, " * ", "")
        ),
        each_line(JUDGE, "// ", ""),
        each_line(JUDGE, "# ", ""),
        format!("s = \"\"\"{JUDGE}\"\"\"\n"),
        format!("'''\n{JUDGE}'''\n"),
    ];
    for program in [CPP, JAVA, PYTHON] {
        for sample in &samples {
            check_all(
                BOARDS,
                [format!("{program}{sample}"), format!("{sample}{program}")],
            );
        }
    }
}

#[test]
fn numbers_on_lines_of_their_own() {
    let line_numbers: String = (1..=140).map(|number| format!("{number}\n")).collect();
    check_all(
        BOARDS,
        [
            format!("{line_numbers}{JUDGE}{line_numbers}"),
            format!("132\n{JUDGE}2013"),
            format!("{JUDGE}2\n-1\n10\n"),
            format!("{JUDGE}0 0\n2 -1 10\n"),
        ],
    );
}

#[test]
fn no_board_without_a_header_is_skipped() {
    for (stray, line) in [
        ("2 0 3", 1),
        ("0 0 0\n2 0 3", 1),
        ("0 4 0\n2 0 3", 1),
        ("2,0\n0,3", 1),
        ("Case 1 3 2 2 0 1 0 0 3", 1),
        ("100\n203", 2),
        ("Mine: 100\n203", 2),
        ("S.\n.G", 1),
        ("201/003", 1),
        ("Mine is 201/003.", 1),
        ("g = [[2, 0],\n[0, 3]]", 2),
    ] {
        let after = parse(format!("2 1\n3 2\nNext\n{stray}").as_bytes()).unwrap_err();
        assert_eq!(
            (after.code(), after.line()),
            ("expected-header", 3 + line),
            "{stray}"
        );
        assert!(
            parse(format!("{stray}\n\n2 1\n3 2").as_bytes()).is_err(),
            "{stray}"
        );
    }
    check([
        ("3 1\n203\n000", "203 expected-header@3:1"),
        ("20/03\n2 1\n3 2", "20/03 unexpected-header@2:1"),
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
