//! The `curling` command.

mod check;
mod flags;
mod generate;
mod printable;
mod solve;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

use printable::printable;

/// Solves, generates and checks boards of Curling 2.0 (POJ 3009).
#[derive(Parser)]
#[command(name = "curling", version, args_conflicts_with_subcommands = true)]
#[command(after_help = "Exit status: 0 done, 1 the checked program is wrong, \
    2 bad input or usage, 3 a board was not settled.")]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    solve: solve::Args,
}

#[derive(Subcommand)]
enum Command {
    /// Print the fewest throws for each board, or -1 (the default command)
    Solve(solve::Args),
    /// Print boards whose shortest route has a chosen number of throws, or a file to test a program with
    Generate(generate::Args),
    /// Run your own solution, and find the smallest input that it gets wrong
    Check(check::Args),
}

/// How a command ended. Scripts rely on these numbers.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Exit {
    Done = 0,
    WrongProgram = 1,
    BadInput = 2,
    Unsettled = 3,
}

fn main() -> ExitCode {
    let cli = Cli::try_parse().unwrap_or_else(|error| {
        // The message may quote an argument, so it is made again from printable ones.
        let again = Cli::try_parse_from(std::env::args_os().map(printable));
        again.err().unwrap_or(error).exit()
    });
    let exit = match cli.command.unwrap_or(Command::Solve(cli.solve)) {
        Command::Solve(args) => solve::run(&args),
        Command::Generate(args) => generate::run(&args),
        Command::Check(args) => check::run(&args),
    };
    ExitCode::from(exit as u8)
}
