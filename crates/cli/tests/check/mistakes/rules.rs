//! Programs that misread the board, or misunderstand a throw.

use super::*;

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
                    ("g[32][32]", "g[44][44]"),
                    ("y = 0; y < h", "y = 12; y < h + 12"),
                    ("x = 0; x < w", "x = 12; x < w + 12"),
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
            // Only the test for a touching block takes the 2 for one.
            (
                TABLE,
                &[
                    kept,
                    ("g[ny][nx] == 1) continue", "g[ny][nx] % 3) continue"),
                    ("g[ny][nx] == 0)", "g[ny][nx] % 2 == 0)"),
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

#[test]
fn the_stone_never_goes_back() {
    let skip = "if last == (-dx, -dy):\n                continue\n            p = here\n";
    named(Mistake::NeverBack, &[(BREADTH, &[("p = here\n", skip)])]);
}
