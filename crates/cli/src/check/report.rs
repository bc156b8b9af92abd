//! All that the command says.

use std::ffi::OsStr;
use std::io;
use std::path::Path;

use curling_check::{Belief, Difference, Level};
use curling_core::{Board, Direction, Form, Limit, Verdict, format, solve};

use super::explain::{Grounds, Suspect};
use super::failure::{Failure, Fault};
use super::{Args, Passed};

pub fn cannot_start(program: &OsStr, error: &io::Error) -> String {
    let name = program.display();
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
        format!(
            "{:>6} boards crafted to expose the known mistakes",
            passed.crafted
        ),
    ];
    let tried = passed.random.iter().filter(|(_, boards)| *boards > 0);
    lines.extend(
        tried.map(|&(level, boards)| format!("{boards:>6} {} random boards", adjective(level))),
    );
    if let Some(level) = passed.slow {
        lines.push(format!(
            "\nWarning: it is slow. A file of 100 {} boards took more than {} s, so their answers were not checked.\n\
             Make sure that the search ends after ten throws, or at the best answer so far. --timeout allows more time.",
            adjective(level),
            args.timeout.as_secs_f64(),
        ));
    }
    lines.join("\n") + "\n"
}

pub fn failed(first: &Failure, smallest: &Failure, suspects: &[Suspect], args: &Args) -> String {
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
        .map(right_answer)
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
    let answers = first.run().or(smallest.run()).map(|run| run.answers.len());
    parts.extend(
        suspects
            .iter()
            .map(|suspect| accusation(suspect, answers.unwrap_or(0))),
    );
    if suspects.is_empty() && smallest.run().is_some() {
        parts.push("No known mistake reproduces the program's answers.".to_owned());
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

fn right_answer(board: &Board) -> String {
    match solve(board, Limit::default()) {
        Verdict::Solved { route } => route.len().to_string(),
        _ => "-1".to_owned(),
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

fn accusation(suspect: &Suspect, answers: usize) -> String {
    let grounds = match &suspect.grounds {
        Grounds::Answers(belief) => {
            let belief = belief.as_ref().map(believed).unwrap_or_default();
            format!(
                "A program with this mistake gives the same answers here and on a file of {answers} boards.{belief}"
            )
        }
        Grounds::OnlySquares => {
            "The program is right on square boards, and fails on wide ones and on tall ones."
                .to_owned()
        }
        Grounds::Explodes => {
            "This board has few routes of up to ten throws, and a great many longer ones."
                .to_owned()
        }
    };
    let explanation = suspect.mistake.explanation().replacen(". ", ".\n  ", 1);
    format!(
        "The failure is consistent with: {}\n  {explanation}\n  {grounds}",
        suspect.mistake.name()
    )
}

fn believed(belief: &Belief) -> String {
    let route = letters(belief.route.iter().map(|slide| slide.direction));
    let missed = belief.stuck_after.as_ref().map(Vec::len);
    let sentence = match (belief.illegal, missed, route.is_empty()) {
        (Some(throw), ..) => format!(
            "believes in the route {route}, whose throw {} breaks the rules",
            throw + 1
        ),
        (None, Some(throw), true) => format!(
            "never makes throw {} of the right route, and finds no other",
            throw + 1
        ),
        (None, Some(throw), false) => format!(
            "never makes throw {} of the right route, and settles for {route}",
            throw + 1
        ),
        (None, None, false) => format!("believes in the route {route}"),
        (None, None, true) => return String::new(),
    };
    format!("\n  Here it {sentence}.")
}

fn letters(route: impl Iterator<Item = Direction>) -> String {
    route.map(Direction::letter).collect()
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
