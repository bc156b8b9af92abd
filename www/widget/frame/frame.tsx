import { render } from "preact";
import { nextSlice } from "../../engine/slices.ts";
import type { Events } from "../../model/mode.ts";
import { Session, type Snapshot } from "../../model/session.ts";
import { Clock } from "../../ui/clock.ts";
import { rootsOf, wantsLessMotion } from "../../ui/dom.ts";
import { errorText } from "../../ui/errors.ts";
import { type Language, languageOf } from "../../ui/language.ts";
import { listenToKeys } from "../input/keys.ts";
import { viewOf } from "../modes/index.ts";
import { textIn } from "../text.ts";
import type { Props } from "../view.ts";
import { BoardPart } from "./board.ts";
import { Look } from "./look.tsx";
import { Notes } from "./notes.ts";
import { Parts } from "./parts.tsx";

/** Long work shows its progress after this many slices: ten times a second. */
const SLICES_A_REFRESH = 33;

/** Keeps an element's shadow DOM showing its session, and gives that input, time and work. */
export class Frame {
  readonly session = new Session((name, detail) => this.#emit(name, structuredClone(detail)));
  readonly notes: Notes;
  readonly board: BoardPart;
  /** Shown in place of the figure. The session stays as it is, so mending it brings everything back. */
  #error: Error | undefined;
  /** What was last rendered, if that was a figure. */
  #props: Props<Snapshot> | undefined;
  #host: HTMLElement;
  #root: ShadowRoot;
  #look: Look;
  #language: Language = "en";
  #clock = new Clock((elapsed) => this.#runFrame(elapsed));
  #attached: AbortController | undefined;
  #working = false;
  /** The `at` that the page last heard of. */
  #reported: number | undefined;

  constructor(host: HTMLElement) {
    const { session } = this;
    const root = host.attachShadow({ mode: "open", slotAssignment: "manual" });
    render(<Parts />, root);
    this.#host = host;
    this.#root = root;
    this.#look = new Look(root);
    this.board = new BoardPart(root.querySelector("[part=board]") as HTMLElement, session);
    this.notes = new Notes(host, root.querySelector("[part=notes]") as HTMLSlotElement, (at) => {
      // A replay acts the throw out, since that is what the note is about.
      if (this.showing && session.model.showThrow) session.model.showThrow(at);
      else host.setAttribute("at", `${at}`);
    });

    listenToKeys(root, (key) => {
      if (key.shift && key.direction && key.onBoard) return !!session.explore(key.direction);
      return !!viewOf(session.figure.mode).key?.(key, session.model, session);
    });
    // Controls only make moves. Whatever they did is shown from here.
    for (const type of ["click", "input", "change", "keydown"]) {
      root.addEventListener(type, () => session.changed());
    }
    session.calm = wantsLessMotion();
    session.subscribe(() => this.#refresh());
  }

  /** Whether it shows a figure, and not an error or nothing yet. */
  get showing(): boolean {
    return !!this.session.figure && !this.#error;
  }

  /** Animation and long work run only while someone may be looking. */
  get #watched(): boolean {
    return this.showing && this.board.stage.onScreen;
  }

  attach(): void {
    const host = this.#host;
    this.#attached = new AbortController();
    const { signal } = this.#attached;
    const redraw = (): void => {
      if (this.showing && !this.board.stage.onScreen) this.session.rest();
      this.#refresh();
      this.#draw();
    };
    this.#look.watch(redraw, signal);
    this.board.watch(host, redraw, signal);

    const speak = (): void => {
      this.#language = languageOf(host);
      this.#refresh();
    };
    const languages = new MutationObserver(speak);
    for (const root of rootsOf(host)) {
      languages.observe(root, { subtree: true, attributeFilter: ["lang"] });
    }
    signal.addEventListener("abort", () => languages.disconnect());
    speak();
  }

  detach(): void {
    this.#attached?.abort();
    this.#attached = undefined;
    if (this.showing) this.session.rest();
  }

  clearError(): void {
    this.#error = undefined;
  }

  showError(error: Events["error"]["error"]): void {
    if (error.message === this.#error?.message) return;
    if (this.showing) this.session.rest();
    this.#error = error;
    this.#refresh();
    this.#emit("error", { error });
  }

  /** Brings the DOM up to date now, and the canvas in the next frame. */
  #refresh(): void {
    if (!this.#attached) return;
    const root = this.#root;
    const { session, board } = this;
    const state = this.showing ? session.snapshot() : undefined;
    this.#clock.wake();
    this.#look.follow(state);
    if (!state) {
      this.#props = undefined;
      render(<Parts error={this.#error && errorText(this.#error, this.#language)} />, root);
      this.notes.follow(undefined);
      return;
    }

    const focused = root.activeElement;
    const text = textIn(this.#language);
    const props = { state, session, model: session.model, text, palette: this.#look.lastPalette };
    const { handled, grabbed } = board;
    this.#props = props;
    render(<Parts shown={{ view: viewOf(state.mode), props, handled, grabbed }} />, root);
    // When the control that had the focus is gone, the keys should still come here.
    if (focused && !focused.isConnected) board.part.focus({ preventScroll: true });
    this.notes.follow(state.note);
    this.#reported ??= state.at;
    void this.#work();
  }

  #runFrame(elapsed: number): boolean {
    const { session } = this;
    session.calm = wantsLessMotion();
    const moved = this.#watched && !!session.model.tick?.(elapsed);
    if (moved) session.changed();
    this.#draw();
    const state = this.#props?.state;
    if (state && state.at !== this.#reported) {
      this.#reported = state.at;
      this.#emit("step", { at: state.at, ...(state.mode === "search" && state.step) });
    }
    return moved;
  }

  #draw(): void {
    if (!this.#attached || !(this.#props || this.#error)) return;
    const palette = this.#look.palette();
    if (!this.#props) return;
    const { state } = this.#props;
    const { session } = this;
    this.board.draw(state, palette);
    // Drawing measures the page, and some controls depend on what it finds.
    const isCurrent =
      palette === this.#props.palette &&
      state.zoomable === session.lens.useful &&
      state.zoomed === session.lens.zoomed &&
      state.fingerScrolls === session.fingerScrolls;
    if (!isCurrent) this.#refresh();
  }

  async #work(): Promise<void> {
    if (this.#working || !this.#watched) return;
    this.#working = true;
    let slices = 0;
    await nextSlice();
    while (this.#watched && this.session.work()) {
      if (++slices % SLICES_A_REFRESH === 0) this.session.changed();
      await nextSlice();
    }
    this.#working = false;
    if (slices > 0) this.session.changed();
  }

  #emit<Name extends keyof Events>(name: Name, detail: Events[Name]): void {
    const event = new CustomEvent(`curling-${name}`, { detail, bubbles: true, composed: true });
    // A moment later, so that a listener that drives the figure finds it at rest.
    queueMicrotask(() => this.#host.dispatchEvent(event));
  }
}
