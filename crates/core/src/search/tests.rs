//! No bound ever exceeds the true distance, from any position of a game, and the scout's routes win.

use std::collections::HashMap;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::digging::Digging;
use super::scout::Scout;
use super::stoppers::{Broken, Stoppers};
use super::{Bounds, NEVER, Reach};
use crate::{Board, Cell, Direction, Generator, Square, Throw};

/// Games with more positions than this are left out.
const MOST_POSITIONS: usize = 2000;

fn boards() -> impl Strategy<Value = Board> {
    // Widths on both sides of each change in the number of rows to a word.
    let sizes = prop_oneof![4 => (2..=8usize, 1..=8usize), 1 => (9..=33usize, 3..=5usize)];
    (sizes, 0.1..0.8)
        .prop_flat_map(|((width, height), density)| {
            let squares = width * height;
            let density = if width > 8 {
                1.0 - density / 3.0
            } else {
                density
            };
            let blocks = prop::collection::vec(prop::bool::weighted(density), squares);
            (blocks, 0..squares, 1..squares).prop_map(move |(blocks, stone, gap)| {
                let mut cells: Vec<_> = blocks
                    .iter()
                    .map(|&block| if block { Cell::Block } else { Cell::Ice })
                    .collect();
                (cells[stone], cells[(stone + gap) % squares]) = (Cell::Stone, Cell::Goal);
                Board::new(width, height, &cells).unwrap()
            })
        })
        .prop_filter("too many positions", |board| {
            game(board).len() <= MOST_POSITIONS
        })
}

/// The true distance of a position, noted along with that of every position after it.
fn distance(board: &Board, known: &mut HashMap<Board, u16>) -> u16 {
    if let Some(&throws) = known.get(board) {
        return throws;
    } else if known.len() > MOST_POSITIONS {
        return NEVER;
    }
    let each = Direction::ALL.map(|direction| match board.step(direction) {
        Throw::Goal { .. } => 1,
        Throw::Stopped { board, .. } => distance(&board, known).saturating_add(1),
        Throw::Fell { .. } | Throw::Blocked { .. } => NEVER,
    });
    let throws = each.into_iter().min().unwrap();
    known.insert(board.clone(), throws);
    throws
}

/// For each position that can arise: the stone, the broken blocks and the true distance.
fn game(start: &Board) -> Vec<(Square, Vec<usize>, u16)> {
    let mut known = HashMap::new();
    distance(start, &mut known);
    let squares = (0..start.height).flat_map(|y| (0..start.width).map(move |x| Square { x, y }));
    let blocks: Vec<_> = squares
        .filter(|&square| start.cell(square) == Some(Cell::Block))
        .collect();
    let describe = |(now, throws): (Board, u16)| {
        let broken = blocks
            .iter()
            .filter(|&&block| now.cell(block) != Some(Cell::Block));
        (
            now.stone,
            broken.map(|&block| start.index(block)).collect(),
            throws,
        )
    };
    known.into_iter().map(describe).collect()
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 4000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn digging_is_a_lower_bound_at_every_stage(board in boards()) {
        let (game, mut digging) = (game(&board), Digging::new(&board));
        while digging.ceiling() != NEVER {
            digging.fill();
            for (stone, broken, throws) in &game {
                let bound = broken.iter().fold(digging.at(board.index(*stone)), |least, &block| least.min(digging.at(block)));
                prop_assert!(bound.min(digging.ceiling()) <= *throws, "{board} at {stone:?} without {broken:?}");
            }
        }
    }

    #[test]
    fn plain_stoppers_are_a_lower_bound(board in boards()) {
        let bounds = Bounds::new(&board);
        for (stone, _, throws) in game(&board) {
            prop_assert!(bounds.stoppers(stone).unwrap_or(NEVER.into()) <= throws.into(), "{board} at {stone:?}");
        }
    }

    #[test]
    fn reach_holds_every_stop_and_broken_block_as_soon_as_the_stone_does(board in boards()) {
        for (stone, broken, throws) in game(&board) {
            let reach = Reach::new(&board, broken.len() as u16);
            prop_assert!(reach.may_stop(stone), "{board} at {stone:?}");
            prop_assert!(broken.iter().all(|&block| reach.may_touch(board.square(block))), "{board}");
            prop_assert!(throws == NEVER || Reach::new(&board, broken.len() as u16 + throws).may_touch(board.goal), "{board}");
        }
    }

    #[test]
    fn tracking_raises_the_bound_but_never_above_the_truth(board in boards()) {
        let (game, mut stoppers) = (game(&board), Stoppers::default());
        let (start, mut earlier) = (board.index(board.stone), 0);
        for _ in 0..8 {
            if !stoppers.refine(&board) {
                prop_assert_eq!(earlier, distance(&board, &mut HashMap::new()), "a route without cheats is real on {}", board);
                break;
            }
            while stoppers.fill(&board).is_some() {}
            prop_assert!(stoppers.at(0, start) >= earlier, "{board}");
            earlier = stoppers.at(0, start);
            for (stone, broken, throws) in &game {
                let tracked: Broken = broken.iter().map(|&block| stoppers.bit(block)).sum();
                prop_assert!(stoppers.at(tracked, board.index(*stone)) <= *throws, "{board} at {stone:?} without {broken:?}");
            }
        }
    }
}

#[test]
fn digging_charges_for_blocks_and_for_turns_inside_them() {
    for (text, throws) in [
        ("203", 1),
        ("201113", 4),
        ("20001/00000/00030", 2),
        // Stop on the first block's square, against the second, and turn.
        ("2011/0000/0030", 3),
        // Nothing stops the stone there, so it needs two throws to come round.
        ("2010/0000/0030", 4),
        // On the edge it cannot come round at all.
        ("201/000/003", NEVER),
        ("213", NEVER),
    ] {
        let board: Board = text.parse().unwrap();
        let mut digging = Digging::new(&board);
        while digging.ceiling() != NEVER {
            digging.fill();
        }
        assert_eq!(digging.at(board.index(board.stone)), throws, "{text}");
    }
}

#[test]
fn the_scout_finds_ever_shorter_routes_within_its_limit() {
    let mut shortened = 0;
    for (seed, limit) in (0..10).zip([20, 400].into_iter().cycle()) {
        let generator = Generator::new(20, 20, 16, seed);
        let board = generator.unwrap().advance(u64::MAX).unwrap().unwrap();
        let (mut digging, mut scout) = (Digging::new(&board), Scout::default());
        while digging.ceiling() != NEVER {
            digging.fill();
        }
        let mut routes = vec![];
        for _ in 0..30_000 {
            scout.step(&board, &digging, limit);
            if !scout.route.is_empty() && routes.last() != Some(&scout.route) {
                routes.push(scout.route.clone());
            }
        }
        assert!(routes[0].len() <= limit.into(), "{board}");
        assert!(routes.is_sorted_by(|a, b| a.len() > b.len()), "{board}");
        for route in &routes {
            let end = board.replay(route).into_iter().nth(route.len() - 1);
            assert!(matches!(end, Some(Throw::Goal { .. })), "{board}");
        }
        shortened += routes.len() - 1;
    }
    assert!(shortened > 0);
}
