// Making one drawing of several.
import type { Palette } from "./palette.ts";
import { box, type Drawing, type Shape, widthOf } from "./shapes.ts";

const GAP = 12;
const TEXT_SIZE = 15;

/** Sets drawings out in centred rows on a plain background, with a gap around each. */
export function inRows(rows: Drawing[][], palette: Palette): Drawing {
  const rowWidth = (row: Drawing[]): number =>
    row.reduce((sum, { width }) => sum + width + GAP, GAP);
  const width = Math.max(...rows.map(rowWidth));
  const shapes: Shape[] = [];
  let y = GAP;
  for (const row of rows) {
    let x = GAP + (width - rowWidth(row)) / 2;
    for (const drawing of row) {
      shapes.push({ at: { x: x - drawing.left, y: y - drawing.top }, parts: drawing.shapes });
      x += drawing.width + GAP;
    }
    y += row[0].height + GAP;
  }
  shapes.unshift({ path: box(0, 0, width, y, GAP / 2), fill: palette.surface });
  return { left: 0, top: 0, width, height: y, shapes };
}

export function lineOfText(text: string, palette: Palette): Drawing {
  const width = widthOf(text, TEXT_SIZE);
  const shapes = [{ text, size: TEXT_SIZE, fill: palette.text }];
  return { left: -width / 2, top: -TEXT_SIZE / 2, width, height: TEXT_SIZE, shapes };
}

export function scaled({ left, top, width, height, shapes }: Drawing, scale: number): Drawing {
  const corner = { left: left * scale, top: top * scale };
  const size = { width: width * scale, height: height * scale };
  return { ...corner, ...size, shapes: [{ scale, parts: shapes }] };
}
