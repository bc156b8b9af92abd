//! Outputs as people copy them.

use curling_check::{Cause, Extra, read_paste};

const RIGHT: [i64; 24] = [
    2, 1, -1, 10, 3, 7, -1, 4, 4, 9, 1, 5, -1, 2, 6, 10, 8, 3, -1, 1, 2, 5, 7, 10,
];

fn lines(answers: &[i64]) -> String {
    answers.iter().map(|answer| format!("{answer}\n")).collect()
}

#[test]
fn each_bad_paste_has_one_cause() {
    let (all, top, bottom) = (lines(&RIGHT), lines(&RIGHT[..15]), lines(&RIGHT[7..]));
    let mut with_a_slip = RIGHT;
    with_a_slip[9] = -1;
    for (text, cause) in [
        ("me@host:~$ ./a.out < t.txt\nme@host:~$", Cause::Nothing),
        ("#include <cstdio>\nint main() { abort(); }", Cause::Source),
        ("# Curling\nimport sys\n", Cause::Source),
        ("2\n1\nSegmentation fault (core dumped)", Cause::Crash),
        (
            "2\nTraceback (most recent call last):\n import x\nNo such file",
            Cause::Exception,
        ),
        (
            "a.cpp: In function 'int main()':\na.cpp:5:3: error: no x",
            Cause::NotRun,
        ),
        (
            "At line:1 char:9\nThe '<' operator is reserved for future use.",
            Cause::NotRun,
        ),
        (
            "$ ./a.out\nbash: ./a.out: No such file or directory",
            Cause::NotRun,
        ),
        ("2\nroute not found", Cause::StrayText),
        (
            "a.cpp:5:3: runtime error: index 20 out of bounds",
            Cause::Crash,
        ),
        ("2\nProcess returned -1073741819 (0xC0000005)", Cause::Crash),
        ("Process finished with exit code 139", Cause::Crash),
        ("2 1 -1", Cause::SharedLine),
        ("2\n$ ls\n1\n", Cause::StrayText),
        ("#1 2\n#2 1", Cause::StrayText),
        ("Case #1: 2", Cause::StrayText),
        ("1\n4\n-1\n4\n10\n-1\n", Cause::Sample),
        ("2\n", Cause::CutShort),
        (&top, Cause::CutShort),
        (&lines(&with_a_slip[..20]), Cause::CutShort),
        ("2\n1\n-", Cause::CutInLast),
        (&format!("{top}1"), Cause::CutInLast),
        (&all[..all.len() - 2], Cause::CutInLast),
        (&bottom, Cause::LostTop),
        (&lines(&with_a_slip[5..]), Cause::LostTop),
        (&format!("1\n{bottom}"), Cause::CutInFirst),
        (&format!("0\n{}", lines(&RIGHT[4..])), Cause::CutInFirst),
        (&all.replace("-1\n", ""), Cause::NoMinusOne),
        (&format!("{all}-1\n"), Cause::TooMany),
        (&all.repeat(2), Cause::Repeated),
        (&lines(&RIGHT[3..20]), Cause::Unrelated),
    ] {
        let problem = read_paste(text, &RIGHT).problem;
        assert_eq!(problem.map(|problem| problem.cause), Some(cause), "{text}");
    }
}

#[test]
fn a_consoles_own_lines_are_left_out() {
    for (above, below, extra) in [
        ("$ ./a.out < t.txt", "$", Extra::Prompt),
        (
            "",
            "real\t0m0.004s\nuser\t0m0.003s\nsys\t0m0.000s",
            Extra::Prompt,
        ),
        (
            "",
            "./a.out < t.txt  0.01s user 0.00s system 60% cpu 0.015 total",
            Extra::Prompt,
        ),
        ("==== RESTART: C:\\poj\\a.py ====", "", Extra::Ide),
        (
            "me@mac poj % ./a.out < t.txt",
            "me@mac poj %",
            Extra::Prompt,
        ),
        (
            "PS C:\\poj> cmd /c \"a.exe < t.txt\"",
            "C:\\poj>",
            Extra::Prompt,
        ),
        (
            "",
            "Process returned 0 (0x0)\nPress any key to continue.",
            Extra::Ide,
        ),
        (
            "",
            "--------\nProcess exited after 0.1 seconds with return value 0\n请按任意键继续. . .",
            Extra::Ide,
        ),
        (
            "/home/me/poj/a.out",
            "Process finished with exit code 0",
            Extra::Ide,
        ),
        (
            "[Running] python a.py",
            "[Done] exited with code=0 in 0.1 seconds",
            Extra::Ide,
        ),
    ] {
        let paste = read_paste(&format!("{above}\n{}\n{below}", lines(&RIGHT)), &RIGHT);
        assert_eq!(
            (paste.problem, paste.skipped),
            (None, vec![extra]),
            "{below}"
        );
        assert_eq!(paste.answers, RIGHT);
    }
}

#[test]
fn a_wrong_answer_is_not_taken_for_a_bad_paste() {
    for (text, right) in [
        ("1", &[10][..]),
        ("2\n3\n1\n", &[2, 3, 10]),
        ("1\n4\n-1\n4\n10\n-1", &[1, 4, -1, 3, 10, -1]),
    ] {
        assert_eq!(read_paste(text, right).problem, None, "{text}");
    }
}
