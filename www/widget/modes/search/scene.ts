import type { Board, Square } from "../../../engine/index.ts";
import type { Leg, Moment, Trace } from "../../../engine/trace.ts";
import { beyond, cellAt, find, ICE, STONE } from "../../../model/squares.ts";
import { type DrawnMove, replayScene, type Scene } from "../../render/scene.ts";

/** Numbers on a longer route than this would only hide it. */
const MOST_NUMBERED = 12;

export const isCutOff = ({ event }: Moment): boolean =>
  event === "limit" || event === "noBetter" || event === "tooFar";

/** The board as the throws on the stack have left it. */
export function positionOf(board: Board, { stack }: Moment): Board {
  const rows = [...board.rows];
  const put = ({ x, y }: Square, cell: string): void => {
    rows[y] = rows[y].slice(0, x) + cell + rows[y].slice(x + 1);
  };
  const start = find(board, STONE);
  put(start, ICE);
  for (const { broken } of stack) if (broken) put(broken, ICE);
  put(stack.at(-1)?.to ?? start, STONE);
  return { ...board, rows };
}

export const boundText = (trace: Trace, { x, y }: Square): string => `${trace.bound(x, y) ?? "∞"}`;

const crosses = ({ from, to }: Scene["paths"][number], { x, y }: Square): boolean =>
  (x - from.x) * (x - to.x) <= 0 && (y - from.y) * (y - to.y) <= 0;

/** Writes the lower bound on the ice, except where the route would strike it through. */
export function withBounds(scene: Scene, trace: Trace, position: Board): Scene {
  const label = (square: Square): string => {
    const covered = scene.paths.some((path) => crosses(path, square));
    return cellAt(position, square) === ICE && !covered ? boundText(trace, square) : "";
  };
  return { ...scene, label, numbered: false };
}

/** The search at a moment, with its last step `phase` of the way through. */
export function searchScene(board: Board, now: Moment, phase: number): Scene {
  const { event, stack, leg, best } = now;
  const stopped = (leg: Leg): DrawnMove => ({ ...leg, outcome: "stopped" });
  // At time 0 a route is only dotted in, whatever its throws go on to do.
  if (event === "done") return replayScene(board, best.map(stopped), 0);

  const moves = stack.map(stopped);
  const marks: Partial<Scene> = { numbered: stack.length <= MOST_NUMBERED };
  let time = stack.length;
  if (event === "broke") time += phase - 1;
  else if (leg && event === "restored") {
    // The throw, backward: the pieces fly together and the stone slides home.
    moves.push(stopped(leg));
    time += 1 - phase;
    marks.cursor = leg.broken;
  } else if (leg && (event === "blocked" || event === "fell" || event === "goal")) {
    moves.push({ ...leg, outcome: event });
    time += phase;
    if (event === "blocked") marks.cross = beyond(leg.from, leg.direction, 0.8);
    else marks.ghost = leg.from;
  } else if (isCutOff(now)) marks.cross = stack.at(-1)?.to ?? find(board, STONE);
  return { ...replayScene(board, moves, time), ...marks };
}
