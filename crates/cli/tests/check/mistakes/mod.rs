//! Each wrong program is caught by the test file alone, and its mistake is named.

mod rules;
mod searching;
mod slips;

use std::sync::LazyLock;

use curling_check::{Finding, Mistake, Review, Run, read_output, test_file};
use curling_core::Board;

use crate::student::{BREADTH, DEPTH, Edits, LOOPS, SIGHT, Student, TABLE};

static FILES: LazyLock<[Vec<Board>; 2]> = LazyLock::new(|| [1, u64::MAX].map(test_file));

const ORDERS: [&str; 3] = ["RDLU", "UDLR", "LRDU"];

fn reviews(source: &str, order: &str, edits: Edits) -> impl Iterator<Item = Review> {
    let student = Student::new(source, order, edits);
    FILES.iter().map(move |boards| {
        let answers = read_output(&student.output(boards), boards.len()).unwrap();
        Review::of(vec![Run {
            boards: boards.clone(),
            answers,
        }])
    })
}

#[track_caller]
fn named_in(orders: &[&str], mistake: Mistake, programs: &[(&str, Edits)]) {
    for &(source, edits) in programs {
        for review in orders
            .iter()
            .flat_map(|order| reviews(source, order, edits))
        {
            assert!(!review.differences().is_empty(), "not caught: {edits:?}");
            assert_eq!(review.finding(), Finding::Named(mistake), "{edits:?}");
        }
    }
}

#[track_caller]
fn named(mistake: Mistake, programs: &[(&str, Edits)]) {
    named_in(&ORDERS[..1], mistake, programs);
}

const LIMIT: &str = "if (n >= 10) return;";
const RECURSE: &str = "dfs(nx - dx, ny - dy, n + 1, d);";
const TOUCHING: &str = "if (inside(nx, ny) && g[ny][nx] == 1) continue;";
const FELL: &str = "if (!inside(nx, ny)) continue;";
const CUT_OFF: (&str, &str) = (LIMIT, "if (n >= 10 || n >= best) return;");
const FILLED_WITH_BLOCKS: (&str, &str) = (
    UNCLEARED.0,
    "for (auto &row : g) for (int &cell : row) cell = 1;",
);
const UNCLEARED: (&str, &str) = ("memset(g, 0, sizeof g);", "");

#[test]
fn right_programs_are_not_accused() {
    for (source, edits) in [
        (TABLE, &[][..]),
        (TABLE, &[CUT_OFF, UNCLEARED]),
        (LOOPS, &[]),
        (SIGHT, &[]),
        (BREADTH, &[]),
        (DEPTH, &[]),
    ] {
        for review in reviews(source, "DLUR", edits) {
            assert!(review.differences().is_empty());
        }
    }
}

#[test]
fn unknown_mistakes_are_not_guessed_at() {
    let print = "best == 99 ? -1 : best";
    let programs: [Edits; 6] = [
        &[(print, "best == 99 ? -1 : best - 1")],
        &[(print, "best")],
        &[(print, "1")],
        &[(print, "-1")],
        &[(LIMIT, "if (n >= 7) return;")],
        &[(LIMIT, "if (n >= 9) return;"), (TOUCHING, "")],
    ];
    for review in programs
        .into_iter()
        .flat_map(|edits| reviews(TABLE, "UDLR", edits))
    {
        assert!(!review.differences().is_empty());
        assert_eq!(review.finding(), Finding::Unknown);
    }
}
