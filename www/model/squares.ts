import type { Board, Direction, Square } from "../engine/index.ts";

export const ICE = "0";
export const BLOCK = "1";
export const STONE = "2";
export const GOAL = "3";
export type Cell = typeof ICE | typeof BLOCK | typeof STONE | typeof GOAL;

export type Size = Pick<Board, "width" | "height">;

/** Which way each direction points on screen. */
const OFFSETS: Record<Direction, Square> = {
  left: { x: -1, y: 0 },
  up: { x: 0, y: -1 },
  down: { x: 0, y: 1 },
  right: { x: 1, y: 0 },
};
export const DIRECTIONS = Object.keys(OFFSETS) as Direction[];

export const clamp = (value: number, least: number, most: number): number =>
  Math.max(least, Math.min(most, value));

export const same = (a: Square, b: Square): boolean => a.x === b.x && a.y === b.y;

export const oneLine = (board: Board): string => board.rows.join("/");

/** The way back from `oneLine`, for a line that is known to be a board. */
export function fromLine(line: string): Board {
  const rows = line.split("/");
  return { width: rows[0].length, height: rows.length, rows };
}

export const cellAt = (board: Board, { x, y }: Square): Cell | undefined =>
  board.rows[y]?.[x] as Cell | undefined;

/** Writes a cell into rows that the caller owns. */
export function put(rows: string[], { x, y }: Square, cell: Cell): void {
  rows[y] = rows[y].slice(0, x) + cell + rows[y].slice(x + 1);
}

export function find(board: Board, cell: typeof STONE | typeof GOAL): Square {
  const index = board.rows.join("").indexOf(cell);
  return { x: index % board.width, y: Math.floor(index / board.width) };
}

/** The square of the board that is closest to a point. */
export const nearest = (size: Size, { x, y }: Square): Square => ({
  x: clamp(Math.round(x), 0, size.width - 1),
  y: clamp(Math.round(y), 0, size.height - 1),
});

/** The point a fraction of the way from one point to another. */
export const between = (from: Square, to: Square, fraction: number): Square => ({
  x: from.x + (to.x - from.x) * fraction,
  y: from.y + (to.y - from.y) * fraction,
});

export const beyond = (from: Square, direction: Direction, distance: number): Square => ({
  x: from.x + OFFSETS[direction].x * distance,
  y: from.y + OFFSETS[direction].y * distance,
});
