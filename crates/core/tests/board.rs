//! Changing and listing cells, naming directions and replaying routes.

use curling_core::Direction::{Down, Left, Right, Up};
use curling_core::{
    Board, BoardError, Cell, Direction, GenerateError, Generator, Square, Throw, generate,
};

fn board(text: &str) -> Board {
    text.parse().unwrap()
}

#[test]
fn the_cells_rebuild_the_board() {
    for board in [board("2010/1003"), generate(64, 64, 3, 1).unwrap()] {
        let cells: Vec<Cell> = board.cells().map(|(_, cell)| cell).collect();
        assert_eq!(Board::new(board.width(), board.height(), &cells), Ok(board));
    }
}

#[test]
fn rows_of_digits_are_checked_strictly() {
    let at = |x, y| Square { x, y };
    let long = "23".to_owned() + &"0".repeat(63);
    assert_eq!(Board::from_rows(&["201", "030"]), Ok(board("201/030")));
    for (rows, error) in [
        (&[][..], BoardError::Size),
        (&[""], BoardError::Size),
        (&[&long], BoardError::Size),
        (&["0"; 65], BoardError::Size),
        (&["20", "030"], BoardError::CellCount),
        (&["20", "3G"], BoardError::NotACell(at(1, 1))),
        (&["23", "20"], BoardError::SecondStone(at(0, 1))),
        (&["233"], BoardError::SecondGoal(at(2, 0))),
        (&["03"], BoardError::NoStone),
        (&["21"], BoardError::NoGoal),
    ] {
        assert_eq!(Board::from_rows(rows), Err(error), "{rows:?}");
    }
}

#[test]
fn any_cell_is_set_on_any_other_or_nothing_changes() {
    let (no_stone, no_goal) = (Err(BoardError::NoStone), Err(BoardError::NoGoal));
    let outside = Err(BoardError::Outside(Square { x: 4, y: 0 }));
    for (cell, outcomes) in [
        (
            Cell::Ice,
            [Ok("0123"), Ok("0023"), no_stone, no_goal, outside],
        ),
        (
            Cell::Block,
            [Ok("1123"), Ok("0123"), no_stone, no_goal, outside],
        ),
        (
            Cell::Stone,
            [Ok("2103"), Ok("0203"), Ok("0123"), no_goal, outside],
        ),
        (
            Cell::Goal,
            [Ok("3120"), Ok("0320"), no_stone, Ok("0123"), outside],
        ),
    ] {
        for (x, outcome) in (0..).zip(outcomes) {
            let mut changed = board("0123");
            assert_eq!(
                changed.set_cell(Square { x, y: 0 }, cell),
                outcome.map(drop)
            );
            assert_eq!(changed, board(outcome.unwrap_or("0123")));
        }
    }
}

#[test]
fn a_direction_parses_from_its_letter_or_name() {
    for way in Direction::ALL {
        for text in [way.to_string(), way.name().to_owned()] {
            assert_eq!(text.to_uppercase().parse(), Ok(way));
            assert_eq!(text.to_lowercase().parse(), Ok(way));
        }
        assert_eq!(Direction::try_from(way.letter()), Ok(way));
    }
    for text in ["", "UD", "upp", " U", "上"] {
        assert!(text.parse::<Direction>().is_err(), "{text}");
    }
}

#[test]
fn a_replay_ends_with_the_game() {
    let board = board("2013/1000");
    assert_eq!(board.replay(&[]), []);
    assert!(matches!(
        board.replay(&[Down, Right])[..],
        [Throw::Blocked { .. }]
    ));
    assert!(matches!(
        board.replay(&[Up, Right])[..],
        [Throw::Fell { .. }]
    ));
    assert!(matches!(
        board.replay(&[Right, Right, Left])[..],
        [Throw::Stopped { .. }, Throw::Goal { .. }]
    ));
}

#[test]
fn generate_gives_the_generators_first_board() {
    let mut generator = Generator::new(9, 7, 5, 4).unwrap();
    let first = std::iter::repeat_with(|| generator.advance(100).unwrap())
        .flatten()
        .next();
    assert_eq!(generate(9, 7, 5, 4).ok(), first);
    assert_eq!(generate(65, 7, 5, 4), Err(GenerateError::Size));
}
