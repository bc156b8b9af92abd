import type { Square } from "../../engine/index.ts";
import { clamp } from "../../model/squares.ts";
import { h } from "../../ui/dom.ts";
import { drawScene } from "../render/draw.ts";
import type { Palette } from "../render/palette.ts";
import type { Scene } from "../render/scene.ts";

/** The canvas: its size, its zoom, and the way from a pointer to a square. */
export class Stage {
  readonly canvas = h("canvas", { "aria-hidden": "true" });
  /** The room that the canvas may fill. */
  readonly room = h("div", { class: "room" }, this.canvas);
  readonly part = h("div", { part: "board" }, this.room);
  /** CSS pixels to a square when the whole board shows. */
  fitted = 0;
  /** CSS pixels to a square that the user asked for. Less than `fitted` has no effect. */
  zoom = 0;
  /** The point of the board to keep in the middle while zoomed. */
  centre: Square = { x: 0, y: 0 };
  #space = { width: 0, height: 0 };
  /** The squares across and down the canvas. */
  #span: Square = { x: 1, y: 1 };

  get zoomed(): boolean {
    return this.zoom > this.fitted;
  }

  measure(): void {
    // Not the bounding box, which a host's transform scales.
    const { width, height } = getComputedStyle(this.room);
    const shown = this.room.clientWidth > 0;
    this.#space = { width: shown ? parseFloat(width) : 0, height: shown ? parseFloat(height) : 0 };
  }

  /** Where a pointer is on the board, in squares. Measured afresh, since the page may have moved. */
  pointAt({ clientX, clientY }: { clientX: number; clientY: number }): Square {
    const { left, top, width, height } = this.canvas.getBoundingClientRect();
    return {
      x: this.centre.x + ((clientX - left) / width - 0.5) * this.#span.x,
      y: this.centre.y + ((clientY - top) / height - 0.5) * this.#span.y,
    };
  }

  /** Moves the view so that the board's point `held` comes to where `under` is now. */
  pan(held: Square, under: Square): void {
    this.centre = { x: this.centre.x + held.x - under.x, y: this.centre.y + held.y - under.y };
  }

  draw(scene: Scene, palette: Palette): void {
    const { canvas } = this;
    const { width: columns, height: rows } = scene.board;
    const ratio = devicePixelRatio;
    // A figure that is hidden on screen may still be printed, so it is drawn at a plain size.
    const width = Math.floor((this.#space.width || columns * 24) * ratio + 0.01);
    const height = Math.floor((this.#space.height || rows * 24) * ratio + 0.01);
    // A whole number of device pixels to a square keeps every edge sharp.
    const fitted = Math.max(1, Math.floor(Math.min(width / columns, height / rows)));
    const size = Math.max(fitted, Math.round(this.zoom * ratio));
    this.fitted = fitted / ratio;

    const across = Math.min(width, size * columns);
    const down = Math.min(height, size * rows);
    if (canvas.width !== across || canvas.height !== down) {
      canvas.width = across;
      canvas.height = down;
    }
    canvas.style.width = `${across / ratio}px`;
    canvas.style.height = `${down / ratio}px`;
    canvas.style.borderRadius = `${Math.min(12, size / ratio / 5)}px`;

    const span = { x: across / size, y: down / size };
    const inside = (at: number, seen: number, all: number): number =>
      clamp(at, seen / 2 - 0.5, all - seen / 2 - 0.5);
    this.#span = span;
    this.centre = {
      x: inside(this.centre.x, span.x, columns),
      y: inside(this.centre.y, span.y, rows),
    };

    const context = canvas.getContext("2d");
    if (!context) return;
    const shift = (at: number, pixels: number): number =>
      Math.round(pixels / 2 - (at + 0.5) * size);
    context.setTransform(1, 0, 0, 1, shift(this.centre.x, across), shift(this.centre.y, down));
    context.clearRect(0, 0, size * columns, size * rows);
    drawScene(context, scene, palette, size, ratio);
  }
}
