import type { Board } from "../../engine/index.ts";
import type { SearchState } from "../../model/modes/search.ts";
import { isCut } from "../../model/modes/tree.ts";
import { follow, fromLetters, type Move } from "../../model/route.ts";
import { cellAt, find, ICE, STONE } from "../../model/squares.ts";
import type { Mark, Scene } from "../scene.ts";
import { routeScene } from "./route.ts";

export const boundText = (bound: number): string => (bound < Infinity ? `${bound}` : "∞");

/** The lower bound on each square of ice, except where the route would strike it through. */
function bounds({ position, bound }: SearchState, moves: readonly Move[]): Mark[] {
  if (!bound) return [];
  return position.rows.flatMap((row, y) =>
    [...row].flatMap((_, x): Mark[] => {
      const at = { x, y };
      const crosses = ({ from, to }: Move): boolean =>
        (x - from.x) * (x - to.x) <= 0 && (y - from.y) * (y - to.y) <= 0;
      const free = cellAt(position, at) === ICE && !moves.some(crosses);
      return free ? [{ kind: "label", at, tone: "text", text: boundText(bound(at)) }] : [];
    }),
  );
}

/** The search at a moment, or the route of the tree's node that is pointed at. */
export function searchScene(board: Board, state: SearchState): Scene {
  const { now, phase, pointed, position } = state;
  const { event, stack, last, best } = now;
  if (pointed !== undefined) {
    const moves = follow(board, fromLetters(pointed));
    return routeScene(board, moves, moves.length);
  }

  const ended = event === "done";
  const moves = ended ? best : last && event !== "broke" ? [...stack, last] : stack;
  const marks: Mark[] = [];
  let time = stack.length;
  if (event === "broke") time += phase - 1;
  else if (last?.broken) {
    // The throw, backward: the pieces fly together and the stone slides home.
    time += 1 - phase;
    marks.push({ kind: "ring", at: last.broken, tone: "text" });
  } else if (last) {
    time += phase;
    if (event !== "blocked") marks.push({ kind: "ghost", at: last.from });
  } else if (isCut(event)) marks.push({ kind: "cross", at: find(position, STONE) });

  // A stack doubles back so often that numbers would hide its arrows. The card has it in order.
  const scene = routeScene(board, moves, time, { ahead: ended, numbered: ended && !state.bound });
  // A stack of hundreds leaves no room for bounds, and would make them slow to place.
  const labels = moves.length < 100 ? bounds(state, moves) : [];
  return { ...scene, marks: [...labels, ...scene.marks, ...marks] };
}
