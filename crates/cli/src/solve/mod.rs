//! `curling solve`: boards in, a line for each out.

mod answer;
mod excerpt;
mod input;
mod solver;

use std::io::{self, ErrorKind, Write};
use std::path::PathBuf;
use std::time::Duration;

use curling_core::Limit;

use crate::Exit;
use crate::flags::seconds;
use input::Input;
use solver::Solver;

#[derive(clap::Args)]
pub struct Args {
    /// Boards as judge text or in any other form; standard input if absent or "-"
    file: Option<PathBuf>,
    /// The most throws a route may take, or "none"
    #[arg(long, value_name = "N|none", default_value = "10", value_parser = limit, allow_negative_numbers = true)]
    limit: Limit,
    /// Print a shortest route after the number, as in "2 RD"
    #[arg(long)]
    route: bool,
    /// Print each verdict as a line of JSON, route included
    #[arg(long)]
    json: bool,
    /// Give up on a board after this long, and print ">=N" for it
    #[arg(long, value_name = "SECONDS", value_parser = seconds, allow_negative_numbers = true)]
    timeout: Option<Duration>,
}

fn limit(text: &str) -> Result<Limit, &'static str> {
    match text {
        "none" => Ok(Limit::None),
        _ => text
            .parse()
            .map(Limit::Throws)
            .or(Err("expected a whole number of throws, or \"none\"")),
    }
}

/// Why the command stops early.
enum Failure {
    /// What to tell the user about the input.
    Input(String),
    Output(io::Error),
}

pub fn run(args: &Args) -> Exit {
    let message = match solve_all(args) {
        Ok(exit) => return exit,
        // Whoever was reading has all they want, as `head` does.
        Err(Failure::Output(error)) if error.kind() == ErrorKind::BrokenPipe => return Exit::Done,
        Err(Failure::Output(error)) => format!("cannot write the answers: {error}"),
        Err(Failure::Input(message)) => message,
    };
    // Unlike `eprintln!`, this does not panic if stderr is closed too.
    _ = writeln!(io::stderr(), "error: {message}");
    Exit::BadInput
}

fn solve_all(args: &Args) -> Result<Exit, Failure> {
    let mut input = Input::open(args.file.as_deref()).map_err(Failure::Input)?;
    let mut solver = Solver::new(args);
    loop {
        let mut written = Ok(());
        let has_more = input.read(|board| {
            if written.is_ok() {
                written = solver.answer(&board);
            }
        });
        // The next read may wait, or there may be an error to report: the answers go first.
        written
            .and_then(|()| solver.pause(input.is_typed()))
            .map_err(Failure::Output)?;
        if !has_more.map_err(Failure::Input)? {
            return Ok(if solver.all_settled() {
                Exit::Done
            } else {
                Exit::Unsettled
            });
        }
    }
}
