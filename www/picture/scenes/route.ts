// A route as marks: a pure function of the moves and the time.
import type { Board, Square } from "../../engine/index.ts";
import type { Move } from "../../model/route.ts";
import { between, beyond, clamp, find, ICE, put, STONE, same } from "../../model/squares.ts";
import type { Mark, Scene } from "../scene.ts";

/** The share of a move that is sliding. The rest is for what the stone meets. */
const SLIDE = { stopped: 0.6, goal: 0.5, fell: 0.65, blocked: 1 };
/** How far to the side, in squares, each further throw along one line is drawn. */
const LANES = [0, 0.22, -0.22, 0.38, -0.38];
/** Numbers on a longer route than this would only hide it. */
const MOST_NUMBERED = 60;

interface Options {
  /** Whether the throws still to come are dotted in. */
  ahead?: boolean;
  numbered?: boolean;
}

const distance = (a: Square, b: Square): number => Math.hypot(a.x - b.x, a.y - b.y);
const keyOf = ({ x, y }: Square): string => `${x} ${y}`;

/** Gives each move the first lane of its row or column that no overlapping move before it has. */
function laneFinder(): (move: Move) => (point: Square) => Square {
  const lines = new Map<string, { low: number; high: number; lane: number }[]>();
  return ({ from, to, direction }) => {
    const [along, across] = /left|right/.test(direction)
      ? (["x", "y"] as const)
      : (["y", "x"] as const);
    const [low, high] = [Math.min(from[along], to[along]), Math.max(from[along], to[along])];
    const earlier = lines.get(along + from[across]) ?? [];
    const taken = earlier.filter((other) => other.low < high && low < other.high);
    const lane = LANES.find((lane) => taken.every((other) => other.lane !== lane)) ?? 0;
    lines.set(along + from[across], [...earlier, { low, high, lane }]);
    return (point) => ({ ...point, [across]: point[across] + lane });
  };
}

/** The numbers of the throws that start on each square. They step aside for the stone. */
function numbers(board: Board, moves: readonly Move[], stone: Square): Mark[] {
  const starts = new Map<string, [Square, ...number[]]>();
  moves.forEach(({ from }, index) => {
    starts.set(keyOf(from), [...(starts.get(keyOf(from)) ?? [from]), index + 1]);
  });
  return [...starts.values()].map(([{ x, y }, ...throws]) => {
    const text = throws.length > 2 ? `${throws[0]}…${throws.at(-1)}` : throws.join();
    const aside = clamp(1.4 - 1.4 * distance({ x, y }, stone), 0, 1);
    const sideways = (0.42 + 0.07 * text.length) * (x < board.width - 1 ? 1 : -1);
    const [dx, dy] =
      board.width > 1 ? [sideways, y > 0 ? -0.36 : 0.3] : [0.28, y > 0 ? -0.52 : 0.52];
    return { kind: "badge", at: { x: x + dx * aside, y: y + dy * aside }, text };
  });
}

/** The board after `time` throws. A fraction is a throw under way. */
export function routeScene(
  board: Board,
  moves: readonly Move[],
  time: number,
  options: Options = {},
): Scene {
  const { ahead = true, numbered = true } = options;
  const rows = [...board.rows];
  const stone = { kind: "stone", at: find(board, STONE), age: 0, scale: 1 } satisfies Mark;
  const [floor, lines, effects]: Mark[][] = [[], [], []];
  // A route may be blocked in one place thousands of times.
  const signs = new Map<string, Mark>();
  const sign = (mark: Mark): unknown => signs.set(keyOf(mark.at) + keyOf(mark.to ?? mark.at), mark);
  const inLane = laneFinder();
  const shown = ahead ? moves : moves.slice(0, Math.ceil(time));

  shown.forEach((move, index) => {
    const { outcome, direction, from, to, broken } = move;
    const sliding = clamp((time - index) / SLIDE[outcome], 0, 1);
    if (outcome === "blocked") {
      sign({ kind: "bar", at: from, to: beyond(from, direction, 1), tone: "goal" });
      if (sliding > 0) stone.at = beyond(from, direction, 0.14 * Math.sin(sliding * Math.PI));
      return;
    }
    const after = clamp((time - index - SLIDE[outcome]) / (1 - SLIDE[outcome]), 0, 1);
    const done = 1 - (1 - sliding) ** 2;
    const end = outcome === "fell" ? beyond(to, direction, 0.3) : to;
    const reached = between(from, end, done);
    if (sliding > 0) {
      stone.at = outcome === "fell" ? beyond(reached, direction, after * 0.2) : reached;
      stone.age += done;
      // On the goal it shrinks a little, so that the rings still show.
      stone.scale = 1 - after * (outcome === "fell" ? 1 : outcome === "goal" ? 0.2 : 0);
    }

    // The arrowhead stops short of what is at the end: the goal, the stone or the next number.
    const meetsPiece =
      outcome === "goal" || (outcome === "stopped" && sliding > 0 && time <= index + 1);
    const lane = inLane(move);
    const line = (kind: Mark["kind"], start: Square, stop: Square, short: number): void => {
      if (distance(start, stop) > short)
        lines.push({ kind, at: lane(start), to: lane(beyond(stop, direction, -short)) });
    };
    if (ahead && done < 1) line("dotted", reached, end, meetsPiece ? 0.44 : 0.24);
    line("arrow", from, reached, meetsPiece ? 0.44 : 0.24);

    if (outcome === "fell" && (after === 1 || (ahead && sliding === 0))) {
      sign({ kind: "cross", at: end, scale: 0.75 });
    }
    if (outcome === "goal" && after > 0) effects.push({ kind: "cheer", at: to, age: after });
    if (broken && after > 0) {
      put(rows, broken, ICE);
      floor.push({ kind: "gap", at: broken });
      if (after < 1) effects.push({ kind: "burst", at: broken, age: after });
    } else if (broken && ahead) floor.push({ kind: "crack", at: broken });
  });

  const starts: Mark[] =
    numbered && shown.length <= MOST_NUMBERED
      ? numbers(board, shown, stone.at)
      : shown
          .slice(0, 1)
          .flatMap(({ from }) => (same(from, stone.at) ? [] : { kind: "dot", at: from }));
  const marks = [...floor, ...lines, ...effects, stone, ...signs.values(), ...starts];
  return { board: { ...board, rows }, marks };
}
