//! A clue's fact must be true. Here a second search, which shares no code with the crate, is
//! forbidden one thing. The boards that it then gets wrong are exactly those that need that thing.

use curling_check::{Fact, Group, Level, RandomFiles, Review, Run, test_file};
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
    let last = route.last().map(|shot| shot.0);
    match fact {
        Fact::Touches(Up) => uses(&|at| at.1 == 0),
        Fact::Touches(Down) => uses(&|at| at.1 == height - 1),
        Fact::Touches(Left) => uses(&|at| at.0 == 0),
        Fact::Touches(Right) => uses(&|at| at.0 == width - 1),
        Fact::Throws(direction) => *way == direction,
        Fact::ColumnPastHeight => uses(&|at| at.0 >= height),
        Fact::RowPastWidth => uses(&|at| at.1 >= width),
        Fact::GoesBack => last == Some([Down, Up, Right, Left][*way as usize]),
        Fact::GoesOn => last == Some(*way),
        Fact::CrossesStart => enters(Cell::Stone),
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
        Fact::ColumnPastHeight,
        Fact::RowPastWidth,
        Fact::GoesBack,
        Fact::GoesOn,
        Fact::CrossesStart,
        Fact::CrossesBroken,
        Fact::MovesOneSquare,
        Fact::TakesAtLeast(7),
    ];
    let sides = Direction::ALL.map(|side| [Fact::Touches(side), Fact::Throws(side)]);
    for fact in facts.into_iter().chain(sides.concat()) {
        let answer = |board| fewest_without(fact, board, &[]).unwrap_or(-1);
        let run = Run {
            answers: boards.iter().map(answer).collect(),
            boards: boards.clone(),
        };
        let shared = Review::of(vec![run]).clue().shared.unwrap();
        assert_eq!(
            (shared.fact, shared.group, shared.right_with),
            (fact, Group::All, 0)
        );
    }
}
