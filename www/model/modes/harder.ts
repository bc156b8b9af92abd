// Finds a small change that makes a board take more throws.
import { type Board, type Direction, solve } from "../../engine/index.ts";
import { SLICES_A_SECOND } from "../../engine/slices.ts";
import { type Change, whatIfSlices } from "../../engine/what-if.ts";
import { place, toggle } from "../draft.ts";
import { BLOCK, beyond, cellAt, DIRECTIONS, find, GOAL, ICE, STONE } from "../squares.ts";

/** Settles nearly every drawn board, in a millisecond or two at worst. */
const QUICK_POSITIONS = 5000;
const MOST_SLICES = 3 * SLICES_A_SECOND;

interface Candidate {
  board: Board;
  throws: number;
  turns: number;
}

const countTurns = (route: readonly Direction[]): number =>
  route.filter((direction, index) => index > 0 && direction !== route[index - 1]).length;

function rate(board: Board, limit: number): Candidate {
  const verdict = solve(board, { limit, maxPositions: QUICK_POSITIONS });
  const route = verdict.status === "solved" ? verdict.route : [];
  return { board, throws: route.length, turns: countTurns(route) };
}

/** Each board that one added or removed block makes longer than `least` throws. */
function* singleSquares(board: Board, limit: number, least: number): Generator<void, Candidate[]> {
  let changes: Change[] = [];
  let slices = 0;
  for (const slice of whatIfSlices(board, limit)) {
    changes = slice.changes;
    if (++slices > MOST_SLICES) break;
    yield;
  }
  const candidates: Candidate[] = [];
  for (const { throws, ...at } of changes) {
    if (!throws || throws <= least) continue;
    candidates.push({ ...rate(toggle(board, at), limit), throws });
    yield;
  }
  return candidates;
}

/** Puts a block beside the stone or the goal and moves that piece away, which may add a corner. */
function* newCorners(board: Board): Generator<Board> {
  for (const piece of [GOAL, STONE] as const) {
    const corner = find(board, piece);
    for (const side of DIRECTIONS) {
      const stopped = place(board, beyond(corner, side, 1), BLOCK);
      for (const way of DIRECTIONS) {
        for (let far = 2; cellAt(stopped, beyond(corner, way, far)) === ICE; far++) {
          yield place(stopped, beyond(corner, way, far), piece);
        }
      }
    }
  }
}

/**
 * Works a slice at a time, and returns the harder board if it finds one. Blocks in a row only make
 * a route longer, so it prefers a change that turns the route, even one that moves a piece.
 */
export function* harder(
  board: Board,
  limit: number,
  route: readonly Direction[],
): Generator<void, Board | undefined> {
  const addsTurn = ({ throws, turns }: Candidate): boolean =>
    throws > route.length && turns > countTurns(route);
  const candidates = yield* singleSquares(board, limit, route.length);
  if (!candidates.some(addsTurn)) {
    for (const cornered of newCorners(board)) {
      const candidate = rate(cornered, limit);
      if (addsTurn(candidate)) candidates.push(candidate);
      yield;
    }
  }
  return candidates.sort((a, b) => b.turns - a.turns || b.throws - a.throws)[0]?.board;
}
