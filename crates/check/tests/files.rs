//! Test files, reviews and shrinking. Real wrong programs are tried in the command's tests.

use curling_check::{
    Level, Mistake, OutputError, RandomFiles, Review, Run, crafted_file, needs_the_limit,
    read_output, shrink,
};
use curling_core::{Board, Cell, Limit, Verdict, solve};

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

#[test]
fn crafted_files_fit_the_judge_begin_small_and_straddle_the_limit() {
    for boards in (0..12).map(crafted_file) {
        assert!(fits_the_judge(&boards));
        assert!(boards[1..].is_sorted_by_key(|board| board.width() * board.height()));
        assert!(!boards.iter().any(needs_the_limit));
        let answers: Vec<i64> = boards
            .iter()
            .map(|board| answer(board, Limit::None))
            .collect();
        assert!(
            [-1, 1, 2, 9, 10, 11, 12]
                .iter()
                .all(|throws| answers.contains(throws))
        );
    }
}

#[test]
fn the_model_agrees_with_the_solver_on_random_files() {
    for level in [Level::Small, Level::Large, Level::Hard] {
        let mut boards = RandomFiles::new(3).file(level);
        assert!(fits_the_judge(&boards));
        assert!(Review::of(vec![run(&boards, 10)]).differences().is_empty());
        boards.push("201111111113".parse().unwrap());
        assert!(
            Review::of(vec![run(&boards, 9)])
                .mistakes()
                .contains(&Mistake::Limit9)
        );
    }
}

#[test]
fn a_paused_review_equals_an_unbroken_one() {
    let boards = crafted_file(4);
    for budget in [1, 37, 5_000] {
        let mut review = Review::new(vec![run(&boards, 11)]);
        while !review.advance(budget) {}
        assert_eq!(review.mistakes(), [Mistake::Limit11]);
    }
}

#[test]
fn one_unexplained_answer_in_any_run_rules_a_mistake_out() {
    let mut other = run(&RandomFiles::new(1).file(Level::Small), 9);
    other.answers[99] = 77;
    assert_eq!(
        Review::of(vec![run(&crafted_file(1), 9), other]).mistakes(),
        []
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
    assert!(review.gave_up());
    assert_eq!(review.mistakes(), []);
}

#[test]
fn a_belief_says_where_it_parts_from_the_rules() {
    let belief = review(&["20/03"], &[2])
        .belief(Mistake::EdgeStops, 0)
        .unwrap();
    assert_eq!(
        (
            belief.route.len(),
            belief.illegal,
            belief.stuck_after.map(|made| made.len())
        ),
        (2, Some(0), None)
    );

    let belief = review(&["2013"], &[-1])
        .belief(Mistake::MustTurn, 0)
        .unwrap();
    assert_eq!(
        (
            belief.route.len(),
            belief.illegal,
            belief.stuck_after.map(|made| made.len())
        ),
        (0, None, Some(1))
    );

    let belief = review(&["2013"], &[-1])
        .belief(Mistake::NeverBreaks, 0)
        .unwrap();
    assert!(matches!(belief.stuck_after.unwrap()[..], [first] if first.broken.is_none()));

    let belief = review(&["2011111111113"], &[11])
        .belief(Mistake::Limit11, 0)
        .unwrap();
    assert_eq!(belief.illegal, Some(10));
}

#[test]
fn a_belief_shows_the_board_that_the_program_sees() {
    let digits = |review: Review, mistake, index| -> Vec<Vec<u8>> {
        let rows = review.belief(mistake, index).unwrap().rows;
        rows.into_iter()
            .map(|row| row.into_iter().map(|cell| cell as u8).collect())
            .collect()
    };
    assert_eq!(
        digits(
            review(&["230/000", "200/030"], &[1, 1]),
            Mistake::Swapped,
            1
        ),
        [[2, 0], [0, 0], [3, 0]]
    );
    assert_eq!(
        digits(
            review(&["2003", "20/03"], &[1, 1]),
            Mistake::GridNotReset,
            1
        ),
        [[2, 0, 0, 3], [0, 0, 0, 0]]
    );
}

#[test]
fn output_is_read_like_a_judge_but_for_spaces() {
    assert_eq!(
        read_output("\u{feff} 1 \r\n\r\n-1\n2147483647", 3),
        Ok(vec![1, -1, 2147483647])
    );
    assert_eq!(
        read_output("", 1),
        Err(OutputError::TooFew {
            answers: 0,
            boards: 1
        })
    );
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
