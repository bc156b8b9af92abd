//! Slips of one token, which no model has. The mutation benchmark tries thousands more.

use curling_check::Fact;
use curling_core::Direction::{Down, Left, Right, Up};

use super::*;

#[track_caller]
fn assert_clue(source: &str, edits: Edits, fact: Option<Fact>) {
    for review in reviews(source, "UDLR", edits) {
        assert!(!review.differences().is_empty() && !review.fails_alone());
        assert_eq!(review.finding(), Finding::Unknown, "{edits:?}");
        assert_eq!(review.clue().map(|clue| clue.fact), fact, "{edits:?}");
    }
}

#[test]
fn a_slip_that_sets_some_boards_apart_gets_that_clue_on_every_seed() {
    let no_left = "if (!inside(nx, ny) || dx < 0) continue;";
    for (source, edit, fact) in [
        (
            TABLE,
            ("x >= 0 && y >= 0", "x > 0 && y > 0"),
            Fact::TouchesFirst,
        ),
        (
            TABLE,
            ("x < w && y < h", "x < w - 1 && y < h - 1"),
            Fact::TouchesLast,
        ),
        (TABLE, ("x >= 0", "x > 0"), Fact::Touches(Left)),
        (TABLE, ("&& y < h", "&& y < h - 1"), Fact::Touches(Down)),
        (TABLE, (FELL, no_left), Fact::Throws(Left)),
        (TABLE, (LIMIT, "if (n >= 8) return;"), Fact::TakesAtLeast(9)),
        (
            LOOPS,
            ("c + 1; j <= cols", "c + 1; j <= cols + 1"),
            Fact::LeftoverHelps(Right),
        ),
        (
            TABLE,
            (
                TOUCHING,
                "if (inside(nx, ny) && g[ny][nx] == 1 && dy >= 0) continue;",
            ),
            Fact::TouchingHelpsGoing(Up),
        ),
        (
            TABLE,
            ("g[ny][nx] = 0;", "g[ny][nx] = dx < 0;"),
            Fact::CrossesBrokenGoing(Left),
        ),
        (BREADTH, ("0 <= q[1]", "0 < q[1]"), Fact::Touches(Up)),
    ] {
        assert_clue(source, &[edit], Some(fact));
    }
}

#[test]
fn any_other_slip_is_caught_and_sent_nowhere() {
    let through_blocks = "if (inside(nx, ny) && g[ny][nx] == 1 && dx) continue; \
                          if (dy && inside(nx, ny) && g[ny][nx] == 1) ny += dy;";
    for edit in [
        ("? -1 : best", "? -1 : best + 1"),
        (LIMIT, "if (n >= 10 || n + 2 >= best) return;"),
        (FELL, "if (!inside(nx, ny)) break;"),
        (TOUCHING, "if (inside(nx, ny) && g[ny][nx] == 1) return;"),
        ("g[ny][nx] = 1;", "g[ny][nx] = 1; return;"),
        (TOUCHING, through_blocks),
    ] {
        assert_clue(TABLE, &[edit], None);
    }
}
