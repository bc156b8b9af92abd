//! Encodings, spaces, comments and other markup change nothing.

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
fn utf16_needs_its_byte_order_mark() {
    for order in [u16::to_le_bytes, u16::to_be_bytes] {
        for start in ["", "样例输入\r\n", "🥌 Curling\n"] {
            check([(utf16(&format!("\u{FEFF}{start}{JUDGE}"), order), BOARDS)]);
            let error = curling_core::parse(&utf16(&format!("{start}{JUDGE}"), order)).unwrap_err();
            assert!(error.code() == "not-text" && error.message().contains("UTF-8"));
        }
    }
}

#[test]
fn headings_in_older_encodings() {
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
        headings.map(|(input, _)| [input, b"\n2 0 3\n"].concat()),
    );
    // A no-break space in Latin-1 is not taken for a word.
    check([(b"2 0 3\n\xA00 1 0", "not-text@2:1")]);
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
        (r#"solve("000\n203")"#, "000/203"),
        (r#"s = "0,1\n1,3\n2,0""#, "01/13/20"),
        (r#"s = "0 x 1\n2 0 3""#, "bad-character@1:8"),
        ("const s = `S.G\n..#`.trim();", "203/001"),
        // In prose, quotes end no line.
        ("It ends with `0 0`.\n3 1\n2 0 3", "203"),
    ]);
}
