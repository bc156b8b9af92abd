import { type Board, type Direction, step, type Throw } from "../engine/index.ts";
import { DIRECTIONS } from "./squares.ts";

/** A throw, and the way it was aimed. */
export type Move = Throw & { direction: Direction };

export const toLetters = (route: readonly Direction[]): string =>
  route.map((direction) => direction.charAt(0).toUpperCase()).join("");

/** Reads a route such as `RD`. Case, spaces and commas do not matter; anything else gives null. */
export function fromLetters(letters: string): Direction[] | null {
  const route = [...letters.toLowerCase().replace(/[\s,]/g, "")].map((letter) =>
    DIRECTIONS.find((direction) => direction[0] === letter),
  );
  return route.every((direction) => direction !== undefined) ? route : null;
}

export const endsGame = (move: Move | undefined): boolean =>
  move?.outcome === "goal" || move?.outcome === "fell";

/** A blocked throw does not count. */
export const countThrows = (moves: readonly Move[]): number =>
  moves.filter((move) => move.outcome !== "blocked").length;

/** The last position that the moves leave to be played. */
export function positionAfter(board: Board, moves: readonly Move[]): Board {
  return moves.findLast((move) => move.outcome === "stopped")?.board ?? board;
}

/** Plays a route, up to the throw that ends the game. */
export function follow(board: Board, route: readonly Direction[]): Move[] {
  const moves: Move[] = [];
  for (const direction of route) {
    if (endsGame(moves.at(-1))) break;
    moves.push({ ...step(positionAfter(board, moves), direction), direction });
  }
  return moves;
}

/** The longest route that a figure takes. No win can need over 4,095: each throw breaks a block. */
export const MOST_THROWS = 5000;
