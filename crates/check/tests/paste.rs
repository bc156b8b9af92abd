//! Outputs as people copy them.

use curling_check::{
    KnownFile, Paste, Problem, Quote, read_paste, right_answer, speed_file, test_file,
};
use curling_core::Board;

fn output(boards: &[Board]) -> String {
    let line = |board| format!("{}\n", right_answer(board));
    boards.iter().map(line).collect()
}

fn read(text: &str) -> Paste {
    read_paste(text, &test_file(1))
}

fn quoted(quote: Option<Quote>) -> String {
    quote.map_or(String::new(), |quote| quote.lines.join("\n"))
}

#[test]
fn other_lines_at_either_end_are_left_out_and_quoted() {
    let right = output(&test_file(1));
    for (before, after) in [
        ("", ""),
        (
            "me@pc MINGW64 ~/poj\n$ ./a.exe < t.txt",
            "me@pc MINGW64 ~/poj\n$",
        ),
        ("Mes-MacBook:poj me$ ./a.out < t.txt", "real 0m0.004s"),
        ("poj on main via C v14\n❯ ./a.out < t.txt", "❯"),
        ("a.cpp:9:1: warning: no return statement\n9 | }\n| ^", "^C"),
        ("==== RESTART: C:\\poj\\a.py ====", "请按任意键继续. . ."),
    ] {
        let paste = read(&format!("{before}\r\n{right}\n{after}"));
        assert_eq!((paste.problem, paste.answers.len()), (None, 100));
        assert_eq!([paste.before, paste.after].map(quoted), [before, after]);
    }
}

#[test]
fn too_few_answers_come_with_what_came_next() {
    for next in ["", "^C", "-", "段错误 (核心已转储)", "Traceback:\nEOFError"] {
        let paste = read(&format!("$ ./a.out\n2\n1\n{next}"));
        assert_eq!(paste.problem, Some(Problem::TooFew));
        assert_eq!((paste.answers.len(), quoted(paste.after)), (2, next.into()));
    }
}

#[test]
fn with_no_answer_the_first_lines_are_quoted() {
    for text in [
        "",
        "bash: ./a.out: そのようなファイルやディレクトリはありません",
        "const lines = require('fs').readFileSync(0);\nmain();",
        "2 1 -1",
        "Case #1: 2",
    ] {
        let paste = read(text);
        assert_eq!(paste.problem, Some(Problem::NoAnswer));
        assert_eq!((quoted(paste.before), paste.after), (text.into(), None));
    }
    let long = read(&format!("\n{}", "x\n".repeat(1000))).before.unwrap();
    assert_eq!((long.line, long.lines.concat()), (2, "xxxxx…".into()));
}

#[test]
fn a_line_between_answers_or_an_answer_too_many_is_refused() {
    let lines = vec!["depth 3".to_owned()];
    let interrupted = Problem::Interrupted(Quote { line: 3, lines });
    assert_eq!(read("2\n\ndepth 3\n1\nx\n4").problem, Some(interrupted));
    let more = output(&test_file(1)) + "-1\n";
    assert_eq!(read(&more).problem, Some(Problem::TooMany));
    assert_eq!(read(&more.repeat(100)).answers.len(), 101);
}

#[test]
fn only_a_right_output_is_said_to_be_for_another_file() {
    let other = |file| Some(Problem::OtherFile(file));
    assert_eq!(
        read("1\n4\n-1\n4\n10\n-1").problem,
        other(KnownFile::Sample)
    );
    assert_eq!(
        read(&output(&speed_file(7))).problem,
        other(KnownFile::Speed)
    );
    for seed in 2..40 {
        assert_eq!(
            read(&output(&test_file(seed))).problem,
            other(KnownFile::Tests)
        );
    }
    let very_wrong = output(&test_file(2)).replace("10", "9");
    assert_eq!(read(&very_wrong).problem, None);

    let changed_sample = ["32", "20131", "213", "102113", "201111111113", "213"];
    let boards = changed_sample.map(|line| line.parse().unwrap());
    assert_eq!(read_paste("1\n4\n-1\n4\n10\n-1", &boards).problem, None);
}
