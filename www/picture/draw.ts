// From a scene to shapes.
import type { Square } from "../engine/index.ts";
import { BLOCK, clamp, find, GOAL, type Size } from "../model/squares.ts";
import { ART, block, goal } from "./art.ts";
import type { Palette } from "./palette.ts";
import type { Mark, Scene } from "./scene.ts";
import { box, type Drawing, type Point, type Shape, square, TILE } from "./shapes.ts";

/** Below this many pixels to a square, pieces would be specks and numbers a smudge. */
const LEGIBLE = 14;

const middle = ({ x, y }: Square): Point => ({ x: (x + 0.5) * TILE, y: (y + 0.5) * TILE });

/** The width, in squares, of the band above and to the left that holds the axes' numbers. */
export const marginOf = ({ width, height }: Size, axes: Scene["axes"]): number =>
  typeof axes === "number" ? Math.max(0.5, Math.max(width, height) / 22) : 0;

function ice({ width, height }: Size, palette: Palette, pixel: number): Shape[] {
  let lines = "";
  for (let x = 1; x < width; x++) lines += `M${x * TILE} 0v${height * TILE}`;
  for (let y = 1; y < height; y++) lines += `M0 ${y * TILE}h${width * TILE}`;
  return [
    { path: box(0, 0, width * TILE, height * TILE, 18), fill: palette.ice },
    { path: lines, stroke: palette.block, width: Math.max(1.5, pixel), opacity: 0.2 },
  ];
}

function axes({ width, height }: Size, first: number, margin: number, palette: Palette): Shape[] {
  const every = margin > 1.2 * TILE ? 5 : 1;
  const numbers = (count: number, place: (along: number) => Point): Shape[] =>
    Array.from({ length: count }, (_, index) => index)
      .filter((index) => (index + first) % every === 0)
      .map((index) => ({
        at: place((index + 0.5) * TILE),
        text: `${index + first}`,
        size: margin * 0.54,
        fill: palette.text,
        opacity: 0.75,
      }));
  // On a plate, so that the numbers can be read on any page.
  const plate = box(-margin, -margin, width * TILE + margin, height * TILE + margin, 18);
  return [
    { path: plate, fill: palette.surface },
    ...numbers(width, (x) => ({ x, y: -margin / 2 })),
    ...numbers(height, (y) => ({ x: -margin / 2, y })),
  ];
}

/** The shapes of a scene that will be shown at `pixels` to a square. */
export function drawScene(scene: Scene, palette: Palette, pixels: number): Drawing {
  const { board, marks } = scene;
  const legible = pixels >= LEGIBLE;
  const pixel = TILE / pixels;
  // Where squares are specks, the stone, the goal and mends outgrow theirs.
  const growth = Math.max(1, LEGIBLE / pixels);
  // A small figure's numbers grow too, to stay readable.
  const growths: Partial<Record<Mark["kind"], number>> = {
    stone: growth,
    slot: growth,
    badge: clamp(0.42 * pixel, 1, 1.7),
  };
  const margin = marginOf(board, scene.axes) * TILE;

  const draw = (mark: Mark): Shape => {
    const { kind, at, to = at, tone = "accent", text = "", age = 0, scale = 1 } = mark;
    const [dx, dy] = [to.x - at.x, to.y - at.y];
    const colour = palette[tone === "accent" && !legible ? "text" : tone];
    const line = Math.max(7.5, 1.5 * pixel);
    const brush = { palette, colour, text, age, line, length: Math.hypot(dx, dy) * TILE };
    return {
      at: middle(at),
      turn: (Math.atan2(dy, dx) * 180) / Math.PI,
      scale: scale * (growths[kind] ?? 1),
      // Mends side by side would hide each other, so on specks each is a plain square.
      parts:
        kind === "slot" && !legible ? [{ path: square(27, 4), fill: colour }] : ART[kind](brush),
    };
  };
  const worthDrawing = ({ kind }: Mark): boolean => legible || !/label|badge|crack|gap/.test(kind);

  const blocks: Point[] = [];
  board.rows.forEach((row, y) => {
    for (let x = 0; x < row.length; x++) if (row[x] === BLOCK) blocks.push(middle({ x, y }));
  });
  return {
    left: -margin,
    top: -margin,
    width: board.width * TILE + margin,
    height: board.height * TILE + margin,
    shapes: [
      ...(margin ? axes(board, scene.axes ?? 0, margin, palette) : []),
      ...ice(board, palette, pixel),
      // Tiny blocks fade, so that the route stands out.
      { parts: block(palette), copies: blocks, opacity: legible ? 1 : 0.7 },
      { at: middle(find(board, GOAL)), scale: growth, parts: goal(palette) },
      ...marks.filter(worthDrawing).map(draw),
    ],
  };
}
