//! Programs that know the rules, and search wrongly.

use super::*;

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
            (SIGHT, &[("cell[hit] = was;", "")]),
            (
                SIGHT,
                &[
                    ("cell[hit] = was;", ""),
                    ("cell[hit] == OFF", "cell[hit] != 1"),
                ],
            ),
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
fn a_visited_set_of_squares() {
    let guarded = "if (!seen[ny - dy][nx - dx]++) dfs(nx - dx, ny - dy, n + 1, d);";
    let unmarked =
        "if (!seen[ny - dy][nx - dx]++) dfs(nx - dx, ny - dy, n + 1, d); seen[ny - dy][nx - dx]--;";
    let by_depth = "if (n >= 10 || seen[y][x] && seen[y][x] <= n + 1) return; seen[y][x] = n + 1;";
    let by_throw = "if (!(seen[ny - dy][nx - dx] >> (4 * n + d) & 1)) seen[ny - dy][nx - dx] |= 1L << (4 * n + d), dfs(nx - dx, ny - dy, n + 1, d);";
    named_in(
        &ORDERS,
        Mistake::VisitedSquares,
        &[
            (
                TABLE,
                &[(RECURSE, by_throw), (", seen[32]", "; long seen[32]")],
            ),
            (
                BREADTH,
                &[(
                    "p != here:",
                    "p != here and p not in seen and not seen.add(p):",
                )],
            ),
            (TABLE, &[(RECURSE, guarded)]),
            (SIGHT, &[("// no win from here", "if (seen[at]++) return;")]),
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
fn a_longer_win_kept() {
    named_in(
        &ORDERS,
        Mistake::WrongWinKept,
        &[
            (TABLE, &[("if (n + 1 < best) best", "best")]),
            (TABLE, &[("d < 4;", "d < 4 && best == 99;")]),
            (TABLE, &[("best = n + 1;", "best = n + 1; g[ny][nx] = 0;")]),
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
