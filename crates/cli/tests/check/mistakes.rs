//! Each wrong program is caught by the crafted file alone, and its mistake is among those named.

use std::sync::LazyLock;

use curling_check::{Mistake, Review, Run, crafted_file, read_output};
use curling_core::Board;

use crate::student::{BREADTH, DEPTH, Edits, LOOPS, Student, TABLE};

static FILES: LazyLock<[Vec<Board>; 3]> = LazyLock::new(|| [1, 2, u64::MAX].map(crafted_file));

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
            assert_eq!(review.mistakes(), [mistake], "{edits:?}");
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
        (BREADTH, &[]),
        (DEPTH, &[]),
    ] {
        for review in reviews(source, "DLUR", edits) {
            assert!(review.differences().is_empty() && review.mistakes().is_empty());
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
        assert_eq!(review.mistakes(), []);
    }
}

#[test]
fn width_and_height_swapped() {
    let crossed = ("x < w && y < h", "x < h && y < w");
    named(
        Mistake::Swapped,
        &[
            (TABLE, &[("&w, &h", "&h, &w")]),
            (TABLE, &[crossed]),
            (TABLE, &[crossed, UNCLEARED]),
            (TABLE, &[crossed, FILLED_WITH_BLOCKS]),
            (
                TABLE,
                &[
                    crossed,
                    ("memset(g, 0,", "memset(g, -1,"),
                    (FELL, "if (!inside(nx, ny) || g[ny][nx] < 0) continue;"),
                ],
            ),
            (
                TABLE,
                &[
                    ("y = 0; y < h", "y = 0; y < w"),
                    ("x = 0; x < w", "x = 0; x < h"),
                ],
            ),
            (LOOPS, &[("&cols, &rows", "&rows, &cols")]),
            (
                LOOPS,
                &[
                    ("c + 1; j <= cols", "c + 1; j <= rows"),
                    ("r + 1; i <= rows", "r + 1; i <= cols"),
                ],
            ),
            (DEPTH, &[("w, h =", "h, w =")]),
            (
                DEPTH,
                &[("< h and 0 <= j + dc < w", "< w and 0 <= j + dc < h")],
            ),
            (
                BREADTH,
                &[("< w and 0 <= q[1] < h", "< h and 0 <= q[1] < w")],
            ),
        ],
    );
}

#[test]
fn a_limit_of_9() {
    named(
        Mistake::Limit9,
        &[
            (TABLE, &[(LIMIT, "if (n >= 9) return;")]),
            (LOOPS, &[("ans > 10", "ans >= 10")]),
            (BREADTH, &[("n == 10", "n + 1 == 10")]),
        ],
    );
}

#[test]
fn a_limit_of_11() {
    named(
        Mistake::Limit11,
        &[
            (TABLE, &[(LIMIT, "if (n > 10) return;")]),
            (DEPTH, &[("left == 0", "left < 0")]),
        ],
    );
}

#[test]
fn no_limit() {
    named(
        Mistake::NoLimit,
        &[
            (TABLE, &[(LIMIT, "")]),
            (BREADTH, &[("n == 10", "False")]),
            (DEPTH, &[("left == 0", "False")]),
        ],
    );
}

#[test]
fn the_edge_stops_the_stone() {
    let rest = "if (p != here) and (p, blocks) not in seen:\n                        seen.add((p, blocks))\n                        \
                queue.append((p, blocks, n + 1, None))\n                    break";
    named(
        Mistake::EdgeStops,
        &[
            (
                TABLE,
                &[
                    CUT_OFF,
                    (
                        FELL,
                        "if (!inside(nx, ny)) { if (nx - dx != x || ny - dy != y) dfs(nx - dx, ny - dy, n + 1, d); continue; }",
                    ),
                ],
            ),
            (BREADTH, &[("break  # fell", rest)]),
            // A thick border of blocks, with no test of the bounds.
            (
                TABLE,
                &[
                    CUT_OFF,
                    FILLED_WITH_BLOCKS,
                    ("x < w && y < h", "true"),
                    ("y = 0; y < h", "y = 6; y < h + 6"),
                    ("x = 0; x < w", "x = 6; x < w + 6"),
                ],
            ),
        ],
    );
}

#[test]
fn a_throw_into_a_touching_block() {
    named(
        Mistake::TouchingBlock,
        &[
            (TABLE, &[(TOUCHING, "")]),
            (LOOPS, &[("if (moved)", "")]),
            (BREADTH, &[("p != here", "True")]),
        ],
    );
}

#[test]
fn blocks_never_break() {
    named(
        Mistake::NeverBreaks,
        &[
            (TABLE, &[("g[ny][nx] = 0;", "")]),
            (BREADTH, &[("blocks - {q}", "blocks")]),
            (
                BREADTH,
                &[
                    ("blocks - {q}", "blocks"),
                    ("p != here:", "p not in seen and not seen.add(p):"),
                ],
            ),
        ],
    );
}

#[test]
fn a_block_not_restored() {
    let forgotten = ("g[ny][nx] = 1;", "");
    named_in(
        &ORDERS,
        Mistake::NotRestored,
        &[
            (TABLE, &[forgotten]),
            (
                TABLE,
                &[
                    forgotten,
                    (LIMIT, "if (n > 10 || n > best) return;"),
                    ("best == 99", "best > 10"),
                ],
            ),
            (DEPTH, &[("grid[i + dr][j + dc] = cell", "")]),
            (
                BREADTH,
                &[
                    ("frozenset(", "set("),
                    ("blocks - {q}", "blocks.remove(q) or blocks"),
                ],
            ),
        ],
    );
    named(Mistake::NotRestored, &[(LOOPS, &[("a[r][c] = 1;", "")])]);
}

#[test]
fn the_start_square_stops_the_stone() {
    let kept = (", g[y][x] = 0;", ";");
    named(
        Mistake::StartStops,
        &[
            (TABLE, &[kept]),
            (
                TABLE,
                &[
                    kept,
                    ("g[ny][nx] == 1) continue", "g[ny][nx] % 3) continue"),
                ],
            ),
            (
                TABLE,
                &[
                    kept,
                    (
                        "g[ny][nx] = 0;",
                        "if (g[ny][nx] != 1) continue; g[ny][nx] = 0;",
                    ),
                ],
            ),
            (DEPTH, &[("cell == 1", "cell != 0")]),
            (BREADTH, &[("q in blocks", "q in blocks or q == start")]),
        ],
    );
}

#[test]
fn the_goal_counts_only_when_stopped_on() {
    named(
        Mistake::GoalNeedsStop,
        &[
            (
                TABLE,
                &[
                    ("g[ny][nx] == 0)", "g[ny][nx] != 1)"),
                    (
                        LIMIT,
                        "if (g[y][x] == 3 && n < best) best = n; if (n >= 10) return;",
                    ),
                ],
            ),
            (BREADTH, &[("q == goal", "p == goal and q in blocks")]),
        ],
    );
}

#[test]
fn a_visited_set_of_squares() {
    let guarded = "if (!seen[ny - dy][nx - dx]++) dfs(nx - dx, ny - dy, n + 1, d);";
    let unmarked =
        "if (!seen[ny - dy][nx - dx]++) dfs(nx - dx, ny - dy, n + 1, d); seen[ny - dy][nx - dx]--;";
    let by_depth = "if (n >= 10 || seen[y][x] && seen[y][x] <= n + 1) return; seen[y][x] = n + 1;";
    named_in(
        &ORDERS,
        Mistake::VisitedSquares,
        &[
            (
                BREADTH,
                &[(
                    "p != here:",
                    "p != here and p not in seen and not seen.add(p):",
                )],
            ),
            (TABLE, &[(RECURSE, guarded)]),
            (TABLE, &[(RECURSE, unmarked)]),
            (TABLE, &[(LIMIT, by_depth)]),
            (
                TABLE,
                &[(LIMIT, "if (n >= 10 || n >= best || seen[y][x]++) return;")],
            ),
            (
                DEPTH,
                &[(
                    "left == 0:",
                    "(r, c) in marks or marks.add((r, c)) or left == 0:",
                )],
            ),
        ],
    );
}

#[test]
fn the_first_route_found() {
    named_in(
        &ORDERS,
        Mistake::FirstRoute,
        &[
            (TABLE, &[("d < 4;", "d < 4 && best == 99;")]),
            (
                DEPTH,
                &[(
                    "        i, j = r, c\n",
                    "        if best < NONE:\n            return best\n        i, j = r, c\n",
                )],
            ),
        ],
    );
}

#[test]
fn the_stone_must_turn() {
    named(
        Mistake::MustTurn,
        &[
            (
                TABLE,
                &[(
                    TOUCHING,
                    "if (d == last || inside(nx, ny) && g[ny][nx] == 1) continue;",
                )],
            ),
            (
                BREADTH,
                &[(
                    "p = here\n",
                    "if last in ((dx, dy), (-dx, -dy)):\n                continue\n            p = here\n",
                )],
            ),
        ],
    );
}

#[test]
fn the_best_answer_not_reset() {
    named(
        Mistake::BestNotReset,
        &[
            (TABLE, &[("best = 99; // afresh", "")]),
            (
                TABLE,
                &[
                    ("best = 99; // afresh", ""),
                    ("if (n + 1 < best)", "**seen = 1; if (n + 1 < best)"),
                    ("best == 99", "!**seen"),
                ],
            ),
            (LOOPS, &[("ans = 11; // afresh", "")]),
        ],
    );
}

#[test]
fn the_grid_not_reset() {
    let goal_first = "if (nx >= 0 && ny >= 0 && g[ny][nx] != 3 && !inside(nx, ny) || nx < 0 || ny < 0) continue;";
    named(
        Mistake::GridNotReset,
        &[
            (TABLE, &[UNCLEARED, ("x < w && y < h", "x < 20 && y < 20")]),
            (TABLE, &[UNCLEARED, ("x < w && y < h", "x <= w && y <= h")]),
            (TABLE, &[UNCLEARED, (FELL, goal_first)]),
            (
                LOOPS,
                &[
                    ("c + 1; j <= cols", "c + 1; j <= 21"),
                    ("r + 1; i <= rows", "r + 1; i <= 21"),
                ],
            ),
            (
                DEPTH,
                &[("grid[r][c] = cell", "grid[r][c] = cell or grid[r][c]")],
            ),
            (
                DEPTH,
                &[("< h and 0 <= j + dc < w", "< 20 and 0 <= j + dc < 20")],
            ),
        ],
    );
}
