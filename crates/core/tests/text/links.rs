//! A link or a tag is a board wherever it stands.

use curling_core::{Source, TextReader};

use crate::{check, check_all};

const LINK: &str = "https://example.org/2013/03/#size=3x2&limit=5&board=201/003";

fn sources(text: &str) -> Vec<Source> {
    let (mut reader, mut boards) = (TextReader::default(), Vec::new());
    reader.push(text, &mut boards).unwrap();
    reader.finish(&mut boards).unwrap();
    boards.into_iter().map(|found| found.source).collect()
}

fn pairs<const N: usize>(pairs: [(&str, &str); N]) -> Vec<(String, String)> {
    pairs
        .map(|(name, value)| (name.into(), value.into()))
        .into()
}

#[test]
fn a_link_is_one_board_with_its_fields() {
    let fields = pairs([("size", "3x2"), ("limit", "5"), ("board", "201/003")]);
    for text in [
        LINK.to_owned(),
        format!("{LINK}."),
        format!("(see {LINK}), it's 3 throws!"),
        format!("试试「{LINK}」吧。"),
        format!("**{LINK}**"),
        format!("<{LINK}>"),
        format!("[1]({LINK})"),
        format!("[{LINK}]({LINK})"),
        format!("[201/003]({LINK})"),
        format!(
            "[![Curling 2.0 board, 23 × 32](curling-203.svg)]({})",
            LINK.replace('&', "\\&")
        ),
        format!("<a href=\"{}\">Play</a>", LINK.replace('&', "&amp;")),
        "https://filter.example/?url=a%23size%3D3x2%26limit%3D5%26board%3D201%2F003&data=1".into(),
    ] {
        assert_eq!(sources(&text), [Source::Link(fields.clone())], "{text}");
    }
}

#[test]
fn a_link_that_is_cut_anywhere_is_refused() {
    let first = LINK.find("size=").unwrap() + "size=3".len();
    check_all("cut-link@1:1", (first..LINK.len()).map(|end| &LINK[..end]));
    check([
        ("#size=3x3&board=200/003", "cut-link@1:1"),
        ("See #board=", "cut-link@1:5"),
        ("See #board=2x/03", "bad-character@1:5"),
        ("#board=201/00", "row-length@1:1"),
    ]);
}

#[test]
fn links_keep_their_turn_among_other_boards() {
    check([
        (
            "#board=203 and 21/03, then #board=20/03\n#board=23",
            "203 21/03 20/03 23",
        ),
        ("#board=23&mode=play #board=23&limit=5", "23 23"),
        (&"<curling-board>23</curling-board>".repeat(2), "23 23"),
        ("213\n#board=23\n2013", "213 23 2013"),
        ("2 0 1\n0 0 3\n#board=23", "201/003 23"),
        (
            "132\nSee #board=23\n3 1\n2 0 3\n0 0\n#board=32",
            "23 203 32",
        ),
        ("#board=23\n2 0 1\n0 4 3", "23 bad-value@3:3"),
    ]);
}

#[test]
fn a_tag_is_one_board() {
    check_all(
        "201/003",
        [
            "<script src=\"curling-board.js\"></script>\n<curling-board board=\"201/003\"></curling-board>",
            "<CURLING-BOARD\n  marks='0,0>2,0'\n  board=201/003\n>\n</CURLING-BOARD>",
            "<curling-board board=\"201/003\" />",
            "<curling-board>\n\tS.#\n\t..G\n</curling-board>",
            "<curling-board><pre>201\n003</pre><ol><li data-at=\"1\">Not 230</li></ol></curling-board>",
        ],
    );
    let tag = "<curling-board board=23 Tree marks=\"0,0:&#34;&#38;&#60;\"></curling-board>";
    let attributes = pairs([("board", "23"), ("tree", ""), ("marks", "0,0:\"&<")]);
    assert_eq!(sources(tag), [Source::Tag(attributes)]);
}

#[test]
fn a_listing_in_a_tag_is_never_the_board() {
    let listing = "<pre data-lines=\"1 start\">\n/*\n2 1\n3 2\n*/\nint g[1][2] = {{2, 3}};\n</pre>";
    check_all(
        "201/003 23",
        [
            format!("<curling-board board=\"201/003\">{listing}</curling-board>\n2 1\n2 3"),
            format!("<curling-board>\n201/003\n{listing}\n</curling-board>\n#board=23"),
        ],
    );
    check([(
        format!("<curling-board>{listing}</curling-board>"),
        "no-board@1:1",
    )]);
}

#[test]
fn a_faulty_tag_is_refused() {
    check([
        ("<curling-board board=\"201/0", "unclosed-tag@1:1"),
        ("Look: <curling-board board=23>\n20/03", "unclosed-tag@1:7"),
        (
            "<curling-board board=23>\n<curling-board board=32></curling-board>",
            "unclosed-tag@1:1",
        ),
        (
            "\n<curling-board board=\"24/03\"></curling-board>",
            "bad-value@2:1",
        ),
        ("\n<curling-board>\n 24/03</curling-board>", "bad-value@3:3"),
    ]);
}
