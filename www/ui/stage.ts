import type { Square } from "../engine/index.ts";
import type { Lens } from "../model/lens.ts";
import { clamp } from "../model/squares.ts";
import { paint } from "../picture/canvas.ts";
import { drawScene, marginOf } from "../picture/draw.ts";
import type { Palette } from "../picture/palette.ts";
import type { Scene } from "../picture/scene.ts";
import { TILE } from "../picture/shapes.ts";

/** Canvases far from the screen keep their pixels only while all of them hold fewer than this. */
const MOST_PIXELS = 8_000_000;
let pixelsHeld = 0;

const isInside = (entries: IntersectionObserverEntry[]): boolean =>
  !!entries.at(-1)?.isIntersecting;

/** Sizes a canvas to its room, and paints a scene on it. */
export class Stage {
  readonly canvas: HTMLCanvasElement;
  /** What the canvas may fill. Its size must not depend on the canvas. */
  readonly room: Element;
  onScreen = false;
  #lens: Lens;
  #near = false;
  #printing = false;
  /** The width and height of the room, while it has any. */
  #space: number[] = [];

  constructor(canvas: HTMLCanvasElement, lens: Lens) {
    canvas.width = canvas.height = 0;
    this.canvas = canvas;
    this.room = canvas.parentElement as Element;
    this.#lens = lens;
  }

  /** Calls `redraw` whenever the picture may need it, until `signal` aborts. It should draw at once. */
  watch(subject: Element, redraw: () => void, signal: AbortSignal): void {
    const resized = (): void => {
      // Not the bounding box, which a host's transform scales.
      const { width, height } = getComputedStyle(this.room);
      const shown = this.room.clientWidth > 0;
      this.#space = shown ? [parseFloat(width), parseFloat(height)] : [];
      redraw();
    };
    const onScreen = new IntersectionObserver((entries) => {
      this.onScreen = isInside(entries);
      redraw();
    });
    const approached = (entries: IntersectionObserverEntry[]): void => {
      this.#near = isInside(entries);
      redraw();
    };
    const near = new IntersectionObserver(approached, { rootMargin: "300px" });
    const size = new ResizeObserver(resized);
    onScreen.observe(subject);
    near.observe(subject);
    size.observe(this.room);

    const watchRatio = (): void => {
      const changed = (): void => {
        resized();
        watchRatio();
      };
      const present = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
      present.addEventListener("change", changed, { once: true, signal });
    };
    watchRatio();
    // No frame runs between a print's layout and its pages. Browsers differ in which of these they send.
    const print = (event: Event): void => {
      this.#printing = event.type === "beforeprint" || !!(event as MediaQueryListEvent).matches;
      resized();
    };
    matchMedia("print").addEventListener("change", print, { signal });
    for (const name of ["beforeprint", "afterprint"]) addEventListener(name, print, { signal });

    signal.addEventListener("abort", () => {
      for (const observer of [onScreen, near, size]) observer.disconnect();
      this.onScreen = this.#near = false;
      this.#resize(0, 0);
    });
  }

  /** Where a pointer is on the board, in squares. Measured afresh, since the page may have moved. */
  pointAt({ clientX, clientY }: { clientX: number; clientY: number }): Square {
    const { left, top, width, height } = this.canvas.getBoundingClientRect();
    const { centre, span } = this.#lens;
    return {
      x: centre.x + ((clientX - left) / width - 0.5) * span.width,
      y: centre.y + ((clientY - top) / height - 0.5) * span.height,
    };
  }

  draw(scene: Scene, palette: Palette): void {
    const { canvas } = this;
    const lens = this.#lens;
    const margin = marginOf(scene.board, scene.axes);
    const [columns, rows] = [scene.board.width + margin, scene.board.height + margin];
    const ratio = devicePixelRatio;
    // A figure that is hidden on screen may still be printed, so it is drawn at a plain size.
    const width = Math.floor((this.#space[0] || columns * 24) * ratio + 0.01);
    const height = Math.floor((this.#space[1] || rows * 24) * ratio + 0.01);
    // A whole number of device pixels to a square keeps every edge sharp.
    const fitted = Math.max(1, Math.floor(Math.min(width / columns, height / rows)));
    const size = Math.max(fitted, Math.round(lens.zoom * ratio));
    const across = Math.min(width, Math.ceil(size * columns));
    const down = Math.min(height, Math.ceil(size * rows));
    canvas.style.width = `${across / ratio}px`;
    canvas.style.height = `${down / ratio}px`;

    const span = { width: across / size, height: down / size };
    const inside = (at: number, seen: number, all: number): number =>
      clamp(at + margin, seen / 2 - 0.5, all - seen / 2 - 0.5) - margin;
    const centre = {
      x: inside(lens.centre.x, span.width, columns),
      y: inside(lens.centre.y, span.height, rows),
    };
    Object.assign(lens, { fitted: fitted / ratio, span, centre });

    const others = pixelsHeld - canvas.width * canvas.height;
    const wanted =
      this.onScreen || this.#near || this.#printing || others + across * down < MOST_PIXELS;
    this.#resize(wanted ? across : 0, wanted ? down : 0);
    const context = wanted && canvas.getContext("2d");
    if (!context) return;
    const shift = (at: number, pixels: number): number =>
      Math.round(pixels / 2 - (at + 0.5) * size);
    context.resetTransform();
    context.clearRect(0, 0, across, down);
    context.translate(shift(centre.x, across), shift(centre.y, down));
    context.scale(size / TILE, size / TILE);
    const marks = scene.marks.filter(({ at, to }) => to || lens.shows(at));
    paint(context, drawScene({ ...scene, marks }, palette, size / ratio).shapes);
  }

  #resize(width: number, height: number): void {
    const { canvas } = this;
    if (canvas.width === width && canvas.height === height) return;
    pixelsHeld += width * height - canvas.width * canvas.height;
    Object.assign(canvas, { width, height });
  }
}
