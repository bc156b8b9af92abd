//! `curling solve`, run as a user runs it.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};
use std::thread;

use curling_core::{Board, Cell, Limit, Search, Verdict};
use serde_json::{Value, json};

/// The problem statement's sample (ICPC Japan Domestic 2006).
const SAMPLE: &str = "2 1\n3 2\n6 6\n1 0 0 2 1 0\n1 1 0 0 0 0\n0 0 0 0 0 3\n0 0 0 0 0 0\n1 0 0 0 0 1\n0 1 1 1 1 1\n\
    6 1\n1 1 2 1 1 3\n6 1\n1 0 2 1 1 3\n12 1\n2 0 1 1 1 1 1 1 1 1 1 3\n13 1\n2 0 1 1 1 1 1 1 1 1 1 1 3\n0 0\n";
const ANSWERS: &str = "1\n4\n-1\n4\n10\n-1\n";

fn start(arguments: &[&str]) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_curling"));
    command
        .args(arguments)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    command.spawn().unwrap()
}

/// The exit status, standard output and standard error.
fn run(arguments: &[&str], input: impl AsRef<[u8]>) -> (i32, String, String) {
    let mut child = start(arguments);
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref().to_vec());
    // The command may stop before it has read everything.
    thread::spawn(move || stdin.write_all(&input));
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (
        output.status.code().unwrap(),
        text(output.stdout),
        text(output.stderr),
    )
}

fn done(stdout: &str) -> (i32, String, String) {
    (0, stdout.to_owned(), String::new())
}

#[test]
fn answers_the_sample_from_standard_input_or_a_file() {
    let mut file = tempfile::NamedTempFile::new().unwrap();
    file.write_all(SAMPLE.as_bytes()).unwrap();
    let path = file.path().to_str().unwrap();
    for arguments in [&[][..], &["solve"], &["-"]] {
        assert_eq!(run(arguments, SAMPLE), done(ANSWERS));
    }
    assert_eq!(run(&[path], ""), done(ANSWERS));
    assert_eq!(run(&["solve", path], ""), done(ANSWERS));
    assert_eq!(run(&[], "0 0\n"), done(""));
}

#[test]
fn takes_a_limit() {
    assert_eq!(
        run(&["--limit", "none"], SAMPLE),
        done("1\n4\n-1\n4\n10\n11\n")
    );
    assert_eq!(
        run(&["--limit", "4"], SAMPLE),
        done("1\n4\n-1\n4\n-1\n-1\n")
    );
    assert_eq!(run(&["--limit", "0"], "23"), done("-1\n"));
}

#[test]
fn prints_routes_and_json() {
    assert_eq!(
        run(&["--route"], "20001/00000/00030\n213"),
        done("2 RD\n-1\n")
    );
    let (status, lines, _) = run(&["--json", "--limit", "none"], "20001/00000/00030\n213");
    let verdicts: Vec<Value> = lines
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect();
    let solved = json!({"status": "solved", "throws": 2, "route": ["right", "down"]});
    assert_eq!(
        (status, verdicts),
        (0, vec![solved, json!({"status": "impossible"})])
    );
    assert_eq!(
        run(&["--json", "--limit", "1"], "20001/00000/00030"),
        done("{\"status\":\"none-within-limit\"}\n")
    );
}

#[test]
fn a_board_that_times_out_gives_a_bound_and_status_3() {
    // The command looks at the clock between slices, so sift for a board that takes several.
    let mut state = 1_u64;
    let mut cell = |square| {
        state = state
            .wrapping_mul(6_364_136_223_846_793_005)
            .wrapping_add(1);
        match square {
            65 => Cell::Stone,
            4030 => Cell::Goal,
            _ if state >> 60 < 7 => Cell::Block,
            _ => Cell::Ice,
        }
    };
    let slow = (0..10_000)
        .map(|_| Board::new(64, 64, &(0..64 * 64).map(&mut cell).collect::<Vec<_>>()).unwrap())
        .find(|board| {
            matches!(
                Search::new(board, Limit::None).advance(50_000),
                Verdict::Unfinished { .. }
            )
        })
        .unwrap();
    let options = ["--limit", "none", "--timeout", "0.000000001"];
    let (status, plain, _) = run(&options, format!("{slow}\n23"));
    let (bound, rest) = plain.strip_prefix(">=").unwrap().split_once('\n').unwrap();
    assert_eq!((status, rest), (3, "1\n"));
    assert!(bound.parse::<u32>().unwrap() > 1, "{plain}");
}

#[test]
fn an_error_follows_the_answers_before_it_and_shows_its_line() {
    let message = "error: line 5, column 3: unexpected \"O\" in a board\n  5 | 0 O 3\n    |   ^\n";
    let text = "2 1\n3 2\n3 2\n2 0 1\n0 O 3\n2 1\n3 2\n";
    let utf16: Vec<u8> = format!("\u{FEFF}{text}")
        .replace('\n', "\r\n")
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    for input in [text.into(), utf16] {
        assert_eq!(run(&[], input), (2, "1\n".into(), message.into()));
    }
}

#[test]
fn the_faulty_line_is_found_far_into_the_input() {
    // The board without a goal starts on either side of a multiple of 64 KB.
    for boards in [16_383, 16_384] {
        let (status, stdout, stderr) = run(&[], "2 1\n3 2\n".repeat(boards) + "2 2\n2 0\n0 0\n");
        assert_eq!((status, stdout), (2, "1\n".repeat(boards)));
        assert!(
            stderr.ends_with(&format!(
                "(3 or G)\n  {} | 2 2\n        | ^\n",
                2 * boards + 1
            )),
            "{stderr}"
        );
    }
    let (_, _, stderr) = run(&[], "2 1 3 2 ".repeat(50_000) + "2 1 3 7 0 0");
    let lines: Vec<&str> = stderr.lines().collect();
    assert!(
        lines[0].contains("line 1, column 400007") && lines[1].len() < 160,
        "{stderr}"
    );
    assert_eq!(lines[1].find('7'), lines[2].find('^'));
}

#[test]
fn control_characters_do_not_reach_the_terminal() {
    let (status, _, stderr) = run(&[], "3 1\n2 \x1B[2J 3\n");
    assert!(status == 2 && !stderr.contains('\x1B'), "{stderr:?}");
}

#[test]
fn bad_usage_and_unreadable_input_give_status_2() {
    let folder = env!("CARGO_MANIFEST_DIR");
    for (arguments, cause) in [
        (&["no-such-file"][..], "cannot read no-such-file"),
        (&[folder], "cannot read"),
        (&["--limit", "-1"], "whole number"),
        (&["--timeout", "0"], "above 0"),
        (&["--timeout", "NaN"], "above 0"),
        (&[], "no board"),
    ] {
        let (status, stdout, stderr) = run(arguments, "");
        assert!(
            status == 2 && stdout.is_empty() && stderr.contains(cause),
            "{arguments:?}: {stderr}"
        );
    }
}

#[test]
fn each_answer_comes_before_more_input_is_sent() {
    for exchange in [
        [("2 1\n3 2\n", "1"), ("3 1\n2 1 3\n", "-1")],
        [("20/30\n", "1"), ("20/03\n", "-1")],
    ] {
        let mut child = start(&[]);
        let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
        for (board, answer) in exchange {
            child
                .stdin
                .as_mut()
                .unwrap()
                .write_all(board.as_bytes())
                .unwrap();
            assert_eq!(answers.next().unwrap().unwrap(), answer);
        }
        assert!(child.wait().unwrap().success());
    }
}

#[test]
fn endless_input_ends_at_a_closed_pipe_or_an_error() {
    for (piece, status, cause) in [("2 1 3 2 ", 0, ""), ("\0", 2, "binary"), ("x", 2, "64 KB")] {
        let mut child = start(&[]);
        drop(child.stdout.take());
        let mut stdin = child.stdin.take().unwrap();
        while stdin.write_all(piece.repeat(1000).as_bytes()).is_ok() {}
        let output = child.wait_with_output().unwrap();
        let stderr = String::from_utf8(output.stderr).unwrap();
        assert_eq!(output.status.code(), Some(status));
        assert!(
            stderr.contains(cause) && stderr.is_empty() == cause.is_empty(),
            "{stderr}"
        );
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_million_boards_on_one_line_stay_under_32_megabytes() {
    let mut child = start(&[]);
    let stdout = child.stdout.take().unwrap();
    let answers = thread::spawn(|| {
        BufReader::new(stdout)
            .lines()
            .filter(|line| line.as_ref().unwrap() == "1")
            .count()
    });
    child
        .stdin
        .as_mut()
        .unwrap()
        .write_all("2 1 3 2 ".repeat(1_000_000).as_bytes())
        .unwrap();
    let status = std::fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap();
    let peak = status
        .lines()
        .find_map(|line| line.strip_prefix("VmHWM:"))
        .unwrap();
    let kilobytes: usize = peak.trim_end_matches("kB").trim().parse().unwrap();
    assert!(child.wait().unwrap().success());
    assert_eq!(answers.join().unwrap(), 1_000_000);
    assert!(kilobytes < 32 * 1024, "{kilobytes} kB");
}
