//! What if, why not and mend, against trying everything.

use std::collections::HashSet;

use curling_core::{
    Board, Cause, Cell, Change, Direction, Limit, Square, Throw, WhatIf, mend, solve, why_not,
};

use crate::dice::Dice;
use crate::{route, stubborn};

fn squares(board: &Board) -> impl Iterator<Item = Square> + use<> {
    let (width, height) = (board.width() as u8, board.height() as u8);
    (0..height).flat_map(move |y| (0..width).map(move |x| Square { x, y }))
}

fn toggled(board: &Board, changes: &[Square]) -> Board {
    let cell = |square| match (board.cell(square).unwrap(), changes.contains(&square)) {
        (Cell::Ice, true) => Cell::Block,
        (Cell::Block, true) => Cell::Ice,
        (cell, _) => cell,
    };
    let cells: Vec<_> = squares(board).map(cell).collect();
    Board::new(board.width(), board.height(), &cells).unwrap()
}

fn throws(board: &Board, limit: Limit) -> Option<u32> {
    route(board, &solve(board, limit)).map(|route| route.len() as u32)
}

/// Boards with limits: small ones with any limit, and larger ones with the classic limit or less.
fn cases(seed: u64) -> impl Iterator<Item = (Board, Limit)> {
    let mut dice = Dice(seed);
    std::iter::repeat_with(move || {
        let (side, limit) = match dice.roll(0..=3) {
            0 => (20, Limit::default()),
            1 => (12, Limit::Throws(dice.roll(0..=9) as u32)),
            _ => (6, Limit::None),
        };
        let (width, height) = (dice.roll(2..=side), dice.roll(1..=side));
        (dice.board(width, height, 0..=70), limit)
    })
}

#[test]
fn what_if_equals_solving_every_edit_however_it_is_sliced() {
    for ((board, limit), slice) in cases(6).take(1500).zip([7, 1000, u64::MAX].iter().cycle()) {
        let answer = throws(&board, limit);
        let edit = |square| Change {
            square,
            throws: throws(&toggled(&board, &[square]), limit),
        };
        let edits = squares(&board).map(edit);
        let expected: Vec<_> = edits.filter(|edit| edit.throws != answer).collect();
        let mut what_if = WhatIf::new(&board, limit);
        while !what_if.advance(*slice) {
            let so_far = what_if.changes().collect::<Vec<_>>();
            assert!(*slice == 7 || so_far.iter().all(|change| expected.contains(change)));
        }
        assert_eq!(
            what_if.changes().collect::<Vec<_>>(),
            expected,
            "{board} within {limit:?}"
        );
    }
}

#[test]
fn slow_squares_come_last_and_are_right() {
    let board: Board = stubborn::BOARDS[0].0.parse().unwrap();
    let limit = Limit::Throws(24);
    let (mut what_if, mut order) = (WhatIf::new(&board, limit), Vec::new());
    let mut done = false;
    while !done {
        done = what_if.advance(100);
        for change in what_if.changes() {
            if !order.contains(&change) {
                order.push(change);
            }
        }
    }
    assert_ne!(order, what_if.changes().collect::<Vec<_>>());
    for Change {
        square,
        throws: found,
    } in order
    {
        assert_eq!(found, throws(&toggled(&board, &[square]), limit));
    }
}

/// Where the stone rests after fewer throws than the limit.
fn every_stop(board: &Board, limit: Limit) -> HashSet<Square> {
    let limit = match limit {
        Limit::Throws(throws) => throws,
        Limit::None => board.width() as u32 * board.height() as u32,
    };
    let (mut layer, mut stops) = (HashSet::from([board.clone()]), HashSet::new());
    for _ in 1..limit {
        let throws = layer
            .iter()
            .flat_map(|now| Direction::ALL.map(|way| now.step(way)));
        let rest = |throw| match throw {
            Throw::Stopped { board, .. } => Some(board),
            _ => None,
        };
        layer = throws.filter_map(rest).collect();
        stops.extend(layer.iter().map(Board::stone));
    }
    stops
}

#[test]
fn why_not_shows_exactly_where_the_stone_can_stop() {
    let lost = cases(7).filter(|(board, limit)| throws(board, *limit).is_none());
    for (board, limit) in lost.take(1500) {
        let why = why_not(&board, limit);
        assert!(why.exact, "{board} within {limit:?}");
        assert_eq!(
            HashSet::from_iter(why.stops),
            every_stop(&board, limit),
            "{board}"
        );
    }
}

#[test]
fn why_not_falls_back_on_a_bound_that_leaves_out_no_stop() {
    let mut dice = Dice(8);
    let limit = Limit::Throws(14);
    let boards = std::iter::repeat_with(|| dice.board(40, 40, 15..=30)).take(3000);
    let lost = boards.filter(|board| throws(board, limit).is_none());
    let explained = lost.map(|board| (why_not(&board, limit), board));
    let bounds: Vec<_> = explained.filter(|(why, _)| !why.exact).take(2).collect();
    assert_eq!(bounds.len(), 2);
    for (why, board) in bounds {
        let stops = HashSet::from_iter(why.stops);
        assert!(
            stops.is_superset(&every_stop(&board, Limit::Throws(11))),
            "{board}"
        );
        assert!(why.in_line.iter().all(|square| !stops.contains(square)));
    }
}

#[test]
fn why_not_names_the_cause_and_the_squares_in_line() {
    for (text, cause, in_line) in [
        ("010/121/013", Cause::Stuck, vec![]),
        ("210/003", Cause::Falls, vec![(2, 0), (1, 1), (0, 1)]),
        (
            "2010/0000/0103",
            Cause::NoLine,
            vec![(3, 1), (3, 0), (2, 2)],
        ),
    ] {
        let why = why_not(&text.parse().unwrap(), Limit::None);
        let squares: Vec<_> = why.in_line.iter().map(|&Square { x, y }| (x, y)).collect();
        assert_eq!((why.cause, squares), (cause, in_line), "{text}");
    }
}

#[test]
fn mend_gives_a_route_whenever_any_blocks_would() {
    let mut dice = Dice(9);
    let large = (0..30).map(|throws| (dice.board(64, 64, 50..=100), Limit::Throws(throws)));
    for (board, limit) in cases(10).take(3000).chain(large) {
        match mend(&board, limit) {
            Some(changes) => assert!(throws(&toggled(&board, &changes), limit).is_some()),
            None => {
                let (stone, goal) = (board.stone(), board.goal());
                let in_line = stone.x == goal.x || stone.y == goal.y;
                let is_edge = |at: u8, side: usize| at == 0 || usize::from(at) == side - 1;
                let cornered = is_edge(goal.x, board.width()) && is_edge(goal.y, board.height());
                let hopeless = !in_line && (cornered || limit == Limit::Throws(1));
                assert!(
                    hopeless || limit == Limit::Throws(0),
                    "{board} within {limit:?}"
                );
            }
        }
    }
}

#[test]
fn mend_keeps_only_the_changes_that_are_needed() {
    let board = "21111113".parse().unwrap();
    let count = |limit| mend(&board, limit).unwrap().len();
    assert_eq!([1, 3, 10].map(Limit::Throws).map(count), [6, 4, 1]);
}
