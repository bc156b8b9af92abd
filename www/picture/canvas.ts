// The canvas back end.
import { BASELINE, FONT, type Point, type Shape, TILE } from "./shapes.ts";

type Context = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;

/** From this many copies on, it is quicker to draw one and stamp it. */
const MANY = 60;
/** Kept, since making one takes as long as painting a board. */
let stamp: OffscreenCanvas | undefined;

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
    if (copies) paintCopies(context, parts, copies);
    else paint(context, parts);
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

function paintCopies(context: Context, parts: Shape[], copies: Point[]): void {
  if (copies.length < MANY) {
    for (const at of copies) paint(context, [{ at, parts }]);
    return;
  }
  const side = Math.max(1, Math.round(TILE * context.getTransform().a));
  stamp ??= new OffscreenCanvas(side, side);
  stamp.width = stamp.height = side;
  const centred = { at: { x: side / 2, y: side / 2 }, scale: side / TILE, parts };
  paint(stamp.getContext("2d") as Context, [centred]);
  for (const { x, y } of copies) context.drawImage(stamp, x - TILE / 2, y - TILE / 2, TILE, TILE);
}
