// A route as a comic strip: one frame for each throw.
import type { Snapshot } from "../model/session.ts";
import type { Size } from "../model/squares.ts";
import { inRows, scaled } from "./arrange.ts";
import { drawScene } from "./draw.ts";
import type { Palette } from "./palette.ts";
import type { Mark } from "./scene.ts";
import { sceneOf } from "./scenes/index.ts";
import { type Drawing, TILE } from "./shapes.ts";

export const MOST_FRAMES = 200;
/** In all the frames together. */
export const MOST_SQUARES = 250_000;
const FRAMES_A_ROW = 4;

/** Whether a route of this many throws, blocked ones included, is short enough for a strip. */
export const fitsStrip = ({ width, height }: Size, throws: number): boolean =>
  throws <= MOST_FRAMES && throws * width * height <= MOST_SQUARES;

export function drawStrip(
  state: Snapshot & { mode: "view" },
  palette: Palette,
  pixels: number,
): Drawing {
  const { moves } = state;
  // Every frame has the board as the route leaves it, and as marks the blocks that are yet to break.
  const { board } = sceneOf({ ...state, at: moves.length });
  const rows: Drawing[][] = [];
  for (let at = 1; at <= Math.max(1, moves.length); at++) {
    const scene = sceneOf({ ...state, moves: moves.slice(0, at), at });
    const standing = moves
      .slice(at)
      .flatMap(({ broken }): Mark[] => (broken ? [{ kind: "block", at: broken }] : []));
    const marks = [...standing, ...scene.marks];
    const frame = drawScene({ ...scene, board, marks }, palette, pixels);
    const shapes = frame.shapes.map((shape) => ({ ...shape, repeated: true }));
    if (at % FRAMES_A_ROW === 1) rows.push([]);
    rows.at(-1)?.push(scaled({ ...frame, shapes }, pixels / TILE));
  }
  return inRows(rows, palette);
}
