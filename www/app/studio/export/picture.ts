import type { Board } from "../../../engine/index.ts";
import type { Move } from "../../../model/route.ts";
import { fromLine } from "../../../model/squares.ts";
import { paint } from "../../../picture/canvas.ts";
import { drawScene } from "../../../picture/draw.ts";
import { palettes } from "../../../picture/palette.ts";
import { routeScene } from "../../../picture/scenes/route.ts";
import { TILE } from "../../../picture/shapes.ts";
import { h } from "../../../ui/dom.ts";
import { isDark } from "../../shell/index.ts";

export interface Picture {
  canvas: HTMLCanvasElement;
  context: CanvasRenderingContext2D;
  /** Draws the board after `time` throws of `moves`, in the page's theme. */
  draw(moves: readonly Move[], time: number): void;
}

/** A canvas with the largest whole squares that keep both of its sides within `longest` pixels. */
export function createPicture(
  board: Board,
  { longest, largestSquare }: { longest: number; largestSquare: number },
): Picture {
  const square = Math.min(largestSquare, Math.floor(longest / Math.max(board.width, board.height)));
  const canvas = h("canvas", {
    width: board.width * square,
    height: board.height * square,
    "aria-hidden": "true",
  });
  const context = canvas.getContext("2d", { willReadFrequently: true }) as CanvasRenderingContext2D;
  const palette = isDark() ? palettes.dark : palettes.light;
  context.scale(square / TILE, square / TILE);
  const draw: Picture["draw"] = (moves, time) => {
    context.fillStyle = palette.ice;
    context.fillRect(0, 0, board.width * TILE, board.height * TILE);
    paint(context, drawScene(routeScene(board, moves, time), palette, square).shapes);
  };
  return { canvas, context, draw };
}

/** The board alone, so that it gives no puzzle away. */
export function thumbnail(line: string): HTMLElement {
  const picture = createPicture(fromLine(line), { longest: 448, largestSquare: 64 });
  picture.draw([], 0);
  return picture.canvas;
}
