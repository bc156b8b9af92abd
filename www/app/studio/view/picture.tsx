// Drawings on canvases, for tiles, previews and files.
import type { CanvasHTMLAttributes, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { scaled } from "../../../picture/arrange.ts";
import { paint } from "../../../picture/canvas.ts";
import { drawScene } from "../../../picture/draw.ts";
import type { Scene } from "../../../picture/scene.ts";
import { type Drawing, TILE } from "../../../picture/shapes.ts";
import { pagePalette } from "../../shell/theme.ts";

/** Safari on a phone gives up on a larger canvas. */
const MOST_PIXELS = 16_000_000;
const LONGEST_SIDE = 16_000;

/** A scene in pixels, with the largest whole squares that keep the board within `longest`. */
export function fitted(scene: Scene, longest: number, palette = pagePalette()): Drawing {
  const { width, height } = scene.board;
  const square = Math.min(56, Math.floor(longest / Math.max(width, height)));
  return scaled(drawScene(scene, palette, square), square / TILE);
}

/** Sizes the canvas to the drawing, at `density` pixels to one of its own if there is room. */
export function paintOn(canvas: HTMLCanvasElement, drawing: Drawing, density = 2): void {
  const { left, top, width, height, shapes } = drawing;
  const room = Math.sqrt(MOST_PIXELS / (width * height));
  const scale = Math.min(density, room, LONGEST_SIDE / Math.max(width, height));
  canvas.width = Math.round(width * scale);
  canvas.height = Math.round(height * scale);
  const at = { x: -left * scale, y: -top * scale };
  paint(canvas.getContext("2d") as CanvasRenderingContext2D, [{ at, scale, parts: shapes }]);
}

interface PictureProps extends CanvasHTMLAttributes {
  drawing: Drawing;
  /** Without one, screen readers pass it over. */
  label?: string;
}

export function Picture({ drawing, label, ...rest }: PictureProps): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => paintOn(canvas.current as HTMLCanvasElement, drawing), [drawing]);
  return <canvas ref={canvas} role="img" aria-label={label} aria-hidden={!label} {...rest} />;
}
