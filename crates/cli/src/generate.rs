//! `curling generate`: boards whose shortest route has a chosen number of throws.

use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};
use std::io::{self, ErrorKind, IsTerminal, Write};

use curling_core::{Board, Form, GenerateError, Generator, format};

use crate::Exit;

/// Ends judge text.
const END: &str = "0 0\n";

/// So many repeats in a row mean that a tiny board has nothing new left to give.
const MOST_REPEATS: usize = 1000;

#[derive(clap::Args)]
pub struct Args {
    /// Width and height, each from 1 to 64
    #[arg(long, value_name = "WxH", default_value = "12x8", value_parser = parse_size)]
    size: (usize, usize),
    /// The throws of each board's shortest route (solving more than 10 takes --limit)
    #[arg(long, value_name = "N", default_value_t = 7)]
    throws: u32,
    /// The same seed gives the same boards [default: a random one]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// How many different boards to print
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..))]
    count: u32,
}

/// Why not all the boards were printed.
enum Failure {
    Request(GenerateError),
    Repeats,
    Output(io::Error),
}

pub fn run(args: &Args) -> Exit {
    let mut printed = HashSet::new();
    let mut out = io::stdout().lock();
    let mut result = print_boards(args, &mut printed, &mut out);
    // What was printed stays valid judge text, even if that is not all that was asked for.
    if !printed.is_empty() {
        result = result.and(out.write_all(END.as_bytes()).map_err(Failure::Output));
    }
    let (width, height) = args.size;
    let request = format!(
        "board {} of {} (--size {width}x{height} --throws {})",
        printed.len() + 1,
        args.count,
        args.throws
    );
    match result {
        Ok(()) => return Exit::Done,
        Err(Failure::Output(error)) if error.kind() == ErrorKind::BrokenPipe => return Exit::Done,
        Err(Failure::Output(error)) => eprintln!("error: cannot write the boards: {error}"),
        Err(Failure::Request(error)) => eprintln!("error: {request}: {error}"),
        Err(Failure::Repeats) => eprintln!(
            "error: {request}: found no more different boards: ask for fewer, or larger ones"
        ),
    }
    Exit::BadInput
}

fn print_boards(
    args: &Args,
    printed: &mut HashSet<Board>,
    out: &mut impl Write,
) -> Result<(), Failure> {
    let seed = args
        .seed
        .unwrap_or_else(|| u64::from(RandomState::new().hash_one(()) as u32));
    let mut generator =
        Generator::new(args.size.0, args.size.1, args.throws, seed).map_err(Failure::Request)?;
    if args.seed.is_none() && io::stderr().is_terminal() {
        eprintln!("using --seed {seed}");
    }
    for _ in 0..args.count {
        let board = new_board(&mut generator, printed)?;
        let text = format(std::slice::from_ref(&board), Form::Judge);
        out.write_all(text.strip_suffix(END).unwrap_or(&text).as_bytes())
            .map_err(Failure::Output)?;
        printed.insert(board);
    }
    Ok(())
}

fn new_board(generator: &mut Generator, printed: &HashSet<Board>) -> Result<Board, Failure> {
    for _ in 0..MOST_REPEATS {
        let board = generator.advance(u64::MAX).map_err(Failure::Request)?;
        if let Some(board) = board.filter(|board| !printed.contains(board)) {
            return Ok(board);
        }
    }
    Err(Failure::Repeats)
}

fn parse_size(text: &str) -> Result<(usize, usize), &'static str> {
    let sides = text.split_once(['x', 'X', '×']);
    let size =
        sides.and_then(|(width, height)| width.trim().parse().ok().zip(height.trim().parse().ok()));
    size.ok_or("expected a width and a height, such as 12x8")
}
