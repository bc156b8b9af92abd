//! Generated boards.

use curling_core::{Board, GenerateError, Generator, Limit, solve};

use crate::oracle::Position;
use crate::route;

fn generate(
    width: usize,
    height: usize,
    throws: u32,
    seed: u64,
    slice: u64,
) -> Result<Board, GenerateError> {
    let mut generator = Generator::new(width, height, throws, seed)?;
    loop {
        if let Some(board) = generator.advance(slice)? {
            return Ok(board);
        }
    }
}

#[test]
fn boards_need_exactly_the_throws_and_keep_turning() {
    let requests = [
        (2, 1, 1),
        (1, 64, 1),
        (20, 2, 3),
        (3, 3, 3),
        (5, 5, 6),
        (12, 8, 2),
        (12, 8, 7),
        (8, 12, 15),
        (20, 20, 30),
        (64, 64, 12),
    ];
    for (width, height, throws) in requests {
        for seed in [0, 1, 2, u64::MAX] {
            let board = generate(width, height, throws, seed, u64::MAX).unwrap();
            assert_eq!((board.width(), board.height()), (width, height));
            let route = route(&board, &solve(&board, Limit::None))
                .unwrap()
                .into_bytes();
            assert_eq!(route.len(), throws as usize, "{board}");
            let turns = route
                .windows(2)
                .filter(|pair| b"UD".contains(&pair[0]) != b"UD".contains(&pair[1]));
            assert!(turns.count() >= route.len() / 2, "{board}");
            assert!(
                !route.windows(3).any(|three| three == [three[0]; 3]),
                "{board}"
            );
        }
    }
}

#[test]
fn later_boards_differ_and_satisfy_the_oracle() {
    let mut generator = Generator::new(12, 8, 7, 1).unwrap();
    let mut boards = std::collections::HashSet::new();
    for _ in 0..50 {
        let board = generator.advance(u64::MAX).unwrap().unwrap();
        assert_eq!(
            Position::new(&board.to_string()).depth_first(10, &mut 0),
            Some(7),
            "{board}"
        );
        assert!(boards.insert(board));
    }
}

#[test]
fn the_seed_decides_the_board_and_the_slices_do_not() {
    for seed in 0..5 {
        let expected = generate(16, 12, 18, seed, u64::MAX);
        assert_ne!(generate(16, 12, 18, seed + 1, u64::MAX), expected);
        for slice in [1, 37, 1000] {
            assert_eq!(generate(16, 12, 18, seed, slice), expected);
        }
    }
}

#[test]
fn requests_that_cannot_be_met_say_why() {
    use GenerateError::{Narrow, NotFound, Size, Throws};
    for (width, height, throws, error) in [
        (0, 5, 1, Size),
        (5, 65, 1, Size),
        (1, 1, 1, Size),
        (usize::MAX, usize::MAX, 1, Size),
        (5, 5, 0, Throws),
        (5, 5, 25, Throws),
        (64, 64, u32::MAX, Throws),
        (20, 1, 2, Narrow),
        (2, 20, 4, Narrow),
        (20, 3, 8, Narrow),
        (2, 2, 2, NotFound),
        (3, 3, 7, NotFound),
    ] {
        assert_eq!(
            generate(width, height, throws, 1, 1000),
            Err(error),
            "{width}x{height}, {throws} throws"
        );
    }
}
