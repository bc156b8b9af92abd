import type { Board, Direction } from "../engine/index.ts";
import { followLetters, type Move } from "../engine/trace.ts";
import { DIRECTIONS, find, ICE, oneLine, put, STONE } from "./squares.ts";

export type { Move };

/** The longest route that a figure takes. No win can need over 4,095: each throw breaks a block. */
export const MOST_THROWS = 5000;

export const toLetters = (route: readonly Direction[]): string =>
  route.map((direction) => direction[0].toUpperCase()).join("");

/** The way back from `toLetters`. */
export const fromLetters = (letters: string): Direction[] =>
  [...letters.toLowerCase()].flatMap((letter) => DIRECTIONS.filter((name) => name[0] === letter));

export const endsGame = (move: Move | undefined): boolean =>
  move?.outcome === "goal" || move?.outcome === "fell";

/** A blocked throw does not count. */
export const countThrows = (moves: readonly Move[]): number =>
  moves.filter((move) => move.outcome !== "blocked").length;

/** The last position that the moves leave to be played. */
export function positionAfter(board: Board, moves: readonly Move[]): Board {
  const rows = [...board.rows];
  let stone = find(board, STONE);
  put(rows, stone, ICE);
  for (const { to, broken } of moves) {
    if (!broken) continue;
    put(rows, broken, ICE);
    stone = to;
  }
  put(rows, stone, STONE);
  return { ...board, rows };
}

/** Plays a route, up to the throw that ends the game. */
export const follow = (board: Board, route: readonly Direction[]): Move[] =>
  followLetters(oneLine(board), toLetters(route));
