//! The solver against the oracle.

use curling_core::{Board, Cell, Limit, Search, Verdict, solve};

use crate::dice::Dice;
use crate::oracle::Position;
use crate::route;

fn oracle(board: &Board) -> Position {
    Position::new(&board.to_string())
}

fn assert_agrees_without_limit(board: &Board, verdict: &Verdict) {
    assert_eq!(
        route(board, verdict),
        oracle(board).breadth_first(),
        "{board}"
    );
    assert_ne!(*verdict, Verdict::NoneWithinLimit, "{board}");
}

#[test]
fn every_board_of_up_to_twelve_squares() {
    let mut count = 0;
    for (width, height) in
        (1..=12).flat_map(|width| (1..=12 / width).map(move |height| (width, height)))
    {
        let squares = width * height;
        for (stone, goal) in
            (0..squares).flat_map(|stone| (0..squares).map(move |goal| (stone, goal)))
        {
            for blocks in (0..1 << squares)
                .filter(|blocks| stone != goal && blocks & (1 << stone | 1 << goal) == 0)
            {
                let mut cells: Vec<_> = (0..squares)
                    .map(|at| [Cell::Ice, Cell::Block][blocks >> at & 1])
                    .collect();
                (cells[stone], cells[goal]) = (Cell::Stone, Cell::Goal);
                let board = Board::new(width, height, &cells).unwrap();
                assert_agrees_without_limit(&board, &solve(&board, Limit::None));
                count += 1;
            }
        }
    }
    assert_eq!(count, 1_062_892);
}

#[test]
fn random_boards_of_every_shape_under_a_limit() {
    let mut dice = Dice(1);
    for (width, height) in (1..=64)
        .flat_map(|width| (1..=64).map(move |height| (width, height)))
        .skip(1)
    {
        let (board, limit) = (dice.board(width, height, 2..=70), dice.roll(0..=10));
        let found = route(&board, &solve(&board, Limit::Throws(limit as u32)));
        assert_eq!(
            found.map(|route| route.len()),
            oracle(&board).depth_first(limit, &mut 0),
            "{board} in {limit}"
        );
    }
}

#[test]
fn random_classic_boards() {
    let mut dice = Dice(2);
    for _ in 0..5000 {
        let (width, height) = (dice.roll(2..=20), dice.roll(1..=20));
        let board = dice.board(width, height, 5..=70);
        let found = route(&board, &solve(&board, Limit::default()));
        assert_eq!(
            found.map(|route| route.len()),
            oracle(&board).depth_first(10, &mut 0),
            "{board}"
        );
    }
}

/// Only a long search tracks blocks, remembers positions and strides, so these are sifted for one.
#[test]
fn small_boards_that_take_the_longest_searches() {
    let mut dice = Dice(3);
    let (mut solved, mut impossible) = (0, 0);
    while solved < 100 || impossible < 100 {
        let (width, height) = (dice.roll(6..=9), dice.roll(6..=9));
        let board = dice.board(width, height, 15..=85);
        let mut search = Search::new(&board, Limit::None);
        let verdict = search.advance(50_000);
        let count = if verdict == Verdict::Impossible {
            &mut impossible
        } else {
            &mut solved
        };
        if *count < 100 && (2000..50_000).contains(&search.positions()) {
            assert_agrees_without_limit(&board, &verdict);
            *count += 1;
        }
    }
}
