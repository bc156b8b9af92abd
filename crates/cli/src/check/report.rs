//! What the command says about a run.

use std::fs::File;
use std::io::{self, Write};
use std::path::PathBuf;
use std::{env, process};

use curling_check::{Difference, Level, right_answer};
use curling_core::{Board, Form, format};

use super::account::letters;
use super::failure::{Failure, Fault};
use super::{Args, Passed};
use crate::printable::printable;

/// An input of more boards goes into a file, where it does not bury the report.
const MOST_PRINTED: usize = 10;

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

pub fn failed(smallest: &Failure, account: Option<String>, args: &Args) -> String {
    let boards = &smallest.boards;
    let mut parts = vec![headline(&smallest.fault, args), input(boards)];
    let expected = spaced(boards.iter().map(right_answer));
    let mut shown = boards.last();
    if let Fault::Wrong {
        answers,
        differences,
    } = &smallest.fault
    {
        parts.push(format!(
            "Expected: {expected}\nGot:      {}\n{}",
            spaced(answers.iter().copied()),
            right_route(&differences[0], boards.len())
        ));
        shown = boards.get(differences[0].index);
    } else {
        let got = excerpt(smallest.stdout.lines().take(5));
        parts.push(format!("Expected: {expected}\nGot:{got}"));
        parts.extend(last_errors(&smallest.stderr));
    }
    parts.extend(account.or_else(|| how_to_find_the_line(smallest)));
    parts.extend(shown.map(|board| format!("See it on the board page: index.html#board={board}")));
    parts.join("\n\n") + "\n"
}

fn input(boards: &[Board]) -> String {
    let text = format(boards, Form::Judge);
    if boards.len() > MOST_PRINTED
        && let Ok(path) = save(&text)
    {
        let (count, path) = (boards.len(), printable(path));
        return format!(
            "No small input was found that does this. One of {count} boards is in {path}"
        );
    }
    format!("The smallest such input found:\n{}", text.trim_end())
}

fn save(text: &str) -> io::Result<PathBuf> {
    let path = env::temp_dir().join(format!("curling-check-{}.txt", process::id()));
    File::create_new(&path)?.write_all(text.as_bytes())?;
    Ok(path)
}

fn spaced(answers: impl Iterator<Item = i64>) -> String {
    Vec::from_iter(answers.map(|answer| answer.to_string())).join(" ")
}

fn last_errors(stderr: &str) -> Option<String> {
    let lines: Vec<&str> = stderr.trim_end().lines().collect();
    let last = &lines[lines.len().saturating_sub(8)..];
    let text = excerpt(last.iter().copied());
    (!lines.is_empty()).then(|| format!("Its standard error ended with:{text}"))
}

/// The cause of a crash or a hang cannot be told from outside, but tools can find it.
fn how_to_find_the_line(failure: &Failure) -> Option<String> {
    // Python, Java and the sanitizers say where for themselves.
    let signs = ["Traceback", "\tat ", "    #", "panicked at"];
    let says_where = signs.iter().any(|sign| failure.stderr.contains(sign));
    let stopped = matches!(failure.fault, Fault::Crashed(_) | Fault::TimedOut);
    (stopped && !says_where).then(|| {
        "To find the line, run it on that input in a debugger. In C or C++, first compile with\n  \
         -Wall -g -fsanitize=address,undefined\nand read the warnings."
            .to_owned()
    })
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
