import { nextSlice } from "../../engine/slices.ts";
import { attributeOf, type Figure, type Mode, spell } from "../../model/figure.ts";
import type { Note } from "../../model/marks.ts";
import type { Events } from "../../model/mode.ts";
import { Session, type Snapshot } from "../../model/session.ts";
import { marginOf } from "../../picture/draw.ts";
import { Clock } from "../../ui/clock.ts";
import { h, rootsOf, setAttribute, setText, wantsLessMotion } from "../../ui/dom.ts";
import { errorText } from "../../ui/errors.ts";
import { languageOf } from "../../ui/language.ts";
import { listenToKeys } from "../input/keys.ts";
import { editView } from "../modes/edit/view.ts";
import { playView } from "../modes/play/view.ts";
import { replayView, stillView } from "../modes/replay/view.ts";
import { searchView } from "../modes/search/view.ts";
import { textIn } from "../text.ts";
import type { Ui, View } from "../ui.ts";
import { BoardPart } from "./board.ts";
import { Look } from "./look.ts";
import { narrator } from "./narrator.ts";
import { Notes } from "./notes.ts";

const VIEWS: Record<Mode, (ui: never) => View> = {
  view: stillView,
  replay: replayView,
  play: playView,
  edit: editView,
  search: searchView,
};

/** Long work shows its progress after this many slices: ten times a second. */
const SLICES_A_REFRESH = 33;

/** The figure's own CSS variables, which layout.css explains. */
function variablesOf({ board, figure, mode, zoomed }: Snapshot): string {
  const margin = marginOf(board, figure.axes);
  const hasControls = mode !== "view" && figure.controls !== "none";
  const hasTree = mode === "search" && figure.tree;
  const size = `--_columns:${board.width + margin};--_rows:${board.height + margin};--_zoomed:${+zoomed};`;
  const columns = hasTree && hasControls ? "--_column:340px;--_tallest:300px;" : "";
  return `${size}${columns}--_least:${hasTree ? 760 : hasControls ? 360 : 0}px;`;
}

/** Keeps an element's shadow DOM showing its session, and gives that input, time and work. */
export class Frame {
  readonly session: Session;
  readonly notes: Notes;
  readonly board: BoardPart;
  /** Absent until a figure is shown, and while an error is. */
  #shown: { mode: Mode; ui: Ui<Snapshot>; view: View; bindings: (() => void)[] } | undefined;
  #error: Error | undefined;
  #host: HTMLElement;
  #root: ShadowRoot;
  #look: Look;
  #text = textIn("en");
  #message = h("p", { part: "error" });
  #clock = new Clock((elapsed) => this.#runFrame(elapsed));
  #attached: AbortController | undefined;
  #working = false;
  /** The `at` that the page last heard of. */
  #reported: number | undefined;

  constructor(host: HTMLElement, css: string) {
    const refresh = (): void => this.refresh();
    const root = host.attachShadow({ mode: "open", slotAssignment: "manual" });
    const session = new Session({
      emit: (name, detail) => this.#emit(name, structuredClone(detail)),
      write: (field, value) => setAttribute(host, attributeOf(field), spell(value)),
    });
    this.#host = host;
    this.#root = root;
    this.#look = new Look(root, css);
    this.session = session;
    this.notes = new Notes(host, (at) => {
      // A replay acts the throw out, since that is what the note is about.
      if (this.#shown && session.model.showThrow) session.model.showThrow(at);
      else host.setAttribute("at", `${at}`);
    });
    root.append(this.notes.part);
    this.board = new BoardPart(session, refresh);

    listenToKeys(root, this.board.part, (key) => {
      if (key.shift && key.direction && key.onBoard) return !!session.explore(key.direction);
      return !!this.#shown?.view.key?.(key);
    });
    // Controls only make moves. Whatever they did is shown from here.
    for (const type of ["click", "input", "change", "keydown"])
      root.addEventListener(type, refresh);
  }

  /** Whether it shows a figure, and not an error or nothing yet. */
  get showing(): boolean {
    return !!this.#shown;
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
      if (this.#shown && !this.board.stage.onScreen) this.session.rest();
      this.refresh();
      this.#draw();
    };
    this.#look.watch(redraw, signal);
    this.board.watch(host, redraw, signal);

    const speak = (): void => {
      this.#text = textIn(languageOf(host));
      this.refresh();
    };
    const languages = new MutationObserver(speak);
    for (const root of rootsOf(host))
      languages.observe(root, { subtree: true, attributeFilter: ["lang"] });
    signal.addEventListener("abort", () => languages.disconnect());
    speak();
  }

  detach(): void {
    this.#attached?.abort();
    this.#attached = undefined;
    if (this.#shown) this.session.rest();
  }

  show(figure: Figure, notes: Note[], atWasSet: boolean): void {
    const { session } = this;
    session.calm = wantsLessMotion();
    session.notes = notes;
    session.show(figure, atWasSet);
    if (this.#shown?.mode !== figure.mode) this.#build(figure.mode);
    this.refresh();
  }

  /** The session stays as it is, so mending the attribute brings everything back. */
  showError(error: Events["error"]["error"]): void {
    if (!this.#shown && error.message === this.#error?.message) return;
    if (this.#shown) this.session.rest();
    this.#shown = undefined;
    this.#error = error;
    this.#clear();
    this.notes.part.before(this.#message);
    this.#look.set("auto", "");
    this.refresh();
    this.#emit("error", { error });
  }

  /** Brings the DOM up to date now, and the canvas in the next frame. */
  refresh(): void {
    if (!this.#attached) return;
    this.#clock.wake();
    if (this.#shown) {
      this.#bind();
      void this.#work();
    } else if (this.#error) {
      setText(this.#message, `<curling-board> ${errorText(this.#error, languageOf(this.#host))}`);
    }
  }

  #build(mode: Mode): void {
    const root = this.#root;
    const { session, board } = this;
    const focused = root.activeElement;
    const bindings: (() => void)[] = [];
    const bind = (update: () => void): void => void bindings.push(update);
    const refresh = (): void => this.refresh();
    const ui = { state: session.snapshot(), actions: session, text: this.#text, bind, refresh };
    const view = VIEWS[mode](ui as never);
    const { above = [], below = [] } = view;
    bind(() => {
      for (const part of [...above, ...below])
        part.classList.toggle("unwanted", ui.state.figure.controls === "none");
    });

    // The board stays in place, and so keeps the focus.
    this.#clear(board.part);
    if (!board.part.parentNode) this.notes.part.before(board.part);
    board.part.before(...above);
    board.part.after(narrator(ui, view, board.part), ...below);
    board.view = view;
    this.#shown = { mode, ui, view, bindings };
    this.#keepFocus(focused);
  }

  #clear(spared?: Element): void {
    const kept = [this.#look.probes, this.notes.part, spared];
    for (const child of [...this.#root.children]) if (!kept.includes(child)) child.remove();
  }

  #bind(): void {
    if (!this.#shown) return;
    const { ui, bindings } = this.#shown;
    const focused = this.#root.activeElement;
    const state = this.session.snapshot();
    Object.assign(ui, { state, text: this.#text });
    for (const update of bindings) update();
    this.notes.mark(state.note);
    this.#look.set(state.figure.theme, variablesOf(state));
    this.#reported ??= state.at;
    this.#keepFocus(focused);
  }

  /** When the control that had the focus is gone, the keys should still come here. */
  #keepFocus(focused: Element | null): void {
    const gone = focused && (!focused.isConnected || focused.hasAttribute("hidden"));
    if (gone) this.board.part.focus({ preventScroll: true });
  }

  #runFrame(elapsed: number): boolean {
    this.session.calm = wantsLessMotion();
    const moved = this.#watched && !!this.session.model.tick?.(elapsed);
    if (moved) this.refresh();
    this.#draw();
    const at = this.#shown?.ui.state.at ?? this.#reported;
    if (at !== undefined && at !== this.#reported) this.#emit("step", { at });
    this.#reported = at;
    return moved;
  }

  #draw(): void {
    if (!this.#attached || !(this.#shown || this.#error)) return;
    const palette = this.#look.palette();
    if (!this.#shown) return;
    const { ui, view } = this.#shown;
    const { lens } = this.session;
    this.board.draw(ui.state, ui.text, palette);
    view.draw?.(palette);
    // Drawing measures the page, and some controls depend on what it finds.
    const { zoomable, zoomed, fingerScrolls } = ui.state;
    const isCurrent =
      zoomable === lens.useful &&
      zoomed === lens.zoomed &&
      fingerScrolls === this.session.fingerScrolls;
    if (!isCurrent) this.refresh();
  }

  async #work(): Promise<void> {
    if (this.#working || !this.#watched) return;
    this.#working = true;
    let slices = 0;
    await nextSlice();
    while (this.#watched && this.session.work()) {
      if (++slices % SLICES_A_REFRESH === 0) this.refresh();
      await nextSlice();
    }
    if (slices > 0) this.refresh();
    this.#working = false;
  }

  #emit<Name extends keyof Events>(name: Name, detail: Events[Name]): void {
    const event = new CustomEvent(`curling-${name}`, { detail, bubbles: true, composed: true });
    // A moment later, so that a listener that drives the figure finds it at rest.
    queueMicrotask(() => this.#host.dispatchEvent(event));
  }
}
