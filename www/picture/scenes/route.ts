// A route as marks: a pure function of the moves and the time.
import type { Board, Square } from "../../engine/index.ts";
import type { Move } from "../../model/route.ts";
import {
  between,
  beyond,
  clamp,
  find,
  ICE,
  nearest,
  put,
  STONE,
  same,
} from "../../model/squares.ts";
import type { Mark, Scene } from "../scene.ts";

/** The share of a move that is sliding. The rest is for what the stone meets. */
const SLIDE = { stopped: 0.6, goal: 0.5, fell: 0.65, blocked: 1 };
/** How far to the side, in squares, each further throw along one line is drawn. */
const LANES = [0, 0.2, -0.2, 0.32, -0.32, 0.43, -0.43];
/** Numbers on a longer route than this would only hide it. */
const MOST_NUMBERED = 60;

const distance = (a: Square, b: Square): number => Math.hypot(a.x - b.x, a.y - b.y);
const keyOf = ({ x, y }: Square): string => `${x} ${y}`;

/** Gives each move the first lane of its row or column that no overlapping move before it has. */
function laneFinder(): (move: Move) => (point: Square) => Square {
  const lines = new Map<string, { low: number; high: number; lane: number }[]>();
  return ({ from, to, direction }) => {
    const along = /left|right/.test(direction) ? "x" : "y";
    const across = along === "x" ? "y" : "x";
    const [low, high] = [Math.min(from[along], to[along]), Math.max(from[along], to[along])];
    const earlier = lines.get(along + from[across]) ?? [];
    const taken = earlier.filter((other) => other.low < high && low < other.high);
    const lane = LANES.find((lane) => taken.every((other) => other.lane !== lane)) ?? 0;
    lines.set(along + from[across], [...earlier, { low, high, lane }]);
    return (point) => ({ ...point, [across]: point[across] + lane });
  };
}

/** Numbers each throw at the tail of its arrow, so a blocked one has none. Throws from one square share a badge. */
function numbers(board: Board, tails: Square[], stone: Square): Mark[] {
  const badges = new Map<string, [Square, ...number[]]>();
  tails.forEach((tail, index) => {
    const key = keyOf(nearest(board, tail));
    badges.set(key, [...(badges.get(key) ?? [tail]), index + 1]);
  });
  return [...badges.values()].map(([tail, ...throws]) => {
    const text = throws.length > 2 ? `${throws[0]}…${throws.at(-1)}` : throws.join();
    // It steps aside for the stone, to a corner between four squares, where no piece reaches.
    const { x, y } = nearest(board, tail);
    const corner = { x: x < board.width - 1 ? x + 0.5 : x - 0.5, y: y > 0 ? y - 0.5 : 0.5 };
    const place = between(tail, corner, clamp(1 - distance({ x, y }, stone), 0, 1));
    const inside = (at: number, squares: number): number => clamp(at, -0.3, squares - 0.7);
    const at = { x: inside(place.x, board.width), y: inside(place.y, board.height) };
    return { kind: "badge", at, text };
  });
}

/** The board after `time` throws: a fraction is one under way. `ahead` dots in those to come. */
export function routeScene(
  board: Board,
  moves: readonly Move[],
  time: number,
  { ahead = true, numbered = true } = {},
): Scene {
  const rows = [...board.rows];
  const start = find(board, STONE);
  const stone = { kind: "stone", at: start, age: 0, scale: 1 } satisfies Mark;
  const [floor, lines, effects]: Mark[][] = [[], [], []];
  // A route may be blocked in one place thousands of times.
  const signs = new Map<string, Mark>();
  const sign = (mark: Mark): unknown => signs.set(keyOf(mark.at) + keyOf(mark.to ?? mark.at), mark);
  const inLane = laneFinder();
  const tails: Square[] = [];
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
    tails.push(lane(from));
    const short = meetsPiece ? 0.44 : 0.24;
    const line = (kind: Mark["kind"], tail: Square, head: Square): void => {
      if (distance(tail, head) > short)
        lines.push({ kind, at: lane(tail), to: lane(beyond(head, direction, -short)) });
    };
    if (ahead) line("dotted", reached, end);
    line("arrow", from, reached);

    if (outcome === "fell" && (after === 1 || (ahead && sliding === 0))) {
      sign({ kind: "cross", at: lane(end), scale: 0.75 });
    }
    if (outcome === "goal" && after > 0) effects.push({ kind: "cheer", at: to, age: after });
    if (broken && after > 0) {
      put(rows, broken, ICE);
      floor.push({ kind: "gap", at: broken });
      if (after < 1) effects.push({ kind: "burst", at: broken, age: after });
    } else if (broken && ahead) floor.push({ kind: "crack", at: broken });
  });

  // One throw needs no number. With none, a dot shows where the route began.
  const isNumbered = numbered && tails.length > 1 && tails.length <= MOST_NUMBERED;
  const marks = [...floor, ...lines, ...effects, stone, ...signs.values()];
  if (isNumbered) marks.push(...numbers(board, tails, stone.at));
  else if (!same(start, stone.at)) marks.unshift({ kind: "dot", at: start });
  return { board: { ...board, rows }, marks };
}
