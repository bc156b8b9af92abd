//! What the command reports about right and wrong answers.

use curling_core::parse;

use crate::student::{BREADTH, DEPTH, LOOPS, Report, Student, TABLE, curling_check};

#[test]
fn a_right_program_passes_and_is_told_what_was_tried() {
    let report = Student::new(LOOPS, "", &[]).check();
    report
        .expect(
            0,
            &[
                "No wrong answer",
                "100 boards of the test file",
                "small random",
                "large random",
                "hard random",
            ],
        )
        .names_no_mistake();
}

#[test]
fn the_report_has_the_input_the_answers_the_routes_the_mistake_and_the_link() {
    let report = Student::new(
        TABLE,
        "UDLR",
        &[("if (inside(nx, ny) && g[ny][nx] == 1) continue;", "")],
    )
    .check();
    report.expect(
        1,
        &[
            "Expected: -1\nGot:      2",
            "Route:    none",
            "consistent with: a throw into a touching block",
            "throw 1 breaks",
        ],
    );
    let [board] = &report.input()[..] else {
        panic!("{}", report.text)
    };
    assert_eq!(board.width() * board.height(), 3);
    report.expect(1, &[&format!("index.html#board={board}\n")]);
}

#[test]
fn a_limit_is_shown_on_a_single_row() {
    let report = Student::new(BREADTH, "UDLR", &[("n == 10", "n == 9")]).check();
    report.expect(
        1,
        &[
            "Expected: 10\nGot:      -1",
            "a limit of 9",
            "never makes throw 10",
        ],
    );
    assert_eq!(report.input()[0].width() * report.input()[0].height(), 12);
}

#[test]
fn an_earlier_board_is_kept_when_the_fault_needs_it() {
    let stale_best = Student::new(LOOPS, "", &[("ans = 11; // afresh", "")]);
    let stale_grid = Student::new(
        LOOPS,
        "",
        &[
            ("c + 1; j <= cols", "c + 1; j <= 21"),
            ("r + 1; i <= rows", "r + 1; i <= 21"),
        ],
    );
    for (student, name) in [
        (stale_best, "the best answer not reset"),
        (stale_grid, "the grid not reset"),
    ] {
        let report = student.check();
        let boards = report.expect(1, &[name, "(board 2;"]).input();
        assert_eq!(boards.len(), 2);
        let got = student.output(&boards).trim().replace('\n', " ");
        report.expect(1, &[&format!("Got:      {got}\n")]);
    }
}

#[test]
fn a_fault_that_the_test_file_misses_is_found_at_random_and_not_named() {
    let report = Student::new(
        TABLE,
        "UDLR",
        &[("best == 99 ?", "best == 99 || w == 10 && h == 9 ?")],
    )
    .check();
    report.expect(1, &["No known mistake"]).names_no_mistake();
    let board = report.input()[0].to_string();
    assert_eq!((board.len(), board.matches('1').count()), (98, 0));
}

#[test]
fn a_slip_with_no_name_gets_what_its_failures_share() {
    Student::new(TABLE, "UDLR", &[("x >= 0", "x > 0")])
        .check()
        .expect(
            1,
            &[
                "On every wrong board, each shortest route uses the first column.",
                "usually in the test for the left edge",
            ],
        );
}

#[test]
fn with_no_mistake_to_name_the_symptom_and_the_truth_are_told() {
    let edit = ("best == 99 ? -1 : best", "best == 99 ? 1 : best");
    Student::new(TABLE, "UDLR", &[edit]).check().expect(
        1,
        &[
            "Every wrong answer is 1, where it should be -1.\n\nNo known mistake can be named.\n\n",
            "From the start: up, down and left fall off; right is blocked.",
            "took one of them for a win",
        ],
    );
}

#[test]
fn a_source_file_gets_its_interpreter_or_compiler() {
    let folder = tempfile::tempdir().unwrap();
    for (name, advice) in [
        ("bob.py", "curling check -- python3 bob.py"),
        ("./bob.py", "curling check -- python3 ./bob.py"),
        ("my $1.cpp", "g++ 'my $1.cpp'\n  curling check -- ./a.out"),
        (
            "Main.java",
            "javac -d . Main.java\n  curling check -- java Main",
        ),
        ("a.out", "curling check -- ./a.out"),
    ] {
        std::fs::write(folder.path().join(name), "").unwrap();
        Report::of(curling_check().current_dir(&folder).args(["--", name])).expect(2, &[advice]);
    }
}

#[test]
fn names_cannot_steer_the_terminal() {
    let name = "a\x1b[2J\nb";
    for args in [&["check", "--", name][..], &[name], &["solve", "a", name]] {
        let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_curling"));
        Report::of(command.args(args)).expect(2, &["a\\u{1b}[2J\\nb"]);
    }
}

#[test]
fn an_index_error_from_swapped_sides_is_a_crash_with_a_likely_cause() {
    let report = Student::new(BREADTH, "UDLR", &[("w, h = map", "h, w = map")]).check();
    report.expect(
        1,
        &[
            "crashed",
            "Traceback",
            "consistent with: width and height swapped",
        ],
    );
}

#[test]
fn every_input_is_within_the_judges_limits_and_follows_the_seed() {
    let spy = (
        "sys.stdin.read().split()",
        "(lambda text: print(text, file=open('log', 'a')) or text)(sys.stdin.read()).split()",
    );
    let logs = ["5", "5", "6"].map(|seed| {
        let student = Student::new(DEPTH, "UDLR", &[spy, ("cell == 1", "cell != 0")]);
        Report::of(&mut student.checker(&["--seed", seed, "--timeout", "60"])).expect(1, &[]);
        std::fs::read_to_string(student.folder.path().join("log")).unwrap()
    });
    let files = logs
        .each_ref()
        .map(|log| log.split_terminator("\n\n").collect::<Vec<_>>());
    assert!(files[0][0] == files[1][0] && files[0][0] != files[2][0]);
    for file in files.concat() {
        let boards = parse(file.as_bytes()).unwrap();
        assert!(file.ends_with("\n0 0") && (1..=100).contains(&boards.len()));
        assert!(
            boards
                .iter()
                .all(|board| (2..=20).contains(&board.width()) && board.height() <= 20)
        );
    }
}

#[test]
fn a_program_that_cannot_start_and_bad_flags_are_exit_2() {
    Report::of(curling_check().args(["--", "./no-such-program"]))
        .expect(2, &["cannot start ./no-such-program"]);
    Report::of(curling_check().args(["--", "python3 a.py"])).expect(2, &["No shell"]);
    Report::of(&mut curling_check()).expect(2, &["PROGRAM"]);
    for timeout in ["0", "-1", "NaN", "soon", "1e300"] {
        Report::of(curling_check().args([&format!("--timeout={timeout}"), "--", "python3"]))
            .expect(2, &["seconds above 0"]);
    }
}
