import type { Square } from "../../engine/index.ts";
import type { Session, Snapshot } from "../../model/session.ts";
import { same } from "../../model/squares.ts";
import type { Palette } from "../../picture/palette.ts";
import { sceneOf } from "../../picture/scenes/index.ts";
import { h, setText } from "../../ui/dom.ts";
import { Stage } from "../../ui/stage.ts";
import { listenToPointers } from "../input/pointers.ts";
import type { Text } from "../text.ts";
import type { Stroke, View } from "../ui.ts";

/**
 * The part `board`: its canvas, and what a finger does on it. A finger scrolls the page until a tap
 * on the board grabs it, and again once anything else is touched. A label always says which.
 */
export class BoardPart {
  readonly stage: Stage;
  readonly part: HTMLElement;
  view: View | undefined;
  #session: Session;
  #refresh: () => void;
  #label = h("p", { class: "finger", "aria-hidden": "true" });
  #usesFinger = matchMedia("(pointer: coarse)").matches;
  #stone: Square | undefined;

  constructor(session: Session, refresh: () => void) {
    this.#session = session;
    this.#refresh = refresh;
    this.stage = new Stage(session.lens);
    const onblur = (): void => {
      session.cursor = undefined;
      // Not at once: the board may be losing the focus because it is being replaced.
      queueMicrotask(refresh);
    };
    this.part = h("div", { part: "board", onblur }, this.stage.room, this.#label);
    listenToPointers(this.stage, session.lens, {
      scrolls: () => this.#scrolls(),
      grab: () => this.part.classList.add("grabbed"),
      press: (point) => this.#press(point),
      hover: () => this.view?.hover?.() && refresh(),
      changed: refresh,
    });
  }

  watch(host: Element, redraw: () => void, signal: AbortSignal): void {
    this.stage.watch(host, redraw, signal);
    const touched = (event: PointerEvent): void => {
      const isFinger = event.pointerType !== "mouse";
      const letsGo = !event.composedPath().includes(this.part) && this.part.matches(".grabbed");
      if (letsGo) this.part.classList.remove("grabbed");
      if (letsGo || isFinger !== this.#usesFinger) this.#refresh();
      this.#usesFinger = isFinger;
    };
    host.ownerDocument.addEventListener("pointerdown", touched, { capture: true, signal });
  }

  draw(state: Snapshot, text: Text, palette: Palette): void {
    const { part, stage } = this;
    const session = this.#session;
    const handled = !!this.view?.press || state.zoomed;
    part.classList.toggle("handled", handled);
    if (!stage.onScreen) part.classList.remove("grabbed");
    session.fingerScrolls = handled && this.#usesFinger && this.#scrolls();
    const grabbed = part.matches(".handled.grabbed");
    setText(this.#label, grabbed ? text.touchOutside : session.fingerScrolls ? text.tapFirst : "");

    const scene = sceneOf(state);
    const stone = scene.marks.find(({ kind }) => kind === "stone")?.at;
    // A zoomed view follows a stone that is thrown, but not one that an edit puts back.
    const thrown = state.mode !== "edit" || state.at > 0;
    if (stone && thrown && !same(stone, this.#stone ?? stone)) session.lens.follow(stone);
    this.#stone = stone;
    stage.draw(scene, palette);
  }

  /** Asks the style, since a page may give the board every touch with `touch-action: none`. */
  #scrolls(): boolean {
    return getComputedStyle(this.part).touchAction !== "none";
  }

  #press(point: Square): Stroke | undefined {
    const session = this.#session;
    const { model } = session;
    const { host } = this.part.getRootNode() as ShadowRoot;
    const board = host.getAttribute("board");
    this.part.focus({ preventScroll: true });
    // Leaving a size field applies it. The press was aimed at a board that is gone.
    if (host.getAttribute("board") !== board) return {};
    session.cursor = undefined;
    const stroke = this.view?.press?.(point);
    // A swipe that began on another board or in another mode must not end on this one.
    const end: Stroke["end"] = (dx, dy) => session.model === model && stroke?.end?.(dx, dy);
    return stroke && { ...stroke, end };
  }
}
