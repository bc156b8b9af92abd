// What a moment looks like, as plain data. Points are in squares: 0,0 is the middle of the first.
import type { Board, Direction, Square, Throw } from "../../engine/index.ts";
import { between, beyond, clamp, find, STONE } from "../../model/squares.ts";

export interface Scene {
  /** Gives the size, the goal and the blocks, broken ones included. */
  board: Board;
  /** `gone` runs from 0 to 1 as it drops off the edge. */
  stone: Square & { spin: number; gone: number };
  /** `age` runs from 0, whole, to 1, when only the outline is left. */
  broken: (Square & { age: number })[];
  /** Solid for the fraction `done`, and dotted from there on. */
  paths: { from: Square; to: Square; done: number }[];
  /** Whether each path starts with its number. */
  numbered: boolean;
  /** Runs from 0 to 1 while the win is celebrated. */
  cheer: number;
  /** Where a throw went wrong. */
  cross?: Square;
  /** Points from the stone. */
  arrow?: Direction;
  /** A faint stone, where the drawing has it. */
  ghost?: Square;
  cursor?: Square;
  /** Short text to write on each square. */
  label?: (square: Square) => string;
}

/** As much of a move as drawing needs, so that one made under wrong rules can be drawn too. */
export interface DrawnMove {
  outcome: Throw["outcome"];
  direction: Direction;
  from: Square;
  to?: Square;
  broken?: Square;
}

/** The share of a move that is sliding. The rest is for what the stone meets. */
const SLIDE = { stopped: 0.6, goal: 0.5, fell: 0.65, blocked: 1 };

/** The board after `time` throws; a fraction is a throw under way. Later moves show dotted. */
export function replayScene(board: Board, moves: readonly DrawnMove[], time: number): Scene {
  const stone = { ...find(board, STONE), spin: 0, gone: 0 };
  const scene: Scene = { board, stone, broken: [], paths: [], numbered: true, cheer: 0 };
  moves.forEach(({ outcome, direction, from, to = from, broken }, index) => {
    const sliding = clamp((time - index) / SLIDE[outcome], 0, 1);
    const after = clamp((time - index - SLIDE[outcome]) / (1 - SLIDE[outcome]), 0, 1);
    const done = 1 - (1 - sliding) ** 2;
    const end = outcome === "fell" ? beyond(to, direction, 0.32) : to;
    scene.paths.push({ from, to: end, done });
    if (sliding === 0) return;

    const nudged = beyond(from, direction, 0.14 * Math.sin(sliding * Math.PI));
    Object.assign(stone, outcome === "blocked" ? nudged : between(from, end, done));
    if (outcome !== "blocked") stone.spin += done * 1.1;
    if (broken && after > 0) scene.broken.push({ ...broken, age: after });
    if (outcome === "goal") scene.cheer = after;
    if (outcome === "fell") {
      Object.assign(stone, beyond(stone, direction, after * 0.18), { gone: after });
      if (after === 1) scene.cross = beyond(to, direction, 0.1);
    }
  });
  return scene;
}
