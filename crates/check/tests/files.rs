//! Test files, reviews and shrinking. Real wrong programs are tried in the command's tests.

use std::collections::HashSet;

use curling_check::{
    Finding, Level, Mistake, OutputError, RandomFiles, Review, Run, read_output, right_answer,
    shrink, speed_file, test_file,
};
use curling_core::{Board, Cell, Direction, Limit, Square, Throw, Verdict, solve};

fn answer(board: &Board, limit: Limit) -> i64 {
    match solve(board, limit) {
        Verdict::Solved { route } => route.len() as i64,
        _ => -1,
    }
}

fn run(boards: &[Board], limit: u32) -> Run {
    Run {
        boards: boards.to_vec(),
        answers: boards
            .iter()
            .map(|board| answer(board, Limit::Throws(limit)))
            .collect(),
    }
}

fn review(boards: &[&str], answers: &[i64]) -> Review {
    Review::of(vec![Run {
        boards: boards.iter().map(|line| line.parse().unwrap()).collect(),
        answers: answers.to_vec(),
    }])
}

fn fits_the_judge(boards: &[Board]) -> bool {
    boards.len() <= 100
        && boards
            .iter()
            .all(|board| (2..=20).contains(&board.width()) && board.height() <= 20)
}

/// The last throw of a shortest route, and what lies beyond the goal when it is made.
fn ending(board: &Board) -> Option<(usize, Direction, Option<Cell>)> {
    let Verdict::Solved { route } = solve(board, Limit::Throws(11)) else {
        return None;
    };
    let (&last, earlier) = route.split_last()?;
    let Throw::Stopped { board, .. } = board.replay(earlier).pop()? else {
        return None;
    };
    let (dx, dy) = [(0, -1), (0, 1), (-1, 0), (1, 0)][last as usize];
    let beyond = Square {
        x: board.goal().x.wrapping_add_signed(dx),
        y: board.goal().y.wrapping_add_signed(dy),
    };
    Some((route.len(), last, board.cell(beyond)))
}

#[test]
fn every_test_file_tries_the_last_throw_and_the_first_step_in_every_way() {
    for seed in [0, 1, 4, 3009, u64::MAX] {
        let boards = test_file(seed);
        assert!(fits_the_judge(&boards) && boards.len() == 100);
        let endings = Vec::from_iter(boards.iter().filter_map(ending));
        for way in Direction::ALL {
            for beyond in [Some(Cell::Ice), Some(Cell::Block), None] {
                assert!(
                    [10, 11]
                        .iter()
                        .all(|&n| endings.contains(&(n, way, beyond)))
                );
            }
            let falls_at_once =
                |board: &Board| matches!(board.step(way), Throw::Fell { from, to } if from == to);
            let mut lost = boards.iter().filter(|board| right_answer(board) == -1);
            assert!(lost.any(falls_at_once));
        }
    }
}

#[test]
fn speed_files_fit_the_judge_and_half_of_each_has_no_route() {
    let boards = [1, 2].map(speed_file).concat();
    assert!(fits_the_judge(&boards));
    assert_eq!(HashSet::<&Board>::from_iter(&boards).len(), 40);
    assert!((boards.iter().skip(1).step_by(2)).all(|board| answer(board, Limit::None) == -1));
}

#[test]
fn the_model_agrees_with_the_solver_on_random_files() {
    for level in [Level::Small, Level::Large, Level::Hard] {
        let mut boards = RandomFiles::new(3).file(level);
        assert!(fits_the_judge(&boards));
        assert!(Review::of(vec![run(&boards, 10)]).differences().is_empty());
        for tunnel in ["201111111113", "311111111102", "2001111111113"] {
            boards.push(tunnel.parse().unwrap());
        }
        let finding = Review::of(vec![run(&boards, 9)]).finding();
        assert_eq!(finding, Finding::Named(Mistake::Limit9));
    }
}

#[test]
fn a_paused_review_equals_an_unbroken_one() {
    let boards = test_file(4);
    for budget in [1, 37, 5_000] {
        let mut review = Review::new(vec![run(&boards, 11)]);
        while !review.advance(budget) {}
        assert_eq!(review.finding(), Finding::Named(Mistake::Limit11));
    }
}

#[test]
fn one_unexplained_answer_in_any_run_rules_a_mistake_out() {
    let mut other = run(&RandomFiles::new(1).file(Level::Small), 9);
    other.answers[99] = 77;
    assert_eq!(
        Review::of(vec![run(&test_file(1), 9), other]).finding(),
        Finding::Unknown
    );
}

#[test]
fn a_board_too_hard_for_a_model_ends_the_review_without_a_guess() {
    // The goal is walled into a corner, under more blocks than ten throws can break.
    let cell = |index: usize| match (index % 64, index / 64) {
        (0, 0) => Cell::Goal,
        (40, 41) => Cell::Stone,
        (x, y) if x + y < 30 || (x * x + 3 * y * y + x * y + index / 7).is_multiple_of(4) => {
            Cell::Block
        }
        _ => Cell::Ice,
    };
    let board = Board::new(64, 64, &(0..4096).map(cell).collect::<Vec<_>>()).unwrap();
    let review = Review::of(vec![Run {
        boards: vec![board],
        answers: vec![500],
    }]);
    assert_eq!(review.finding(), Finding::TooHard);
}

#[test]
fn a_few_boards_name_no_mistake() {
    let sample = ["32", "112113", "102113", "201111111113", "2011111111113"];
    for answers in [[1, -1, 4, -1, -1], [1, 3, 3, 10, -1], [1, -1, 4, 10, 11]] {
        assert_eq!(review(&sample, &answers).finding(), Finding::TooFewBoards);
    }
    let repeated = review(&["20/03"; 50], &[2; 50]);
    assert_eq!(repeated.finding(), Finding::TooFewBoards);
}

#[test]
fn output_is_read_like_a_judge_but_for_spaces() {
    assert_eq!(
        read_output("\u{feff} 1 \r\n\r\n-1\n2147483647", 3),
        Ok(vec![1, -1, 2147483647])
    );
    assert_eq!(
        read_output("1", 2),
        Err(OutputError::TooFew {
            answers: 1,
            boards: 2
        })
    );
    assert_eq!(read_output(" \n", 1), Err(OutputError::Nothing));
    assert_eq!(
        read_output("1\n2", 1),
        Err(OutputError::TooMany {
            answers: 2,
            boards: 1
        })
    );
    assert_eq!(
        read_output("\n1\t2", 2),
        Err(OutputError::SharedLine {
            line: 2,
            text: "1 2".into()
        })
    );
    for text in [
        "+4",
        "04",
        "-0",
        "4.0",
        "inf",
        "99999999999999999999",
        "Case 1: 4",
    ] {
        assert_eq!(
            read_output(text, 1),
            Err(OutputError::StrayText {
                line: 1,
                text: text.into()
            })
        );
    }
    let long = read_output(&"答".repeat(1000), 1);
    assert_eq!(
        long,
        Err(OutputError::StrayText {
            line: 1,
            text: "答".repeat(60) + "…"
        })
    );
}

#[test]
fn shrinking_keeps_the_failure_and_the_judges_limits() {
    let fails = |boards: &[Board]| {
        boards
            .windows(2)
            .any(|pair| answer(&pair[0], Limit::default()) == 3 && pair[1].height() > 2)
    };
    for seed in 0..5 {
        let small = shrink(RandomFiles::new(seed).file(Level::Small), |boards| {
            assert!(fits_the_judge(boards) && !boards.is_empty());
            fails(boards)
        });
        assert!(small.len() == 2 && fails(&small));
        assert_eq!((small[1].width(), small[1].height()), (2, 3));
    }
}
