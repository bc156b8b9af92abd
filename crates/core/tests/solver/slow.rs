//! Boards that the lower bounds alone are slow to settle.

use curling_core::{Board, Cell, Direction, Limit, Search, Verdict};

use crate::dice::Dice;
use crate::drawings::{drawing, maze};
use crate::route;

#[test]
fn a_board_that_is_hopeless_after_a_throw_or_two_is_settled_at_once() {
    let text = "11111131/10111000/01110011/11001110/11101011/11111111/11110110/01101102";
    let verdict = Search::new(&text.parse().unwrap(), Limit::None).advance(30_000);
    assert_eq!(verdict, Verdict::Impossible);
}

/// The stone stops only in the maze's rooms and in its outer wall, and never in line with a pillar.
#[test]
fn a_maze_with_the_goal_in_a_pillar_is_impossible() {
    for side in [20, 64] {
        let mut cells = maze(&mut Dice(12), side);
        cells[side + 1] = Cell::Stone;
        cells[10 * side + 10] = Cell::Goal;
        let board = Board::new(side, side, &cells).unwrap();
        assert_eq!(
            Search::new(&board, Limit::None).advance(100_000),
            Verdict::Impossible
        );
    }
}

/// The routes that a search holds while it is unfinished, in order, and its last verdict.
fn routes_so_far(board: &Board, limit: Limit, slice: u64) -> (Vec<Vec<Direction>>, Verdict) {
    let (mut search, mut routes) = (Search::new(board, limit), Vec::<Vec<_>>::new());
    const BUDGET: u64 = 600_000;
    while let Verdict::Unfinished { at_least } =
        search.advance(slice.min(BUDGET - search.positions()))
    {
        if let Some(found) = search.best_route() {
            assert!(found.len() >= at_least as usize, "{board}");
            if routes.last().is_none_or(|last| last != found) {
                routes.push(found.to_vec());
            }
        }
        if search.positions() >= BUDGET {
            break;
        }
    }
    (routes, search.advance(0))
}

#[test]
fn a_slow_search_holds_ever_shorter_routes_however_it_is_sliced() {
    let mut dice = Dice(13);
    let mut routed = 0;
    for limit in [Limit::None, Limit::Throws(40)]
        .into_iter()
        .cycle()
        .take(120)
    {
        let board = drawing(&mut dice, 64);
        let (routes, verdict) = routes_so_far(&board, limit, 1000);
        for found in &routes {
            route(
                &board,
                &Verdict::Solved {
                    route: found.clone(),
                },
            );
            assert!(limit == Limit::None || found.len() <= 40, "{board}");
        }
        assert!(routes.is_sorted_by(|a, b| a.len() >= b.len()), "{board}");
        if let Some(last) = routes.last() {
            let (others, other_verdict) = routes_so_far(&board, limit, 77_777);
            assert_eq!(verdict, other_verdict, "{board}");
            match verdict {
                Verdict::Unfinished { .. } => assert_eq!(others.last(), Some(last), "{board}"),
                _ => assert!(
                    route(&board, &verdict).unwrap().len() <= last.len(),
                    "{board}"
                ),
            }
            routed += 1;
        }
    }
    assert!(routed > 0);
}
