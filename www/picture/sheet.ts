import { box, type Drawing, type Shape } from "./shapes.ts";

/** Sets drawings out in centred rows on one sheet of `paper`, with a `gap` around each. */
export function sheet(rows: Drawing[][], gap: number, paper: string): Drawing {
  const widthOf = (row: Drawing[]): number =>
    row.reduce((sum, { width }) => sum + width + gap, gap);
  const width = Math.max(...rows.map(widthOf));
  const shapes: Shape[] = [];
  let y = gap;
  for (const row of rows) {
    let x = gap + (width - widthOf(row)) / 2;
    for (const drawing of row) {
      shapes.push({ at: { x: x - drawing.left, y: y - drawing.top }, parts: drawing.shapes });
      x += drawing.width + gap;
    }
    y += row[0].height + gap;
  }
  shapes.unshift({ path: box(0, 0, width, y, gap / 2), fill: paper });
  return { left: 0, top: 0, width, height: y, shapes };
}

export function scaled({ left, top, width, height, shapes }: Drawing, scale: number): Drawing {
  const corner = { left: left * scale, top: top * scale };
  const size = { width: width * scale, height: height * scale };
  return { ...corner, ...size, shapes: [{ scale, parts: shapes }] };
}
