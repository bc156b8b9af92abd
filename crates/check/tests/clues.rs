//! A clue's fact must be true. Searches that share no code with the crate go wrong on exactly the
//! boards that have one fact, and the clue must be that fact.

use curling_check::{Fact, Level, RandomFiles, Review, Run, right_answer, test_file};
use curling_core::Direction::{self, Down, Left, Right, Up};
use curling_core::{Board, Cell, Square};

type Point = (i32, i32);

/// A throw: its direction, the squares that the stone is on, and the block that it hits.
#[derive(Clone)]
struct Shot(Direction, Vec<Point>, Option<Point>);

fn cell(board: &Board, (x, y): Point) -> Option<Cell> {
    let (x, y) = (x.try_into().ok()?, y.try_into().ok()?);
    board.cell(Square { x, y })
}

fn shoot(board: &Board, route: &[Shot], way: Direction) -> Option<Shot> {
    let start = (board.stone().x.into(), board.stone().y.into());
    let mut path = vec![route.last().map_or(start, |last| last.1[last.1.len() - 1])];
    let (dx, dy) = [(0, -1), (0, 1), (-1, 0), (1, 0)][way as usize];
    loop {
        let next = path.last().map(|(x, y)| (x + dx, y + dy))?;
        let found = cell(board, next)?;
        if found == Cell::Block && route.iter().all(|shot| shot.2 != Some(next)) {
            return (path.len() > 1).then_some(Shot(way, path, Some(next)));
        }
        path.push(next);
        if found == Cell::Goal {
            return Some(Shot(way, path, None));
        }
    }
}

fn does(fact: Fact, board: &Board, route: &[Shot], Shot(way, path, hit): &Shot) -> bool {
    let (width, height) = (board.width() as i32, board.height() as i32);
    let uses = |test: &dyn Fn(&Point) -> bool| path.iter().chain(hit).any(test);
    let enters = |wanted| path[1..].iter().any(|&at| cell(board, at) == Some(wanted));
    match fact {
        Fact::Touches(Up) => uses(&|at| at.1 == 0),
        Fact::Touches(Down) => uses(&|at| at.1 == height - 1),
        Fact::Touches(Left) => uses(&|at| at.0 == 0),
        Fact::Touches(Right) => uses(&|at| at.0 == width - 1),
        Fact::TouchesFirst => uses(&|at| at.0 == 0 || at.1 == 0),
        Fact::TouchesLast => uses(&|at| at.0 == width - 1 || at.1 == height - 1),
        Fact::Throws(direction) => *way == direction,
        Fact::ThrowsToEdge(side) => {
            let (x, y) = hit.unwrap_or(path[path.len() - 1]);
            *way == side && [y == 0, y == height - 1, x == 0, x == width - 1][side as usize]
        }
        Fact::WinsGoing(direction) => *way == direction && hit.is_none(),
        Fact::CrossesBrokenGoing(direction) => (route.iter())
            .any(|shot| shot.0 == direction && shot.2.is_some_and(|at| path[1..].contains(&at))),
        Fact::ColumnPastHeight => uses(&|at| at.0 >= height),
        Fact::RowPastWidth => uses(&|at| at.1 >= width),
        Fact::CrossesBroken => enters(Cell::Block),
        Fact::MovesOneSquare => path.len() == 2,
        Fact::TakesAtLeast(throws) => route.len() + 1 >= throws.into(),
        _ => unreachable!(),
    }
}

fn fewest_without(fact: Fact, board: &Board, route: &[Shot]) -> Option<i64> {
    let shots = Direction::ALL.map(|way| shoot(board, route, way));
    let allowed = |shot: &Shot| route.len() < 10 && !does(fact, board, route, shot);
    let finish = |shot: Shot| match shot.2 {
        None => Some(route.len() as i64 + 1),
        Some(_) => fewest_without(fact, board, &[route, &[shot]].concat()),
    };
    let shots = shots.into_iter().flatten();
    shots.filter(allowed).filter_map(finish).min()
}

#[test]
fn a_program_that_cannot_do_one_thing_is_told_which() {
    let boards = [test_file(1), RandomFiles::new(1).file(Level::Small)].concat();
    let facts = [
        Fact::TouchesFirst,
        Fact::TouchesLast,
        Fact::ColumnPastHeight,
        Fact::RowPastWidth,
        Fact::CrossesBroken,
        Fact::MovesOneSquare,
        Fact::TakesAtLeast(7),
    ];
    let sides = Direction::ALL.map(|side| {
        [
            Fact::Touches,
            Fact::Throws,
            Fact::ThrowsToEdge,
            Fact::WinsGoing,
            Fact::CrossesBrokenGoing,
        ]
        .map(|fact| fact(side))
    });
    for fact in facts.into_iter().chain(sides.concat()) {
        let answer = |board| fewest_without(fact, board, &[]).unwrap_or(-1);
        assert_told(fact, &boards, boards.iter().map(answer));
    }
}

/// Whether a search of so many throws, with the rules that `fact` speaks of, can do what it says.
/// `earlier` are the boards before this one, and `gone` the blocks broken so far.
fn can(fact: Fact, earlier: &[Board], board: &Board, at: Point, gone: &[Point], left: i64) -> bool {
    let is_block = |at| cell(board, at) == Some(Cell::Block) && !gone.contains(&at);
    let is_ice = |at| cell(board, at).is_some_and(|cell| cell != Cell::Goal) && !is_block(at);
    let (width, height) = (board.width() as i32, board.height() as i32);
    let throw = |way: Direction| {
        let (dx, dy) = [(0, -1), (0, 1), (-1, 0), (1, 0)][way as usize];
        let (mut stop, mut met) = (at, (at.0 + dx, at.1 + dy));
        while is_ice(met) {
            (stop, met) = (met, (met.0 + dx, met.1 + dy));
        }
        let go_on = |gone: &[Point]| can(fact, earlier, board, stop, gone, left - 1);
        let meets = |cell| {
            cell == Some(Cell::Goal) || cell == Some(Cell::Block) && stop != at && go_on(gone)
        };
        let passes = || {
            let line = (0..).map(|steps| (met.0 + steps * dx, met.1 + steps * dy));
            line.take_while(|&on| cell(board, on).is_some()).any(|on| {
                let (before, gone) = ((on.0 - dx, on.1 - dy), [gone, &[on]].concat());
                cell(board, on) == Some(Cell::Goal)
                    || is_block(on) && can(fact, earlier, board, before, &gone, left - 1)
            })
        };
        let may_touch = [Fact::TouchingHelps, Fact::TouchingHelpsGoing(way)].contains(&fact);
        match (cell(board, met), fact) {
            (Some(Cell::Goal), _) => true,
            (Some(_), _) if stop == at && !may_touch => false,
            (Some(_), Fact::PassingHelpsGoing(side)) if side == way => passes(),
            (Some(_), _) => go_on(&[gone, &[met]].concat()),
            (None, Fact::WallHelps(side)) => side == way && meets(Some(Cell::Block)),
            (None, Fact::LeftoverHelps(side)) => {
                side == way && meets(earlier.iter().rev().find_map(|old| cell(old, met)))
            }
            (None, Fact::WrappingHelps(side)) => {
                let (x, y) = (met.0.rem_euclid(width), met.1.rem_euclid(height));
                let squares = [(x, y), (x + dy, y + dx)];
                side == way
                    && squares
                        .iter()
                        .any(|at| !gone.contains(at) && meets(cell(board, *at)))
            }
            (None, _) => fact == Fact::Falls(way),
        }
    };
    left > 0 && Direction::ALL.into_iter().any(throw)
}

#[test]
fn a_program_that_errs_wherever_a_fact_holds_is_told_that_fact() {
    let boards = test_file(1);
    let sides = Direction::ALL.map(|side| {
        [
            Fact::Falls,
            Fact::WrappingHelps,
            Fact::WallHelps,
            Fact::TouchingHelpsGoing,
            Fact::PassingHelpsGoing,
        ]
        .map(|fact| fact(side))
    });
    let others = [
        Fact::TouchingHelps,
        Fact::LeftoverHelps(Down),
        Fact::LeftoverHelps(Right),
    ];
    for fact in sides.concat().into_iter().chain(others) {
        let answer = |(index, board): (usize, &Board)| {
            let right = right_answer(board);
            let sooner = if right == -1 { 10 } else { right - 1 };
            let start = (board.stone().x.into(), board.stone().y.into());
            let holds = can(fact, &boards[..index], board, start, &[], sooner);
            if holds { 1 } else { right }
        };
        assert_told(fact, &boards, boards.iter().enumerate().map(answer));
    }
}

/// The clue must be the fact, true of every wrong board and of no right one.
fn assert_told(fact: Fact, boards: &[Board], answers: impl Iterator<Item = i64>) {
    let run = Run {
        answers: answers.collect(),
        boards: boards.to_vec(),
    };
    let clue = Review::of(vec![run]).clue();
    assert_eq!(
        clue.map(|clue| (clue.fact, clue.right_with)),
        Some((fact, 0))
    );
}
