// Edits to a drawing. Each returns a new board that still has its stone and its goal.
import type { Board, Square } from "../engine/index.ts";
import {
  BLOCK,
  between,
  type Cell,
  cellAt,
  clamp,
  find,
  GOAL,
  ICE,
  nearest,
  STONE,
  same,
} from "./squares.ts";

export const MAX_SIDE = 64;

function put(board: Board, { x, y }: Square, cell: Cell): Board {
  const rows = board.rows.map((row, at) =>
    at === y ? row.slice(0, x) + cell + row.slice(x + 1) : row,
  );
  return { ...board, rows };
}

/** Paints ice or a block, or moves the stone or the goal. Neither of those two is ever covered. */
export function place(board: Board, square: Square, cell: Cell): Board {
  const present = cellAt(board, square);
  if (present === cell || (present !== ICE && present !== BLOCK)) return board;
  const lifted = cell === STONE || cell === GOAL ? put(board, find(board, cell), ICE) : board;
  return put(lifted, square, cell);
}

/** Paints every square on a line, since a fast pointer reports only a few of them. */
export function paintLine(board: Board, from: Square, to: Square, cell: Cell): Board {
  const steps = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y), 1);
  let painted = board;
  for (let step = 0; step <= steps; step++) {
    const { x, y } = between(from, to, step / steps);
    painted = place(painted, { x: Math.round(x), y: Math.round(y) }, cell);
  }
  return painted;
}

/** Removes every block. */
export function clear(board: Board): Board {
  return { ...board, rows: board.rows.map((row) => row.replaceAll(BLOCK, ICE)) };
}

/** Keeps what fits, and pulls the stone and the goal inside. The least size is two squares. */
export function resize(board: Board, wantedWidth: number, wantedHeight: number): Board {
  const side = (wanted: number, present: number): number =>
    clamp(Math.round(Number.isNaN(wanted) ? present : wanted), 1, MAX_SIDE);
  let width = side(wantedWidth, board.width);
  let height = side(wantedHeight, board.height);
  if (width * height === 1) [width, height] = board.width > 1 ? [2, 1] : [1, 2];

  const rows = Array.from({ length: height }, (_, y) =>
    (board.rows[y] ?? "").slice(0, width).padEnd(width, ICE).replace(/[23]/g, ICE),
  );
  const resized = { width, height, rows };
  const stone = nearest(resized, find(board, STONE));
  let goal = nearest(resized, find(board, GOAL));
  if (same(stone, goal)) {
    const beside = (at: number): number => (at > 0 ? at - 1 : 1);
    goal = width > 1 ? { ...goal, x: beside(goal.x) } : { ...goal, y: beside(goal.y) };
  }
  return put(put(resized, stone, STONE), goal, GOAL);
}
