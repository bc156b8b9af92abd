//! Encodings, spaces, comments and prose change nothing.

use crate::{BOARDS, JUDGE, check, check_all, each_line, full_width, utf16};

#[test]
fn line_ends_and_spaces() {
    let ends = [
        "\r\n", "\r", "\r\r\n", " \n\n", "\u{2028}", "\u{85}", "<br>", "<BR />\n", "\\n",
    ];
    check_all(BOARDS, ends.map(|end| JUDGE.replace('\n', end)));
    let spaces = [
        "\t",
        "   ",
        "\t\t",
        "\u{A0}",
        "\u{3000}",
        "\u{200B} \u{FEFF}",
        "&nbsp;",
        "&#160;",
        "&#xA0;",
    ];
    check_all(BOARDS, spaces.map(|space| JUDGE.replace(' ', space)));
    check_all(
        BOARDS,
        [
            format!("\u{FEFF}{JUDGE}\x1A"),
            full_width(JUDGE),
            JUDGE.replace("12", "1\u{200B}2"),
        ],
    );
}

#[test]
fn utf16_in_either_order_with_or_without_a_mark() {
    for start in ["", "\u{FEFF}", "\n", "样例输入\r\n", "\u{3000}", "🥌\n"] {
        for text in [JUDGE.to_owned(), full_width(JUDGE)] {
            check_all(
                BOARDS,
                [u16::to_le_bytes, u16::to_be_bytes]
                    .map(|order| utf16(&format!("{start}{text}"), order)),
            );
        }
    }
}

#[test]
fn older_encodings() {
    // "Input" and "output" in GBK, Big5, Shift-JIS, EUC-JP and EUC-KR.
    let headings: [(&[u8], &[u8]); 5] = [
        (b"\xCA\xE4\xC8\xEB", b"\xCA\xE4\xB3\xF6"),
        (b"\xBF\xE9\xA4\x4A", b"\xBF\xE9\xA5\x58"),
        (b"\x93\xFC\x97\xCD", b"\x8F\x6F\x97\xCD"),
        (b"\xC6\xFE\xCE\xCF", b"\xBD\xD0\xCE\xCF"),
        (b"\xC0\xD4\xB7\xC2", b"\xC3\xE2\xB7\xC2"),
    ];
    check_all(
        BOARDS,
        headings.map(|(input, output)| {
            [input, b" 1\n", JUDGE.as_bytes(), output, b" 1\n2\n-1\n10\n"].concat()
        }),
    );
    check_all(
        "203",
        headings.map(|(input, output)| [input, b"\n2 0 3\n", output, b"\n1\n"].concat()),
    );
    // Latin-1's no-break space, then full-width digits and spaces in GBK and in Shift-JIS.
    check_all(
        "203",
        [
            &b"2\xA00\xA03"[..],
            b"\xA3\xB2\xA1\xA1\xA3\xB0\xA1\xA1\xA3\xB3",
            b"\x82\x51\x81\x40\x82\x4F\x81\x40\x82\x52",
        ],
    );
}

const HEADINGS: [&str; 23] = [
    "3.2",
    "# 1",
    "[1]",
    "Sample Input",
    "Sample Input 1",
    "1. Input",
    "2.1 Input",
    "Example 2:",
    "Case #3",
    "Test 2/3",
    "## 2",
    "(1)",
    "1)",
    "输入 #1",
    "输入输出样例",
    "入力例１",
    "예제 입력 1 복사",
    "Пример 3",
    "POJ 3009 Curling 2.0",
    "Time Limit: 1000MS   Memory Limit: 65536K",
    "Posted on 2023/01/02 at 12:30",
    "---",
    "# expected output: 2",
];

#[test]
fn headings() {
    let headings = || HEADINGS.into_iter().chain(["##########", "#"]);
    check_all(
        BOARDS,
        headings().map(|heading| format!("{heading}\n{JUDGE}")),
    );
    check_all(
        BOARDS,
        headings().map(|heading| {
            JUDGE
                .replace("\n12", &format!("\n{heading}\n12"))
                .replace("\n2 3", &format!("\n{heading}\n2 3"))
        }),
    );
    check_all(
        "2001/0003 2001/0003",
        HEADINGS.map(|heading| format!("{heading}\n2 0 0 1\n0 0 0 3\n").repeat(2)),
    );
    check_all(
        "2001/0003 2001/0003",
        HEADINGS.map(|heading| format!("{heading}\nS..#\n...G\n").repeat(2)),
    );
}

#[test]
fn the_answers_after_the_boards() {
    for heading in [
        "Sample Output",
        "Output for the Sample Input",
        "样例输出 1",
        "範例輸出",
        "出力例 1",
        "예제 출력 1",
    ] {
        for answers in ["2\n-1\n10", "```\n2\n\n-1\n10\n```", "2 -1 10", "2 3 1"] {
            for boards in [
                JUDGE.to_owned(),
                format!("{JUDGE}0 0"),
                JUDGE.replace('\n', " "),
                BOARDS.replace(' ', "\n"),
            ] {
                check_all(BOARDS, [format!("{boards}\n{heading}\n{answers}\n")]);
            }
        }
    }
    check([
        ("2 1\n3 2\n0 0\n1", "32"),
        ("2 1\n3 2\nРезультат\n1", "32"),
        ("2 1\n3 2\n2 1\n2 3\nOutput\n1 1", "32 23"),
        ("2 1\n3 2\n2 1\n2 3\n2 1\n2 3\nOutput: 1 1 1", "32 23 23"),
        (
            "Input 1\n2 1\n3 2\nOutput 1\n1\nInput 2\n2 1\n2 3\nOutput 2\n1",
            "32 23",
        ),
        (
            "Input 1\n2 1 3\nOutput 1\n-1\nInput 2\n2\n3\nOutput 2\n1",
            "213 2/3",
        ),
    ]);
}

#[test]
fn a_heading_about_output_hides_no_board() {
    check([
        ("Input and output\n2 1\n3 2", "32"),
        ("2 1\n3 2\nOutput\n1\n2 1\n2 3", "32 23"),
        ("2 1\n3 2\n2 1\n2 3\nOutput\n3 1\n2 0 3", "32 23 203"),
        ("20/03\n# answer: 1\n10\n23", "20/03 10/23"),
    ]);
}

#[test]
fn quotes_comments_and_markup() {
    let marks = [
        "> ", "> > ", "//", "/// ", "//! ", "#", "# ", "## ", " * ", "> // ", "&gt; ",
    ];
    check_all(BOARDS, marks.map(|mark| each_line(JUDGE, mark, "")));
    let pairs = [
        ("/* ", " */"),
        ("", " // row 1"),
        ("", " # 行"),
        ("", " /* x */"),
        ("<p>", "</p>"),
        ("\"", "\\n\""),
    ];
    check_all(
        BOARDS,
        pairs.map(|(before, after)| each_line(JUDGE, before, after)),
    );
    let wrappers = [
        ("```text\n", "\n```"),
        ("~~~\n", "\n~~~"),
        ("/*", "*/"),
        ("/**********\n", "\n**********/"),
        ("<pre>", "</pre>"),
        (
            "<h3>Input</h3><pre class=\"a 1 2\"><code>",
            "</code></pre><h3>Output</h3><pre>2\n-1\n10</pre>",
        ),
        ("<!-- ", " -->"),
    ];
    check_all(
        BOARDS,
        wrappers.map(|(before, after)| format!("{before}{}{after}", JUDGE.trim())),
    );
    check_all("201/003", ["# Level 1\n#\n# 2 0 1\n#\n# 0 0 3\n#########"]);
}

#[test]
fn a_program_with_its_input_in_a_comment() {
    let program = "#include <cstdio>
int a[21][21] = {{0}}, w, h;
int dx[] = {0, 0, 1, -1};
int d[4][2] = {{0,1},{1,0},{0,-1},{-1,0}};
int main()
{
    while (scanf(\"%d %d\", &w, &h) == 2 && w) {
        if (a[0][1] == 3) { puts(\"1\"); }
    }
    return 0;
}
";
    check_all(
        BOARDS,
        [
            format!("{program}/*\n{JUDGE}0 0\n*/"),
            format!("/*\n{JUDGE}*/\n{program}"),
        ],
    );
}
