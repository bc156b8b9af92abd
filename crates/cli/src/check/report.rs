//! What the command says about a run.

use std::ffi::OsStr;
use std::io;
use std::path::Path;

use curling_check::{Difference, Level, right_answer};
use curling_core::{Form, format};

use super::account::{letters, tell};
use super::explain::Account;
use super::failure::{Failure, Fault};
use super::{Args, Passed};
use crate::printable::printable;

pub fn cannot_start(program: &OsStr, error: &io::Error) -> String {
    let name = printable(program);
    let hint = match error.kind() {
        io::ErrorKind::NotFound
            if Path::new(program).is_file() && Path::new(program).components().count() == 1 =>
        {
            format!("To run a program in this folder, write ./{name}")
        }
        io::ErrorKind::NotFound if program.to_string_lossy().contains(' ') => {
            "No shell is used: give the program and its arguments as separate words.".to_owned()
        }
        _ => {
            "Give a compiled program, or an interpreter and a script: curling check -- python3 a.py"
                .to_owned()
        }
    };
    format!("error: cannot start {name}: {error}\n{hint}")
}

pub fn adjective(level: Level) -> &'static str {
    match level {
        Level::Small => "small",
        Level::Large => "large",
        Level::Hard => "hard",
    }
}

pub fn passed(passed: &Passed, args: &Args) -> String {
    let mut lines = vec![
        format!(
            "No wrong answer found (seed {}). The program got right:",
            args.seed
        ),
        format!("{:>6} boards of the test file", passed.crafted),
    ];
    let tried = passed.random.iter().filter(|(_, boards)| *boards > 0);
    lines.extend(
        tried.map(|&(level, boards)| format!("{boards:>6} {} random boards", adjective(level))),
    );
    if let Some(level) = passed.slow {
        lines.push(format!(
            "\nWarning: it is slow. A file of 100 {} boards took more than {} s, so their answers were not checked.\n\
             The judge may say \"Time Limit Exceeded\". A quick search has two cut-offs: it ends after ten throws,\n\
             and it gives up a route that cannot beat the best answer so far. --timeout allows more time.",
            adjective(level),
            args.timeout.as_secs_f64(),
        ));
    }
    lines.join("\n") + "\n"
}

pub fn timed_out(failure: &Failure, args: &Args) -> String {
    format!(
        "Time-out: no end after {} s, on a file of {} easy boards. Looking for a smaller input takes a few times as long.\n\n",
        args.timeout.as_secs_f64(),
        failure.boards.len()
    )
}

pub fn failed(smallest: &Failure, account: &Account, args: &Args) -> String {
    let boards = &smallest.boards;
    let mut parts = vec![
        headline(&smallest.fault, args),
        format!(
            "The smallest such input found:\n{}",
            format(boards, Form::Judge).trim_end()
        ),
    ];
    let expected = boards
        .iter()
        .map(|board| right_answer(board).to_string())
        .collect::<Vec<_>>()
        .join(" ");
    let mut shown = boards.last();
    if let Fault::Wrong {
        answers,
        differences,
    } = &smallest.fault
    {
        let got = answers
            .iter()
            .map(i64::to_string)
            .collect::<Vec<_>>()
            .join(" ");
        parts.push(format!(
            "Expected: {expected}\nGot:      {got}\n{}",
            right_route(&differences[0], boards.len())
        ));
        shown = boards.get(differences[0].index);
    } else {
        parts.push(format!(
            "Expected: {expected}\nGot:{}",
            excerpt(smallest.stdout.lines().take(5))
        ));
        if !smallest.stderr.trim().is_empty() {
            let lines: Vec<&str> = smallest.stderr.lines().collect();
            let last = &lines[lines.len().saturating_sub(8)..];
            parts.push(format!(
                "Its standard error ended with:{}",
                excerpt(last.iter().copied())
            ));
        }
    }
    parts.extend(tell(account));
    // Python, Java and the sanitizers say where for themselves.
    let says_where = ["Traceback", "\tat ", "    #", "panicked at"];
    if matches!(smallest.fault, Fault::Crashed(_))
        && !says_where.iter().any(|sign| smallest.stderr.contains(sign))
    {
        parts.push(
            "A crash here is usually an index outside an array. To see the line, compile C or C++ with\n  \
             -g -fsanitize=address,undefined\nand run it on the input above."
                .to_owned(),
        );
    }
    if matches!((&smallest.fault, account), (Fault::TimedOut, Account::None)) {
        parts.push(
            "On an easy input, the cause is usually a loop that never ends.\n\
             See that a slide ends at each of the four edges, and that reading ends at \"0 0\"."
                .to_owned(),
        );
    }
    parts.extend(shown.map(|board| format!("See it on the board page: index.html#board={board}")));
    parts.join("\n\n") + "\n"
}

fn headline(fault: &Fault, args: &Args) -> String {
    match fault {
        Fault::Wrong { .. } => "Wrong answer.".to_owned(),
        Fault::Unreadable(error) => format!("Wrong output: {error}."),
        Fault::Crashed(status) => format!("The program crashed ({status})."),
        Fault::EndlessOutput => {
            "Endless output: the program kept printing, and was stopped. It must end at \"0 0\"."
                .to_owned()
        }
        Fault::TimedOut => {
            format!(
                "Time-out: the program was still running after {} s, on an easy input.",
                args.timeout.as_secs_f64()
            )
        }
    }
}

fn right_route(difference: &Difference, boards: usize) -> String {
    let route = match &difference.route[..] {
        [] => "none within 10 throws".to_owned(),
        route => letters(route.iter().copied()),
    };
    match boards {
        1 => format!("Route:    {route}"),
        _ => format!(
            "Route:    {route} (board {}; the fault needs more than one board)",
            difference.index + 1
        ),
    }
}

/// The program's own words, indented, cut short and unable to steer the terminal.
fn excerpt<'a>(lines: impl Iterator<Item = &'a str>) -> String {
    let tame = |line: &str| {
        line.chars()
            .take(160)
            .map(|letter| if letter.is_control() { ' ' } else { letter })
            .collect::<String>()
    };
    let text: String = lines.map(|line| format!("\n  {}", tame(line))).collect();
    if text.is_empty() {
        "      nothing".to_owned()
    } else {
        text
    }
}
