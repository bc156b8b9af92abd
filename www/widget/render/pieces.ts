// The things on the ice. Each is drawn around 0,0 in a square of side 1.
import type { Palette } from "./palette.ts";

export type Context = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;
type Fill = string | CanvasGradient;

const TURN = 2 * Math.PI;

export function disc(context: Context, radius: number, fill: Fill, y = 0): void {
  context.beginPath();
  context.arc(0, y, radius, 0, TURN);
  context.fillStyle = fill;
  context.fill();
}

/** A rounded rectangle, filled if `fill` is given and otherwise left as the path. */
export function slab(context: Context, box: number[], radius: number, fill?: Fill): void {
  context.beginPath();
  context.roundRect(...(box as [number, number, number, number]), radius);
  if (!fill) return;
  context.fillStyle = fill;
  context.fill();
}

/** Light from the top left. It is laid over a colour, so that an author's own are shaded too. */
function sheen(context: Context, light: string, shade: string): CanvasGradient {
  const gradient = context.createLinearGradient(-0.4, -0.4, 0.4, 0.4);
  gradient.addColorStop(0, light);
  gradient.addColorStop(1, shade);
  return gradient;
}

function triangle(context: Context, size: number, fill: string): void {
  context.beginPath();
  context.moveTo(size, 0);
  context.lineTo(-size * 0.7, size);
  context.lineTo(-size * 0.7, -size);
  context.closePath();
  context.fillStyle = fill;
  context.fill();
}

export function drawBlock(context: Context, palette: Palette): void {
  const whole = [-0.43, -0.43, 0.86, 0.87];
  const top = [-0.43, -0.43, 0.86, 0.78];
  slab(context, whole, 0.13, palette.block);
  slab(context, whole, 0.13, "#0a2a5266");
  slab(context, top, 0.13, palette.block);
  slab(context, top, 0.13, sheen(context, "#ffffff38", "#0a2a5218"));
  slab(context, [-0.33, -0.33, 0.34, 0.08], 0.04, "#ffffff70");
}

/** Pieces that fly out from the middle and fade as `age` goes from 0 to 1. */
function burst(context: Context, age: number, count: number, reach: number, fills: string[]): void {
  if (age >= 1) return;
  context.globalAlpha = Math.min(1, 2.5 * (1 - age));
  for (let piece = 0; piece < count; piece++) {
    // The golden angle and its kin scatter them evenly, and the same way on every replay.
    const scatter = (piece * 0.618) % 1;
    context.save();
    context.rotate(piece * 2.4);
    context.translate((0.1 + 0.25 * scatter) * (1 + reach * (1 - (1 - age) ** 2)), 0);
    context.rotate(piece + age * 3);
    triangle(context, 0.13 - 0.08 * age, fills[piece % fills.length] as string);
    context.restore();
  }
}

export function drawBroken(context: Context, palette: Palette, age: number): void {
  context.strokeStyle = palette.block;
  context.lineWidth = 0.03;
  context.setLineDash([0.09, 0.08]);
  slab(context, [-0.38, -0.38, 0.76, 0.76], 0.11);
  context.stroke();
  burst(context, age, 13, 1.1, [palette.block, "#b5cfea", palette.block]);
}

export function drawCheer(context: Context, palette: Palette, age: number): void {
  burst(context, age, 36, 5, [palette.stone, palette.goal, palette.accent]);
}

export function drawGoal(context: Context, palette: Palette): void {
  disc(context, 0.46, "#1f78d8");
  disc(context, 0.34, "#fff");
  disc(context, 0.22, palette.goal);
  disc(context, 0.09, "#fff");
}

export function drawStone(context: Context, palette: Palette, spin: number): void {
  disc(context, 0.39, "#0004", 0.04);
  disc(context, 0.39, sheen(context, "#c5cad1", "#69727e"));
  disc(context, 0.27, palette.stone);
  context.rotate(spin - 0.5);
  slab(context, [-0.2, -0.06, 0.4, 0.12], 0.06, "#3d2400a8");
}

export function drawArrow(context: Context, palette: Palette, angle: number): void {
  context.rotate(angle);
  triangle(context, 0.19, palette.stone);
  context.strokeStyle = palette.text;
  context.lineWidth = 0.025;
  context.stroke();
}

export function drawCross(context: Context, palette: Palette): void {
  disc(context, 0.28, palette.goal);
  for (const angle of [TURN / 8, TURN / 4]) {
    context.rotate(angle);
    slab(context, [-0.17, -0.035, 0.34, 0.07], 0.03, "#fff");
  }
}

export function drawCursor(context: Context, palette: Palette): void {
  context.strokeStyle = palette.text;
  context.lineWidth = 0.08;
  slab(context, [-0.46, -0.46, 0.92, 0.92], 0.14);
  context.stroke();
}
