//! What is too large is refused early, and what is merely long streams.

use curling_core::{Reader, parse};

use crate::{check, check_all, full_width};

fn grid(width: usize, height: usize) -> String {
    let row = |y| {
        (0..width)
            .map(|x| {
                if y == 0 && x < 2 {
                    ["2 ", "3 "][x]
                } else {
                    "1 "
                }
            })
            .collect::<String>()
            + "\n"
    };
    (0..height).map(row).collect()
}

/// Repeats `piece` after `start` until it is refused. Returns the code, and the bytes it took.
fn refusal(start: &str, piece: &[u8]) -> (&'static str, usize) {
    let mut reader = Reader::new();
    reader.push(start.as_bytes(), drop).unwrap();
    let found = (1..1_000_000).find_map(|count| {
        reader
            .push(piece, drop)
            .err()
            .map(|error| (error.code(), count * piece.len()))
    });
    found.expect("never refused")
}

#[test]
fn boards_up_to_64_by_64() {
    let judge = format!("64 64\n{}", grid(64, 64));
    let board = parse(judge.as_bytes()).unwrap().remove(0);
    assert_eq!((board.width(), board.height()), (64, 64));
    let collapsed = judge.replace('\n', " ");
    for text in [
        grid(64, 64),
        board.to_string(),
        full_width(&collapsed),
        collapsed.replace(' ', "&nbsp;"),
    ] {
        assert_eq!(text.parse(), Ok(board.clone()));
    }
    assert_eq!(
        parse(format!("{0}\n{0}", grid(64, 64)).as_bytes()),
        Ok(vec![board.clone(), board])
    );

    check([
        (grid(65, 1), "bad-size@1:1"),
        (grid(3, 65), "bad-size@1:1"),
        (format!("{}\n1 0 1", grid(3, 64)), "bad-size@1:1"),
    ]);
    check_all(
        "bad-size@1:1",
        [
            "65 1\n",
            "1 65\n",
            "0 5\n",
            "4294967298 1\n2 3",
            "99999999999999999999999 1\n2 3",
        ],
    );
}

#[test]
fn a_huge_header_is_refused_before_its_rows() {
    assert_eq!(
        Reader::new()
            .push(b"100000 100000\n", drop)
            .unwrap_err()
            .code(),
        "bad-size"
    );
}

#[test]
fn endless_input_is_refused_soon() {
    for (start, piece, code) in [
        ("", &b"\0"[..], "not-text"),
        ("", b"\x89PNG\r\n\x1A\n\0\0\0\r", "not-text"),
        ("", b"a", "line-too-long"),
        ("", b" ", "line-too-long"),
        ("", b"[", "line-too-long"),
        ("", b"0", "line-too-long"),
        ("2 1 3 2 ", b"0 ", "after-end"),
        ("[[\n", b"0,\n", "bad-size"),
        ("", b"0 0 0\n", "bad-size"),
        ("", b"#.\n", "bad-size"),
        ("<curling-board>", b"0 0 0\n", "unclosed-tag"),
    ] {
        let (actual, bytes) = refusal(start, piece);
        assert_eq!(actual, code, "{piece:?}");
        assert!(bytes <= 1100 * 1024, "{piece:?} took {bytes} bytes");
    }
}

#[test]
fn one_line_holds_any_number_of_boards() {
    let board = "201/003".parse().unwrap();
    let wide = full_width("3 2 2 0 1 0 0 3 ");
    for piece in [
        "3 2 2 0 1 0 0 3 ",
        &wide,
        "201/003 ",
        "[[2,0,1],[0,0,3]],",
        "3 2\\n2 0 1\\n0 0 3\\n",
        "3 2<br>2 0 1<br>0 0 3<br>",
    ] {
        let boards = parse(piece.repeat(20_000).as_bytes()).unwrap();
        assert!(
            boards.len() == 20_000 && boards.iter().all(|found| *found == board),
            "{piece}: {}",
            boards.len()
        );
    }
    let error = parse(("2 1 3 2 ".repeat(20_000) + "2 1 3 4").as_bytes()).unwrap_err();
    assert_eq!(
        (error.code(), error.line(), error.column()),
        ("bad-value", 1, 160_007)
    );
}

#[test]
fn a_list_of_one_row_boards_streams() {
    for (list, waiting) in [
        ("203\n", 1),
        ("Board: 201/003\n", 0),
        ("See #board=203\n", 0),
    ] {
        let (mut reader, mut count) = (Reader::new(), 0);
        reader
            .push(list.repeat(100).as_bytes(), |_| count += 1)
            .unwrap();
        assert_eq!(count, 100 - waiting, "{list}");
    }
}
