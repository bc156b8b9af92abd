// Edits to a drawing. Each returns a new board that still has its stone and its goal.
import type { Board, Square } from "../engine/index.ts";
import {
  BLOCK,
  between,
  type Cell,
  cellAt,
  find,
  GOAL,
  ICE,
  nearest,
  put,
  type Size,
  STONE,
  same,
} from "./squares.ts";

export const MAX_SIDE = 64;
export const BLANK_BOARD = "000000000/000000000/020000000/000000000/000000000/000000300/000000000";

/** Paints ice or a block, or moves the stone or the goal. Neither of those two is ever covered. */
export function place(board: Board, square: Square, cell: Cell): Board {
  const present = cellAt(board, square);
  if (present === cell || (present !== ICE && present !== BLOCK)) return board;
  const rows = [...board.rows];
  if (cell === STONE || cell === GOAL) put(rows, find(board, cell), ICE);
  put(rows, square, cell);
  return { ...board, rows };
}

/** Adds a block, or removes one. */
export const toggle = (board: Board, square: Square): Board =>
  place(board, square, cellAt(board, square) === BLOCK ? ICE : BLOCK);

/** Paints every square in sight on a line, since a fast pointer reports only a few of them. */
export function paintLine(
  board: Board,
  from: Square,
  to: Square,
  cell: Cell,
  inSight: (square: Square) => boolean,
): Board {
  const steps = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y), 1);
  let painted = board;
  for (let step = 0; step <= steps; step++) {
    const { x, y } = between(from, to, step / steps);
    const square = { x: Math.round(x), y: Math.round(y) };
    if (inSight(square)) painted = place(painted, square, cell);
  }
  return painted;
}

export const isBlank = (board: Board): boolean => !board.rows.some((row) => row.includes(BLOCK));

export const isSize = ({ width, height }: Size): boolean =>
  [width, height].every((side) => Number.isInteger(side) && side >= 1 && side <= MAX_SIDE) &&
  width * height >= 2;

/** Removes every block. */
export function clear(board: Board): Board {
  return { ...board, rows: board.rows.map((row) => row.replaceAll(BLOCK, ICE)) };
}

/** Keeps what fits, and pulls the stone and the goal inside. The size must pass `isSize`. */
export function resize(board: Board, { width, height }: Size): Board {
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
  put(rows, stone, STONE);
  put(rows, goal, GOAL);
  return resized;
}
