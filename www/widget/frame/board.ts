import type { Square } from "../../engine/index.ts";
import type { Session, Snapshot } from "../../model/session.ts";
import { cellAt, same } from "../../model/squares.ts";
import type { Palette } from "../../picture/palette.ts";
import { sceneOf } from "../../picture/scenes/index.ts";
import { Stage } from "../../ui/stage.ts";
import { listenToPointers } from "../input/pointers.ts";
import { viewOf } from "../modes/index.ts";
import type { Stroke } from "../view.ts";

/**
 * The part `board`: its canvas, and what a finger does on it. A finger scrolls the page until a tap
 * on the board grabs it, and again once anything else is touched.
 */
export class BoardPart {
  readonly stage: Stage;
  readonly part: HTMLElement;
  #grabbed = false;
  #session: Session;
  #usesFinger = matchMedia("(pointer: coarse)").matches;
  #stone: Square | undefined;

  constructor(part: HTMLElement, session: Session) {
    this.part = part;
    this.#session = session;
    this.stage = new Stage(part.querySelector("canvas") as HTMLCanvasElement, session.lens);
    part.addEventListener("blur", () => {
      session.cursor = undefined;
      // Not at once: the board may be losing the focus in the middle of a render.
      queueMicrotask(() => session.changed());
    });
    listenToPointers(this.stage, session.lens, {
      scrolls: () => this.#scrolls(),
      grab: () => {
        this.#grabbed = true;
      },
      press: (point) => this.#press(point),
      changed: () => session.changed(),
    });
  }

  /** Whether a press on the board does anything. */
  get handled(): boolean {
    const { figure, lens } = this.#session;
    return !!viewOf(figure.mode).press || lens.zoomed;
  }

  get grabbed(): boolean {
    return this.#grabbed && this.handled;
  }

  watch(host: Element, redraw: () => void, signal: AbortSignal): void {
    const moved = (): void => {
      this.#grabbed &&= this.stage.onScreen;
      redraw();
    };
    this.stage.watch(host, moved, signal);
    const touched = (event: PointerEvent): void => {
      const isFinger = event.pointerType !== "mouse";
      const letsGo = this.#grabbed && !event.composedPath().includes(this.part);
      if (!letsGo && isFinger === this.#usesFinger) return;
      this.#grabbed &&= !letsGo;
      this.#usesFinger = isFinger;
      this.#session.changed();
    };
    host.ownerDocument.addEventListener("pointerdown", touched, { capture: true, signal });
  }

  draw(state: Snapshot, palette: Palette): void {
    const session = this.#session;
    session.fingerScrolls = this.handled && this.#usesFinger && this.#scrolls();
    const scene = sceneOf(state);
    const stone = scene.marks.find(({ kind }) => kind === "stone")?.at;
    // A zoomed view follows a stone that is thrown, but not one that an edit puts back.
    const thrown = state.mode !== "edit" || state.at > 0;
    if (stone && thrown && !same(stone, this.#stone ?? stone)) session.lens.follow(stone);
    this.#stone = stone;
    this.stage.draw(scene, palette);
  }

  /** Asks the style, since a page may give the board every touch with `touch-action: none`. */
  #scrolls(): boolean {
    return getComputedStyle(this.part).touchAction !== "none";
  }

  #press(point: Square): Stroke | undefined {
    const session = this.#session;
    const { model, board, figure } = session;
    // Browsers hand the canvas a finger that lands near it, and its edge may hold the axes.
    if (!cellAt(board, { x: Math.round(point.x), y: Math.round(point.y) })) return undefined;
    this.part.focus({ preventScroll: true });
    session.cursor = undefined;
    const stroke = viewOf(figure.mode).press?.(point, model);
    const end: Stroke["end"] = (dx, dy) => {
      // A swipe that began on another board or in another mode must not end on this one.
      const isSameBoard = figure.mode === "edit" || session.board === board;
      if (session.model === model && isSameBoard) stroke?.end?.(dx, dy);
    };
    return stroke && { ...stroke, end };
  }
}
