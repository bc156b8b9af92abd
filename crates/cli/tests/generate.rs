//! `curling generate`, run as a user would.

use std::collections::HashSet;
use std::io::Read;
use std::process::{Command, Stdio};

use curling_check::{right_answer, speed_file, test_file};
use curling_core::{Form, Generator, Limit, Verdict, format, parse, solve};

fn command(args: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_curling"));
    command.arg("generate").args(args.split_whitespace());
    command
}

/// The exit status, stdout and stderr.
fn run(args: &str) -> (i32, String, String) {
    let output = command(args).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (
        output.status.code().unwrap(),
        text(output.stdout),
        text(output.stderr),
    )
}

#[test]
fn prints_different_boards_as_judge_text_starting_with_the_seeds_own() {
    let (status, out, err) = run("--size 12x8 --throws 7 --seed 1 --count 20");
    assert_eq!((status, err.as_str()), (0, ""));
    let boards = parse(out.as_bytes()).unwrap();
    assert_eq!(format(&boards, Form::Judge), out);
    assert_eq!(boards.iter().collect::<HashSet<_>>().len(), 20);
    assert_eq!(
        Generator::new(12, 8, 7, 1).unwrap().advance(u64::MAX),
        Ok(Some(boards[0].clone()))
    );
    for board in boards {
        assert!(
            matches!(solve(&board, Limit::None), Verdict::Solved { route } if route.len() == 7)
        );
    }
}

#[test]
fn a_range_gives_a_graded_set() {
    for (count, throws) in [
        ("", &[3, 4, 5, 6][..]),
        ("--count 8", &[3, 3, 4, 4, 5, 5, 6, 6]),
        ("--count 2", &[3, 6]),
        ("--count 1", &[3]),
    ] {
        let (_, out, _) = run(&format!("--throws 3..6 {count}"));
        let boards = parse(out.as_bytes()).unwrap();
        assert_eq!(Vec::from_iter(boards.iter().map(right_answer)), throws);
    }
}

#[test]
fn the_test_file_and_the_speed_file_are_those_of_the_check() {
    for (args, boards) in [
        ("--tests", test_file(1)),
        ("--tests --seed 9", test_file(9)),
        ("--speed", speed_file(1)),
        ("--speed --seed 9", speed_file(9)),
    ] {
        let text = format(&boards, Form::Judge);
        assert_eq!(run(args), (0, text, String::new()));
    }
}

#[test]
fn without_a_seed_each_run_differs() {
    let (first, second) = (run(""), run(""));
    assert_eq!((first.0, second.0), (0, 0));
    assert_ne!(first.1, second.1);
}

#[test]
fn a_request_that_cannot_be_met_prints_only_why() {
    for (args, cause) in [
        ("--size 12", "such as 12x8"),
        ("--size 65x8", "from 1 to 64"),
        ("--throws 0", "at least 1"),
        ("--throws 8..3", "rising range"),
        ("--throws 3..", "rising range"),
        ("--throws 3..4000000000", "--throws 4000000000"),
        ("--tests --count 2", "cannot be used with"),
        ("--speed --tests", "cannot be used with"),
        ("--count 0", "--count"),
        ("--size 20x1 --throws 5", "too narrow"),
        ("--size 2x2 --throws 3", "found no such board"),
    ] {
        let (status, out, err) = run(args);
        assert_eq!((status, out.as_str()), (2, ""), "{args}");
        assert!(err.contains(cause), "{args}: {err}");
    }
}

#[test]
fn running_out_of_boards_keeps_those_made() {
    let (status, out, err) = run("--size 2x1 --throws 1 --count 3");
    assert_eq!((status, parse(out.as_bytes()).unwrap().len()), (2, 2));
    assert!(
        out.ends_with("0 0\n") && err.contains("board 3 of 3"),
        "{out}{err}"
    );
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    let mut child = command("--count 1000000")
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    child
        .stdout
        .take()
        .unwrap()
        .read_exact(&mut [0; 5])
        .unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}
