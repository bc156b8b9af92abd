//! The extremes of limits, sizes and lengths.

use curling_core::{Board, Cell, Limit, Verdict, solve};

use crate::route;

fn throws(board: &Board, limit: Limit) -> Option<usize> {
    route(board, &solve(board, limit)).map(|route| route.len())
}

#[test]
fn a_limit_includes_itself() {
    let board = "2011111111113".parse().unwrap();
    assert_eq!(solve(&board, Limit::default()), Verdict::NoneWithinLimit);
    for limit in [11, 12, 65_535, 65_536, u32::MAX] {
        assert_eq!(throws(&board, Limit::Throws(limit)), Some(11));
    }
}

#[test]
fn nothing_is_within_no_throws() {
    assert_eq!(
        solve(&"23".parse().unwrap(), Limit::Throws(0)),
        Verdict::NoneWithinLimit
    );
}

#[test]
fn a_limit_that_no_route_could_exceed_proves_a_board_impossible() {
    for text in ["20/03", "213", "2010/0000/0003"] {
        assert_eq!(
            solve(&text.parse().unwrap(), Limit::Throws(2)),
            Verdict::Impossible,
            "{text}"
        );
    }
}

#[test]
fn the_last_row_and_column_are_in_play() {
    let tunnel = format!("20{}3", "1".repeat(61));
    for text in [tunnel.clone(), tunnel.chars().rev().collect()] {
        let column = text.chars().map(String::from).collect::<Vec<_>>().join("/");
        assert_eq!(throws(&text.parse().unwrap(), Limit::None), Some(62));
        assert_eq!(throws(&column.parse().unwrap(), Limit::None), Some(62));
    }
}

#[test]
fn a_long_route_needs_no_deep_stack() {
    // Solid blocks but for room to start a tunnel along the top, and to turn it down the side.
    let mut cells = vec![Cell::Block; 64 * 64];
    for (x, y, cell) in [
        (0, 1, Cell::Stone),
        (1, 1, Cell::Ice),
        (62, 2, Cell::Ice),
        (62, 63, Cell::Goal),
    ] {
        cells[y * 64 + x] = cell;
    }
    let board = Board::new(64, 64, &cells).unwrap();
    let thread = std::thread::Builder::new().stack_size(32 * 1024);
    let verdict = std::thread::scope(|scope| {
        thread
            .spawn_scoped(scope, || solve(&board, Limit::None))
            .unwrap()
            .join()
    });
    assert_eq!(
        route(&board, &verdict.unwrap()),
        Some("R".repeat(62) + &"D".repeat(61))
    );
}
