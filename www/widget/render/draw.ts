import type { Board, Square } from "../../engine/index.ts";
import { BLOCK, between, beyond, clamp, find, GOAL, OFFSETS } from "../../model/squares.ts";
import type { Palette } from "./palette.ts";
import {
  type Context,
  disc,
  drawArrow,
  drawBlock,
  drawBroken,
  drawCheer,
  drawCross,
  drawCursor,
  drawGoal,
  drawStone,
  slab,
} from "./pieces.ts";
import type { Scene } from "./scene.ts";

/** Below this many CSS pixels to a square, text would be a smudge. */
const LEAST_FOR_TEXT = 14;

let stamp: OffscreenCanvas | undefined;

/** Drawing one block and copying it keeps a 64 × 64 board smooth. */
function blockStamp(palette: Palette, size: number): OffscreenCanvas {
  stamp ??= new OffscreenCanvas(1, 1);
  stamp.width = stamp.height = Math.ceil(size);
  const context = stamp.getContext("2d") as Context;
  context.setTransform(size, 0, 0, size, size / 2, size / 2);
  drawBlock(context, palette);
  return stamp;
}

function drawIce(context: Context, { width, height }: Board, palette: Palette, size: number): void {
  context.fillStyle = palette.ice;
  context.fillRect(0, 0, width * size, height * size);
  context.fillStyle = palette.block;
  context.globalAlpha = 0.2;
  const line = Math.ceil(size / 70);
  for (let x = 1; x < width; x++) context.fillRect(x * size, 0, line, height * size);
  for (let y = 1; y < height; y++) context.fillRect(0, y * size, width * size, line);
  context.globalAlpha = 1;
}

function drawBlocks(context: Context, scene: Scene, palette: Palette, size: number): void {
  const block = blockStamp(palette, size);
  const broken = new Set(scene.broken.map(({ x, y }) => y * scene.board.width + x));
  scene.board.rows.forEach((row, y) => {
    for (let x = 0; x < row.length; x++) {
      const stands = row[x] === BLOCK && !broken.has(y * row.length + x);
      if (stands) context.drawImage(block, x * size, y * size);
    }
  });
}

function drawPaths(
  context: Context,
  scene: Scene,
  colour: string,
  width: number,
  size: number,
): void {
  const line = (from: Square, to: Square, dash: number[]): void => {
    context.setLineDash(dash);
    context.beginPath();
    for (const { x, y } of [from, to]) context.lineTo((x + 0.5) * size, (y + 0.5) * size);
    context.stroke();
  };
  context.save();
  context.strokeStyle = colour;
  context.lineCap = "round";
  for (const { from, to, done } of scene.paths) {
    const reached = between(from, to, done);
    context.lineWidth = width * 0.85;
    // From the far end, so that the dots stay put while the stone covers them.
    if (done < 1) line(to, reached, [width * 0.3, width * 2.2]);
    context.lineWidth = width;
    if (done > 0) line(from, reached, []);
  }
  context.restore();
}

/** The numbers of the throws that start on each square, since a route may come back to one. */
function numbers(scene: Scene): Iterable<[Square, string]> {
  const starts = new Map<string, [Square, string]>();
  scene.paths.forEach(({ from }, index) => {
    const key = `${from.x} ${from.y}`;
    const earlier = starts.get(key)?.[1];
    starts.set(key, [from, `${earlier ? `${earlier},` : ""}${index + 1}`]);
  });
  return starts.values();
}

/** Draws a scene from the context's origin, at `size` pixels to a square and `ratio` to a CSS pixel. */
export function drawScene(
  context: Context,
  scene: Scene,
  palette: Palette,
  size: number,
  ratio = 1,
): void {
  const legible = size / ratio >= LEAST_FOR_TEXT;
  const { board, stone, arrow, cheer, label } = scene;
  const at = (point: Square | undefined, draw: () => void, scale = size): void => {
    if (!point) return;
    context.save();
    context.translate((point.x + 0.5) * size, (point.y + 0.5) * size);
    context.scale(scale, scale);
    draw();
    context.restore();
  };
  // In pixels: browsers round a font of a fraction of a unit up to their least size.
  const write = (point: Square, text: string, fill: string, share: number): void => {
    context.font = `600 ${size * share}px Inter, system-ui, sans-serif`;
    context.textAlign = "center";
    context.fillStyle = fill;
    const baseline = (point.y + 0.5 + share * 0.36) * size;
    context.fillText(text, (point.x + 0.5) * size, baseline, size * 0.85);
  };

  drawIce(context, board, palette, size);
  drawBlocks(context, scene, palette, size);
  for (const block of scene.broken) at(block, () => drawBroken(context, palette, block.age));
  if (!legible) {
    // Fades the blocks, so that the route stands out.
    context.fillStyle = palette.ice;
    context.globalAlpha = 0.35;
    context.fillRect(0, 0, board.width * size, board.height * size);
    context.globalAlpha = 1;
  }
  drawPaths(
    context,
    scene,
    legible ? palette.accent : palette.text,
    Math.max(1.5 * ratio, size * 0.08),
    size,
  );
  const goal = find(board, GOAL);
  // Where squares are specks, the two pieces outgrow theirs.
  const pieceSize = Math.max(size, LEAST_FOR_TEXT * ratio);
  at(goal, () => drawGoal(context, palette), pieceSize);
  at(scene.ghost, () => {
    context.globalAlpha = 0.45;
    drawStone(context, palette, 0);
  });

  if (label && legible) {
    for (let y = 0; y < board.height; y++) {
      for (let x = 0; x < board.width; x++) write({ x, y }, label({ x, y }), palette.text, 0.34);
    }
  }
  for (const [square, text] of numbers(scene)) {
    if (scene.numbered && legible) {
      const radius = clamp((10 * ratio) / size, 0.21, 0.36);
      const half = Math.min(0.48, radius * (0.72 + 0.28 * text.length));
      at(square, () =>
        slab(context, [-half, -radius, 2 * half, 2 * radius], radius, palette.accent),
      );
      write(square, text, palette.surface, radius * 1.25);
    } else at(square, () => disc(context, 0.11, palette.accent));
  }

  if (cheer > 0) at(goal, () => drawCheer(context, palette, cheer));
  // On the goal it shrinks a little, so that the rings still show.
  const stoneSize = pieceSize * (1 - stone.gone) * (1 - 0.2 * cheer);
  at(stone, () => drawStone(context, palette, stone.spin), stoneSize);
  at(scene.cross, () => drawCross(context, palette));
  if (arrow) {
    const { x, y } = OFFSETS[arrow];
    at(beyond(stone, arrow, 0.68), () => drawArrow(context, palette, Math.atan2(y, x)));
  }
  at(scene.cursor, () => drawCursor(context, palette));
}
