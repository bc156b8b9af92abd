import type { Board } from "../../../engine/index.ts";
import type { Move } from "../../../model/route.ts";
import { fromLine } from "../../../model/squares.ts";
import { h } from "../../../ui/dom.ts";
import { drawScene } from "../../../widget/render/draw.ts";
import { palettes } from "../../../widget/render/palette.ts";
import { replayScene } from "../../../widget/render/scene.ts";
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
  const draw: Picture["draw"] = (moves, time) =>
    drawScene(context, replayScene(board, moves, time), palette, square);
  return { canvas, context, draw };
}

/** The board alone, so that it gives no puzzle away. */
export function thumbnail(line: string): HTMLElement {
  const picture = createPicture(fromLine(line), { longest: 448, largestSquare: 64 });
  picture.draw([], 0);
  return picture.canvas;
}
