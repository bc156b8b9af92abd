//! A paused search is the same as an unbroken one.

use curling_core::{Board, Limit, Search, Verdict, solve};

use crate::dice::Dice;
use crate::stubborn;

/// One step of table filling cannot be split, so a slice may run over by this much.
const LARGEST_STEP: u64 = 20_000;

fn assert_slicing_changes_nothing(board: &Board, limit: Limit) {
    let mut whole = Search::new(board, limit);
    let expected = whole.advance(u64::MAX);
    let shortest = match solve(board, Limit::None) {
        Verdict::Solved { route } => route.len() as u32,
        _ => u32::MAX,
    };
    for slice in [1, 2, 7, 100, 1000] {
        let (mut search, mut proved, mut positions) = (Search::new(board, limit), 1, 0);
        while let Verdict::Unfinished { at_least } = search.advance(slice) {
            assert!(
                (proved..=shortest).contains(&at_least),
                "{board}: {at_least} after {proved}"
            );
            assert!(
                (slice..slice + LARGEST_STEP).contains(&(search.positions() - positions)),
                "{board}"
            );
            (proved, positions) = (at_least, search.positions());
        }
        assert_eq!(search.advance(0), expected, "{board} in slices of {slice}");
        assert_eq!(search.advance(slice), expected, "{board} once settled");
    }
}

#[test]
fn random_boards() {
    let mut dice = Dice(4);
    for _ in 0..500 {
        let (width, height) = (dice.roll(2..=64), dice.roll(1..=64));
        let board = dice.board(width, height, 3..=70);
        assert_slicing_changes_nothing(&board, Limit::default());
        assert_slicing_changes_nothing(&board, Limit::None);
    }
}

#[test]
fn stubborn_boards() {
    for (text, _) in stubborn::BOARDS {
        assert_slicing_changes_nothing(&text.parse().unwrap(), Limit::None);
    }
}

#[test]
fn no_budget_does_no_work() {
    let mut search = Search::new(&"23".parse().unwrap(), Limit::None);
    assert_eq!(search.advance(0), Verdict::Unfinished { at_least: 1 });
    assert_eq!(search.positions(), 0);
}
