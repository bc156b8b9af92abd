// The canvas back end.
import { BASELINE, FONT, type Shape, TILE } from "./shapes.ts";

type Context = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;

/** From this many copies on, it is quicker to draw one and stamp it. */
const MANY = 60;

/** Paints shapes under the context's present transform. */
export function paint(context: Context, shapes: readonly Shape[]): void {
  for (const shape of shapes) {
    const { at, turn = 0, scale = 1, opacity = 1, parts = [], copies } = shape;
    context.save();
    if (at) context.translate(at.x, at.y);
    context.rotate((turn * Math.PI) / 180);
    context.scale(scale, scale);
    context.globalAlpha *= opacity;
    paintOwn(context, shape);
    if (!copies) paint(context, parts);
    else if (copies.length < MANY)
      paint(
        context,
        copies.map((at) => ({ at, parts })),
      );
    else {
      const image = stamp(parts, context.getTransform().a);
      for (const { x, y } of copies)
        context.drawImage(image, x - TILE / 2, y - TILE / 2, TILE, TILE);
    }
    context.restore();
  }
}

function paintOwn(context: Context, shape: Shape): void {
  const { path, fill, stroke, width = 1, dash = [], text, size = 0 } = shape;
  if (fill) context.fillStyle = fill;
  if (text) {
    context.font = `600 ${size}px ${FONT}`;
    context.textAlign = "center";
    context.fillText(text, 0, size * BASELINE);
  }
  if (!path) return;
  const outline = new Path2D(path);
  if (fill) context.fill(outline);
  if (!stroke) return;
  context.strokeStyle = stroke;
  context.lineWidth = width;
  context.lineCap = context.lineJoin = "round";
  context.setLineDash(dash);
  context.stroke(outline);
}

function stamp(parts: Shape[], scale: number): OffscreenCanvas {
  const side = Math.max(1, Math.round(TILE * scale));
  const image = new OffscreenCanvas(side, side);
  const context = image.getContext("2d") as Context;
  paint(context, [{ at: { x: side / 2, y: side / 2 }, scale: side / TILE, parts }]);
  return image;
}
