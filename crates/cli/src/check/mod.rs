//! `curling check`: runs a student's program on ever harder files, until it fails.

mod account;
mod explain;
mod failure;
mod narrow;
mod process;
mod report;
mod starting;

use std::ffi::OsString;
use std::io::{self, Write};
use std::time::{Duration, Instant};

use curling_check::{Level, RandomFiles, endless_board, test_file};
use indicatif::ProgressBar;

use crate::Exit;
use crate::flags::seconds;
use failure::{Failure, Fault};
use process::Program;

#[derive(clap::Args)]
#[command(after_help = "Examples:\n  curling check -- ./a.out\n  curling check -- python3 a.py")]
pub struct Args {
    /// Another seed gives other test files
    #[arg(long, default_value_t = 1, value_name = "N")]
    seed: u64,
    /// How long one run of the program may take
    #[arg(long, default_value = "5", value_name = "SECONDS", value_parser = seconds)]
    timeout: Duration,
    /// The program and its arguments. It reads judge text on standard input. No shell is used
    #[arg(required = true, trailing_var_arg = true, value_name = "PROGRAM")]
    command: Vec<OsString>,
}

/// The random files to run at each level. A slow program gets fewer of them, but always one.
const PLAN: [(Level, usize, Duration); 3] = [
    (Level::Small, 50, Duration::from_secs(3)),
    (Level::Large, 20, Duration::from_secs(2)),
    (Level::Hard, 3, Duration::from_secs(1)),
];

enum Outcome {
    Passed(Passed),
    /// It is right on the test file, and never ends on the [`endless_board`].
    NoLimit(Failure),
    Failed(Failure),
}

/// What a program got through.
struct Passed {
    crafted: usize,
    random: Vec<(Level, usize)>,
    /// The level at which it ran out of time.
    slow: Option<Level>,
}

pub fn run(args: &Args) -> Exit {
    let progress = ProgressBar::new_spinner();
    let outcome = Program::new(&args.command, progress.clone()).and_then(|program| {
        let outcome = check(&program, args, &progress);
        program.obey_signals();
        outcome
    });
    progress.finish_and_clear();
    match outcome {
        Ok((report, exit)) => {
            print(&report);
            exit
        }
        Err(error) => {
            eprintln!("{}", starting::cannot_start(&args.command[0], &error));
            Exit::BadInput
        }
    }
}

fn print(text: &str) {
    // The exit status still tells a caller who has closed the pipe.
    let _ = io::stdout().write_all(text.as_bytes());
}

fn check(program: &Program, args: &Args, progress: &ProgressBar) -> io::Result<(String, Exit)> {
    let (failure, account) = match try_files(program, args, progress)? {
        Outcome::Passed(passed) => return Ok((report::passed(&passed, args), Exit::Done)),
        Outcome::NoLimit(failure) => (failure, Some(account::no_limit())),
        Outcome::Failed(first) => {
            // A hang is slow to shrink, so the user hears of it now.
            if matches!(first.fault, Fault::TimedOut) {
                progress.suspend(|| print(&report::timed_out(&first, args)));
            }
            progress.set_message("It fails. Looking for a smaller input");
            let (first, smallest) = narrow::narrow(program, first, args.timeout);
            let account = explain::explain(program, &first, &smallest, args);
            (smallest, account)
        }
    };
    Ok((report::failed(&failure, account, args), Exit::WrongProgram))
}

fn try_files(program: &Program, args: &Args, progress: &ProgressBar) -> io::Result<Outcome> {
    progress.set_message("Running the test file");
    let crafted = test_file(args.seed);
    if let Some(failure) = Failure::find(program, &crafted, args.timeout)? {
        return Ok(Outcome::Failed(failure));
    }
    if let Some(failure) = Failure::find(program, &[endless_board()], args.timeout)? {
        return Ok(match failure.fault {
            Fault::TimedOut => Outcome::NoLimit(failure),
            _ => Outcome::Failed(failure),
        });
    }
    let mut passed = Passed {
        crafted: crafted.len(),
        random: Vec::new(),
        slow: None,
    };
    for (level, files, allowance) in PLAN {
        progress.set_message(format!("Running {} boards", report::adjective(level)));
        // Seeded afresh, so that a level's files do not depend on how fast the one before went.
        let mut random = RandomFiles::new(args.seed);
        let (began, mut boards) = (Instant::now(), 0);
        for _ in 0..files {
            let file = random.file(level);
            match Failure::find(program, &file, args.timeout)? {
                None => boards += file.len(),
                Some(Failure {
                    fault: Fault::TimedOut,
                    ..
                }) if level != Level::Small => passed.slow = Some(level),
                Some(failure) => return Ok(Outcome::Failed(failure)),
            }
            if passed.slow.is_some() || began.elapsed() > allowance {
                break;
            }
        }
        passed.random.push((level, boards));
        if passed.slow.is_some() {
            break;
        }
    }
    Ok(Outcome::Passed(passed))
}
