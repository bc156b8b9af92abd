//! `curling generate`: boards whose shortest route has a chosen number of throws, or a file of the check.

use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};
use std::io::{self, ErrorKind, IsTerminal, Write};

use curling_check::{speed_file, test_file};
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
    /// The throws of each board's shortest route, or a range such as 3..8 for a graded set
    /// (solving more than 10 takes --limit)
    #[arg(long, value_name = "N", default_value = "7", value_parser = parse_throws)]
    throws: (u32, u32),
    /// The same seed gives the same boards [default: a random one, or 1 with --tests or --speed]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// How many different boards to print [default: one for each number of throws]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    count: Option<u32>,
    /// Print the test file of `curling check` and the check page instead
    #[arg(long, conflicts_with_all = ["size", "throws", "count"])]
    tests: bool,
    /// Print the check page's speed file instead, which a search with no limit cannot finish
    #[arg(long, conflicts_with_all = ["size", "throws", "count", "tests"])]
    speed: bool,
}

impl Args {
    fn levels(&self) -> u64 {
        u64::from(self.throws.1 - self.throws.0) + 1
    }

    fn count(&self) -> u64 {
        self.count.map_or(self.levels(), u64::from)
    }

    /// The boards rise evenly from the fewest throws to the most.
    fn throws_of(&self, board: u64) -> u32 {
        let (levels, count) = (self.levels(), self.count());
        let level = match count >= levels {
            true => board * levels / count,
            false => board * (levels - 1) / (count - 1).max(1),
        };
        self.throws.0 + level as u32
    }
}

/// Why not all the boards were printed.
enum Failure {
    /// Boards of this many throws cannot be made.
    Request(u32, GenerateError),
    /// There are no more of them.
    Repeats(u32),
    Output(io::Error),
}

pub fn run(args: &Args) -> Exit {
    let mut printed = HashSet::new();
    let mut out = io::stdout().lock();
    let mut result = if args.tests {
        print_file(&test_file(args.seed.unwrap_or(1)), &mut out)
    } else if args.speed {
        print_file(&speed_file(args.seed.unwrap_or(1)), &mut out)
    } else {
        print_boards(args, &mut printed, &mut out)
    };
    // What was printed stays valid judge text, even if that is not all that was asked for.
    if !printed.is_empty() {
        result = result.and(out.write_all(END.as_bytes()).map_err(Failure::Output));
    }
    let (width, height) = args.size;
    let request = |throws| {
        let (board, count) = (printed.len() + 1, args.count());
        format!("board {board} of {count} (--size {width}x{height} --throws {throws})")
    };
    match result {
        Ok(()) => return Exit::Done,
        Err(Failure::Output(error)) if error.kind() == ErrorKind::BrokenPipe => return Exit::Done,
        Err(Failure::Output(error)) => eprintln!("error: cannot write the boards: {error}"),
        Err(Failure::Request(throws, error)) => eprintln!("error: {}: {error}", request(throws)),
        Err(Failure::Repeats(throws)) => eprintln!(
            "error: {}: found no more different boards: ask for fewer, or larger ones",
            request(throws)
        ),
    }
    Exit::BadInput
}

fn print_file(boards: &[Board], out: &mut impl Write) -> Result<(), Failure> {
    let text = format(boards, Form::Judge);
    out.write_all(text.as_bytes()).map_err(Failure::Output)
}

fn print_boards(
    args: &Args,
    printed: &mut HashSet<Board>,
    out: &mut impl Write,
) -> Result<(), Failure> {
    let seed = args
        .seed
        .unwrap_or_else(|| u64::from(RandomState::new().hash_one(()) as u32));
    let start = |throws| {
        let generator = Generator::new(args.size.0, args.size.1, throws, seed);
        generator.map_err(|error| Failure::Request(throws, error))
    };
    let (mut throws, most) = args.throws;
    let mut generator = start(throws)?;
    // A range that ends too high is refused before anything is printed.
    start(most)?;
    if args.seed.is_none() && io::stderr().is_terminal() {
        eprintln!("using --seed {seed}");
    }
    for next in (0..args.count()).map(|board| args.throws_of(board)) {
        if next != throws {
            (throws, generator) = (next, start(next)?);
        }
        let board = (new_board(&mut generator, printed))
            .map_err(|error| Failure::Request(throws, error))?
            .ok_or(Failure::Repeats(throws))?;
        let text = format(std::slice::from_ref(&board), Form::Judge);
        out.write_all(text.strip_suffix(END).unwrap_or(&text).as_bytes())
            .map_err(Failure::Output)?;
        printed.insert(board);
    }
    Ok(())
}

fn new_board(
    generator: &mut Generator,
    printed: &HashSet<Board>,
) -> Result<Option<Board>, GenerateError> {
    for _ in 0..MOST_REPEATS {
        let board = generator.advance(u64::MAX)?;
        if let Some(board) = board.filter(|board| !printed.contains(board)) {
            return Ok(Some(board));
        }
    }
    Ok(None)
}

fn parse_throws(text: &str) -> Result<(u32, u32), &'static str> {
    let (fewest, most) = text.split_once("..").unwrap_or((text, text));
    let range = fewest.parse().ok().zip(most.parse().ok());
    (range.filter(|(fewest, most)| fewest <= most))
        .ok_or("expected a number of throws, or a rising range such as 3..8")
}

fn parse_size(text: &str) -> Result<(usize, usize), &'static str> {
    let sides = text.split_once(['x', 'X', '×']);
    let size =
        sides.and_then(|(width, height)| width.trim().parse().ok().zip(height.trim().parse().ok()));
    size.ok_or("expected a width and a height, such as 12x8")
}
