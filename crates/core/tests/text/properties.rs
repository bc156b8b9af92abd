//! Seeded properties of the reader and the writer.

use curling_core::{Board, Cell, Form, format, parse};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

use crate::{each_line, full_width, read_in_pieces, utf16};

/// Mostly tiny boards, whose rows are the easiest to mistake for headers and answers.
pub fn board() -> impl Strategy<Value = Board> {
    let side = || prop_oneof![6 => 1..4_usize, 3 => 1..13_usize, 1 => 1..=64_usize];
    (side(), side(), any::<[u64; 32]>(), any::<[Index; 2]>()).prop_map(
        |(width, height, bits, [stone, goal])| {
            let width = if height == 1 { width.max(2) } else { width };
            let cell = |at: usize| {
                if bits[at % 31] >> (at / 31 % 64) & 1 == 1 {
                    Cell::Block
                } else {
                    Cell::Ice
                }
            };
            let mut cells: Vec<Cell> = (2..width * height).map(cell).collect();
            cells.insert(stone.index(cells.len() + 1), Cell::Stone);
            cells.insert(goal.index(cells.len() + 1), Cell::Goal);
            Board::new(width, height, &cells).unwrap()
        },
    )
}

pub fn rows(board: &Board, separator: &str) -> Vec<String> {
    board
        .to_string()
        .split('/')
        .map(|row| {
            row.chars()
                .map(String::from)
                .collect::<Vec<_>>()
                .join(separator)
        })
        .collect()
}

pub fn picture(board: &Board) -> String {
    rows(board, "")
        .join("\n")
        .replace('0', ".")
        .replace('1', "#")
        .replace('2', "S")
        .replace('3', "G")
}

/// The boards in every form that can hold them.
fn forms(boards: &[Board]) -> Vec<String> {
    let each = |write: &dyn Fn(&Board) -> String, between: &str| {
        boards.iter().map(write).collect::<Vec<_>>().join(between)
    };
    let judge = format(boards, Form::Judge);
    let numbers: Vec<&str> = judge.split_whitespace().collect();
    let mut forms = vec![
        format(boards, Form::Line),
        numbers.join(" "),
        numbers
            .chunks(13)
            .map(|line| line.join(" ") + "\n")
            .collect(),
        each(
            &|board| {
                format!(
                    "{} {}\n{}",
                    board.width(),
                    board.height(),
                    rows(board, "").join("\n")
                )
            },
            "\n",
        ),
        each(&|board| rows(board, ",").join("\n"), "\n\n"),
        each(
            &|board| format!("[[{}]]", rows(board, ", ").join("],\n [")),
            "\n",
        ),
        each(
            &|board| format!("int a[9][9] = {{{{{}}}}};", rows(board, ",").join("},{")),
            "\n",
        ),
        each(&picture, "\n\n"),
        each(
            &|board| format!("https://example.org/#board={board}&mode=play"),
            "\n",
        ),
        judge,
    ];
    if boards.iter().all(|board| board.width() != 2) {
        forms.push(each(&|board| rows(board, " ").join("\n"), "\n\n"));
    }
    forms
}

fn decorate(text: &str, choices: [Index; 5]) -> Vec<u8> {
    let [mark, wrapper, heading, end, encoding] = choices;
    let text = each_line(
        text,
        mark.get::<&str>(&["", "> ", "// ", "    ", " * "]),
        "",
    );
    let (open, close) = wrapper.get(&[
        ("", ""),
        ("```text\n", "```\n"),
        ("<pre><code>", "</code></pre>\n"),
        ("/*\n", "*/\n"),
    ]);
    let (input, output) = heading.get(&[
        ("", ""),
        ("Sample Input\n", "That is all.\n"),
        ("入力\n\n", "\n以上\n"),
    ]);
    let text = format!("{input}{open}{text}{close}{output}")
        .replace('\n', end.get::<&str>(&["\n", "\r\n", "\r", " \n"]));
    match encoding.index(6) {
        0 => utf16(&format!("\u{FEFF}{text}"), u16::to_le_bytes),
        1 => utf16(&format!("\u{FEFF}{text}"), u16::to_be_bytes),
        2 if !text.contains("://") => full_width(&text).into(),
        3 => text.replace(' ', "\u{A0}").into(),
        _ => text.into(),
    }
}

/// Scraps that mean something to the reader, in any order.
fn scraps() -> impl Strategy<Value = Vec<u8>> {
    let scraps = "0|1|2|3|4|10|-1|0 0|2 1|2 3| | |\n|\n|\r|\t|,|/|[|]|[[|]]|#|.|S|G|\"|//|/*|*/|<br>|<tr>|&#|;|=|board=|%23|<curling-board |>|</curling-board>|{|\\n|Output|x|\u{200B}|\0|２";
    vec(select(scraps.split('|').collect::<Vec<_>>()), 0..40)
        .prop_map(|scraps| scraps.concat().into_bytes())
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 300, rng_seed: RngSeed::Fixed(3009), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn write_then_read_is_the_identity(boards in vec(board(), 1..5)) {
        for text in forms(&boards) {
            prop_assert_eq!(parse(text.as_bytes()), Ok(boards.clone()), "{}", text);
        }
    }

    #[test]
    fn a_decorated_text_reads_as_the_clean_one(boards in vec(board(), 1..4), choices: [Index; 5], size in 1..200_usize) {
        for text in forms(&boards) {
            let text = decorate(&text, choices);
            prop_assert_eq!(read_in_pieces(&text, size), (boards.clone(), Ok(())), "{}", String::from_utf8_lossy(&text));
        }
    }

    /// A byte at a time, no line is ever whole, so the short cut for clean text is never taken.
    #[test]
    fn the_short_cut_equals_the_general_path(
        boards in vec(board(), 2..5),
        end in select(&["\n", "\r\n", " \n", " \r\n"][..]),
        slips in vec((any::<Index>(), select(&b"01234 \n\r!\"#x"[..])), 0..3),
    ) {
        let mut text = format(&boards, Form::Judge).replace('\n', end).into_bytes();
        for (at, byte) in slips {
            *at.get_mut(&mut text) = byte;
        }
        prop_assert_eq!(read_in_pieces(&text, usize::MAX), read_in_pieces(&text, 1));
    }

    #[test]
    fn a_wrong_cell_is_never_read_past(boards in vec(board(), 1..4), at: Index, slip in select(&["O", "7", "x"][..])) {
        // With fewer than three cells in a row, too little is left of one to tell it from prose.
        prop_assume!(boards.iter().all(|board| board.width() > 2));
        for mut text in forms(&boards) {
            // A 7 among the first two numbers can make true judge text, as in `7 1 0 / 0 3 0 / 0 0 2`.
            let cells: Vec<usize> = text.match_indices(['0', '1', '.', '#']).map(|(at, _)| at).filter(|&at| at > 2 || slip != "7").collect();
            if !cells.is_empty() && !text.contains("://") {
                let at = *at.get(&cells);
                text.replace_range(at..=at, slip);
                prop_assert!(parse(text.as_bytes()).ok().is_none_or(|read| read == boards), "{}", text);
            }
        }
    }

    #[test]
    fn a_labelled_board_with_one_slip_is_never_skipped(
        board in board(),
        at: Index,
        slip in select(&["", "00", "2", "4", "x", "O", "?"][..]),
        (before, after) in select(&[("Easy: ", ""), ("2. ", " (hard)"), ("Try ", " next"), ("Easy (", ")")][..]),
    ) {
        // A smaller one may have the form of a date, and a single row that of a number.
        prop_assume!(board.width() * board.height() > 9 && board.height() > 2);
        let mut slipped = board.to_string();
        let at = at.index(slipped.len());
        slipped.replace_range(at..=at, slip);
        let text = format!("20/03\n{before}{slipped}{after}");
        prop_assert!(parse(text.as_bytes()).ok().is_none_or(|read| read.len() == 2), "{}", text);
    }

    #[test]
    fn any_bytes_read_alike_in_any_pieces(texts in vec(prop_oneof![scraps(), vec(any::<u8>(), 0..100)], 20), size in 1..9_usize) {
        for text in texts {
            prop_assert_eq!(read_in_pieces(&text, usize::MAX), read_in_pieces(&text, size));
        }
    }
}
