//! Programs that crash, hang, babble or leave children behind.

use crate::student::{DEPTH, LOOPS, Report, Student, TABLE};

#[test]
fn a_crash_is_shrunk_and_reported_as_one() {
    let report = Student::new(
        TABLE,
        "UDLR",
        &[(
            "best = 99; // afresh",
            "best = 99; if (h > 15) __builtin_trap();",
        )],
    )
    .check();
    report
        .expect(1, &["crashed", "-fsanitize=address"])
        .names_no_mistake();
    let boards = report.input();
    assert_eq!(
        (boards.len(), boards[0].width(), boards[0].height()),
        (1, 2, 16)
    );
}

#[test]
fn an_exception_is_quoted_without_its_escape_codes() {
    let report = Student::python("raise ValueError('out\\x1b[2Jof luck')").check();
    report
        .expect(1, &["crashed", "ValueError: out [2Jof luck"])
        .names_no_mistake();
}

#[test]
fn output_of_the_wrong_shape_is_explained() {
    let print = r#"printf("%d\n", ans > 10 ? -1 : ans);"#;
    let programs = [
        (
            print,
            r#"printf("Case: %d\n", ans);"#,
            "stray text on line 1: \"Case: ",
        ),
        (
            print,
            r#"printf("%d ", ans > 10 ? -1 : ans);"#,
            "several numbers on line 1",
        ),
        (
            print,
            r#"printf("%d\n", ans); break;"#,
            "too few lines: 1 printed, 2 expected",
        ),
        (
            "if (cols == 0) return 0;",
            r#"if (cols == 0) return puts("-1"), 0;"#,
            "too many lines: 2 printed, 1 expected",
        ),
    ];
    for (old, new, phrase) in programs {
        Student::new(LOOPS, "", &[(old, new)])
            .check()
            .expect(1, &[phrase])
            .names_no_mistake();
    }
}

#[test]
fn endless_output_is_stopped() {
    Student::new(LOOPS, "", &[("if (cols == 0) return 0;", "")])
        .check()
        .expect(1, &["Endless output"])
        .names_no_mistake();
}

#[test]
fn a_hang_on_small_boards_is_a_time_out() {
    let student = Student::python("import time\ntime.sleep(1000)");
    let report = Report::of(&mut student.checker(&["--timeout", "0.3"]));
    report
        .expect(1, &["Time-out", "0.3 s", "in a debugger"])
        .names_no_mistake();
    assert_eq!(report.input().len(), 1);
}

#[test]
fn a_search_that_applies_the_limit_only_when_it_prints_is_shown_one_board() {
    let edits = [
        ("if (n >= 10) return;", "if (n >= best) return;"),
        ("best == 99 ?", "best > 10 ?"),
    ];
    let student = Student::new(TABLE, "UDLR", &edits);
    let report = Report::of(&mut student.checker(&["--timeout", "3"]));
    report.expect(1, &["Time-out", "consistent with: no limit on the throws"]);
    assert_eq!(report.input().len(), 1);
}

#[test]
fn a_failure_that_needs_many_boards_is_saved_and_not_printed() {
    let edit = (
        "ans = 11; // afresh",
        "ans = 11; static int seen; if (++seen > 30) return 1;",
    );
    let student = Student::new(LOOPS, "", &[edit]);
    let mut checker = student.checker(&["--timeout", "60"]);
    let report = Report::of(checker.env("TMPDIR", student.folder.path()));
    let (_, rest) = report.text.split_once("31 boards is in ").unwrap();
    let saved = std::fs::read(rest.lines().next().unwrap()).unwrap();
    assert_eq!(curling_core::parse(&saved).unwrap().len(), 31);
}

#[test]
fn a_program_that_is_wrong_before_it_hangs_is_diagnosed() {
    let edits = [
        ("<cstdio>", "<cstdio>\n#include <unistd.h>"),
        ("ans = 11; // afresh", "if (rows * cols == 400) pause();"),
    ];
    let report = Report::of(&mut Student::new(LOOPS, "", &edits).checker(&[]));
    report.expect(
        1,
        &[
            "Wrong answer",
            "the best answer not reset",
            "a file's 64 boards",
        ],
    );
}

#[test]
fn being_slow_on_hard_boards_is_a_warning() {
    // Only hard files begin with three boards of 20 × 20.
    let dawdle = "static int seen, full; seen++; full += cols * rows == 400; if (seen == 3 && full == 3) pause(); ans = 11;";
    let student = Student::new(
        LOOPS,
        "",
        &[
            ("ans = 11; // afresh", dawdle),
            ("<cstdio>", "<cstdio>\n#include <unistd.h>"),
        ],
    );
    Report::of(&mut student.checker(&[]))
        .expect(0, &["No wrong answer", "Warning", "100 hard boards"])
        .names_no_mistake();
}

#[test]
fn a_full_pipe_holds_nothing_up() {
    // It prints more than a pipe holds before it reads, and leaves a hard file unfinished.
    let chatter = "sys.stderr.write('x' * 300000)\ntext = sys.stdin.read(70000)\nif len(text) == 70000:\n    sys.exit(7)\nnumbers = map(int, text.split())";
    let student = Student::new(
        DEPTH,
        "UDLR",
        &[("numbers = map(int, sys.stdin.read().split())", chatter)],
    );
    student.check().expect(1, &["crashed", "7"]);
}

#[cfg(unix)]
mod children {
    use std::io::{BufRead, BufReader};
    use std::os::unix::process::ExitStatusExt;
    use std::process::{Command, Stdio};
    use std::time::Duration;
    use std::{fs, thread};

    use super::*;

    /// Starts a child that would outlive it, and logs both.
    fn parent(then: &str) -> Student {
        let start = "import os, subprocess, time\nchild = subprocess.Popen(['sleep', '300'])";
        Student::python(&format!(
            "{start}\nwith open('pids', 'a') as log:\n    print(os.getpid(), child.pid, file=log)\n{then}"
        ))
    }

    fn pids(student: &Student) -> Vec<String> {
        let log = fs::read_to_string(student.folder.path().join("pids")).unwrap_or_default();
        log.split_whitespace().map(str::to_owned).collect()
    }

    fn kill(signal: &str, pid: u32) {
        let mut shell = Command::new("sh");
        shell.args(["-c", &format!("kill {signal} {pid}")]);
        assert!(shell.status().unwrap().success());
    }

    #[track_caller]
    fn eventually(holds: impl Fn() -> bool) {
        let mut tries = (0..600).inspect(|_| thread::sleep(Duration::from_millis(50)));
        assert!(tries.any(|_| holds()));
    }

    #[track_caller]
    fn none_is_left(student: &Student) {
        let pids = pids(student).join(",");
        assert!(!pids.is_empty());
        eventually(|| {
            let states = Command::new("ps")
                .args(["-o", "stat=", "-p", &pids])
                .output()
                .unwrap()
                .stdout;
            String::from_utf8(states)
                .unwrap()
                .split_whitespace()
                .all(|state| state.starts_with('Z'))
        });
    }

    #[test]
    fn after_an_exit() {
        let student = parent("");
        student
            .check()
            .expect(1, &["nothing was printed", "freopen"]);
        none_is_left(&student);
    }

    #[test]
    fn a_hang_is_reported_before_it_is_shrunk_and_nohup_is_obeyed() {
        let mut checker = Command::new("nohup")
            .args([env!("CARGO_BIN_EXE_curling"), "check", "--timeout", "0.5"])
            .args(["--", "sleep", "300"])
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let mut lines = BufReader::new(checker.stdout.take().unwrap()).lines();
        assert!(lines.next().unwrap().unwrap().starts_with("Time-out"));
        kill("-HUP", checker.id());
        assert!(lines.any(|line| line.unwrap().contains("smallest such input")));
        assert_eq!(checker.wait().unwrap().code(), Some(1));
    }

    #[test]
    fn after_a_time_out() {
        let student = parent("time.sleep(300)");
        Report::of(&mut student.checker(&["--timeout", "2"])).expect(1, &["Time-out"]);
        none_is_left(&student);
    }

    #[test]
    fn after_a_signal() {
        for (name, number) in [("-INT", 2), ("-TERM", 15), ("-HUP", 1)] {
            let student = parent("time.sleep(300)");
            let mut checker = student
                .checker(&["--timeout", "300"])
                .stdout(Stdio::null())
                .spawn()
                .unwrap();
            eventually(|| pids(&student).len() == 2);
            kill(name, checker.id());
            assert_eq!(checker.wait().unwrap().signal(), Some(number));
            none_is_left(&student);
        }
    }
}
