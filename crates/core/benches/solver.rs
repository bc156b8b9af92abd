//! The native half of `npm run bench`. Prints a line of JSON for each set of boards, with the
//! boards themselves, so that a browser can be timed on the same work by the same method.

#[path = "../tests/solver/dice.rs"]
mod dice;
#[path = "../tests/solver/drawings.rs"]
mod drawings;
#[path = "../tests/solver/oracle.rs"]
#[allow(dead_code, reason = "only its depth-first search is timed")]
mod oracle;

use std::hint::black_box;
use std::time::Instant;

use curling_core::{Board, Generator, Limit, Search, Verdict, solve};
use dice::Dice;
use oracle::Position;

/// Each figure is the best of this many runs, since a busy machine only ever adds time.
const RUNS: usize = 5;

fn main() {
    let mut dice = Dice(1);
    let random: Vec<_> = (0..5000).map(|_| dice.board(20, 20, 5..=70)).collect();
    report("random 20×20", &random, Limit::default());
    let hard: Vec<_> = (0..50).map(|_| breed(&mut dice)).collect();
    report("hard 20×20", &hard, Limit::default());

    // The slowest of many, but for the few that would not end.
    let sifted = 100_000;
    let (mut tough, mut open) = (Vec::new(), 0);
    for _ in 0..sifted {
        let (width, height) = (dice.roll(12..=64), dice.roll(12..=64));
        let board = dice.board(width, height, 3..=80);
        let mut search = Search::new(&board, Limit::None);
        match search.advance(3_000_000) {
            Verdict::Unfinished { .. } => open += 1,
            _ if search.positions() > 20_000 => tough.push(board),
            _ => {}
        }
    }
    eprintln!(
        "Of {sifted} random boards up to 64×64, {open} were not settled in 3,000,000 positions."
    );
    report("tough, no limit", &tough, Limit::None);

    count_drawings(&mut dice);
    for (side, count) in [(20, 300), (64, 10)] {
        let boards: Vec<_> = (0..count)
            .map(|_| dice.board(side, side, 5..=70).to_string())
            .collect();
        println!(r#"{{"name":"random {side}×{side}","whatIf":true,"boards":{boards:?}}}"#);
    }

    let generate = |seed| {
        Generator::new(20, 20, 30, seed)
            .unwrap()
            .advance(u64::MAX)
            .unwrap()
            .unwrap()
            .to_string()
    };
    let (native, boards) = time(|| (0..10).map(generate).collect::<Vec<_>>());
    let request = r#"{"width":20,"height":20,"throws":30}"#;
    println!(
        r#"{{"name":"generate 20×20, 30 throws","generate":{request},"native":{native},"boards":{boards:?}}}"#
    );
}

/// Says how many mazes, rings, borders and strokes stay unsettled, and how many of those have a route.
fn count_drawings(dice: &mut Dice) {
    let (mut open, mut routed) = (0, 0);
    for side in [20, 32, 64].into_iter().cycle().take(1500) {
        let mut search = Search::new(&drawings::drawing(dice, side), Limit::None);
        if let Verdict::Unfinished { .. } = search.advance(3_000_000) {
            open += 1;
            routed += usize::from(search.best_route().is_some());
        }
    }
    eprintln!(
        "Of 1500 drawings, {open} were not settled in as many. {routed} of those had a route."
    );
}

/// Changes a few squares at a time, keeping what makes the plain search try more positions.
fn breed(dice: &mut Dice) -> Board {
    let (mut best, mut most) = (dice.board(20, 20, 30..=50).to_string().into_bytes(), 0);
    for _ in 0..150 {
        let mut text = best.clone();
        for _ in 0..4 {
            let places = [(); 2].map(|()| dice.roll(0..=19) * 21 + dice.roll(0..=19));
            text.swap(places[0], places[1]);
        }
        let mut tried = 0;
        Position::new(str::from_utf8(&text).unwrap()).depth_first(10, &mut tried);
        if tried >= most {
            (best, most) = (text, tried);
        }
    }
    str::from_utf8(&best).unwrap().parse().unwrap()
}

/// Times both searches alone, and the solver from one-line text too, read as the wasm reads it.
fn report(name: &str, boards: &[Board], limit: Limit) {
    let texts: Vec<_> = boards.iter().map(Board::to_string).collect();
    let throws = |board: &Board| match solve(board, limit) {
        Verdict::Solved { route } => route.len(),
        _ => 0,
    };
    let (native, answers) = time(|| {
        texts
            .iter()
            .map(|text| throws(&Board::from_rows(&Vec::from_iter(text.split('/'))).unwrap()))
            .collect::<Vec<_>>()
    });
    let (search, _) = time(|| boards.iter().map(throws).sum::<usize>());
    let mut limited = String::new();
    if let Limit::Throws(limit) = limit {
        let positions: Vec<_> = texts.iter().map(|text| Position::new(text)).collect();
        let plainly = |position: &Position| {
            position
                .clone()
                .depth_first(limit as usize, &mut 0)
                .unwrap_or(0)
        };
        let (plain, expected) = time(|| positions.iter().map(plainly).collect::<Vec<_>>());
        assert_eq!(answers, expected, "the two searches disagree");
        limited = format!(r#""limit":{limit},"plain":{plain},"#);
    }
    println!(
        r#"{{"name":"{name}",{limited}"native":{native},"search":{search},"answers":{answers:?},"boards":{texts:?}}}"#
    );
}

/// The best time in seconds, and the result.
fn time<T>(work: impl Fn() -> T) -> (f64, T) {
    let run = |_| {
        let start = Instant::now();
        let result = black_box(work());
        (start.elapsed().as_secs_f64(), result)
    };
    (0..RUNS)
        .map(run)
        .min_by(|a, b| a.0.total_cmp(&b.0))
        .unwrap()
}
