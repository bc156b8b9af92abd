//! Slips of one token, which no model has. The mutation benchmark tries thousands more.

use curling_check::{Fact, Pattern, Place};
use curling_core::Direction::{Down, Left, Right, Up};

use super::*;

#[test]
fn a_slip_is_caught_and_placed_but_not_named() {
    let slips: [(&str, Edits, Place); 15] = [
        (
            TABLE,
            &[("x >= 0 && y >= 0", "x > 0 && y > 0")],
            Place::Numbering,
        ),
        (
            TABLE,
            &[("x < w && y < h", "x < w - 1 && y < h - 1")],
            Place::Numbering,
        ),
        (TABLE, &[("x >= 0", "x > 0")], Place::EdgeTooNear(Left)),
        (
            TABLE,
            &[("&& y < h", "&& y < h - 1")],
            Place::EdgeTooNear(Down),
        ),
        (
            LOOPS,
            &[("c + 1; j <= cols", "c + 1; j <= cols + 1")],
            Place::EdgeTooFar(Right),
        ),
        (
            LOOPS,
            &[("r + 1; i <= rows", "r + 1; i <= cols")],
            Place::Sides,
        ),
        (
            BREADTH,
            &[("0 <= q[1]", "0 < q[1]")],
            Place::EdgeTooNear(Up),
        ),
        (TABLE, &[(LIMIT, "if (n >= 7) return;")], Place::Limit),
        (TABLE, &[("? -1 : best", "? -1 : best + 1")], Place::Limit),
        (
            TABLE,
            &[(LIMIT, "if (n >= 10 || n + 2 >= best) return;")],
            Place::Limit,
        ),
        (
            TABLE,
            &[(FELL, "if (!inside(nx, ny)) break;")],
            Place::Pruning,
        ),
        (
            TABLE,
            &[("g[ny][nx] = 1;", "g[ny][nx] = 1; return;")],
            Place::Pruning,
        ),
        (
            TABLE,
            &[("g[ny][nx] == 1) continue", "g[ny][nx] == 1) break")],
            Place::Pruning,
        ),
        // It refuses every throw of one square that ends at a block.
        (
            TABLE,
            &[(
                "g[ny][nx] = 0;",
                "if (nx == x + 2 * dx && ny == y + 2 * dy) continue; g[ny][nx] = 0;",
            )],
            Place::Slide,
        ),
        (LOOPS, &[("ans > 10", "ans > 11")], Place::Print),
    ];
    for (source, edits, place) in slips {
        for review in reviews(source, "UDLR", edits) {
            assert_eq!(review.finding(), Finding::Unknown, "{edits:?}");
            assert_eq!(review.clue().place, Some(place), "{edits:?}");
            assert!(!review.is_like_chance() && !review.fails_alone());
        }
    }
}

#[test]
fn a_clue_says_what_the_answers_show() {
    let clue = |edits| reviews(TABLE, "UDLR", edits).next().unwrap().clue();
    let pattern = clue(&[("? -1 : best", "? 0 : best")]).pattern;
    assert_eq!(pattern, Some(Pattern::ForNoRoute(0)));
    for (edits, fact) in [
        (
            &[(FELL, "if (!inside(nx, ny) || dx < 0) continue;")],
            Fact::Throws(Left),
        ),
        (
            &[("best == 99 ?", "w == 20 ? 1 : best == 99 ?")],
            Fact::TwentyWide,
        ),
    ] {
        assert_eq!(clue(edits).shared.unwrap().fact, fact);
    }
}
