// The picture in Export and Share, on which the author rings squares and draws arrows.
import type { Square } from "../../../engine/index.ts";
import { checkedMarks, type Figure } from "../../../model/figure.ts";
import type { Snapshot } from "../../../model/session.ts";
import { fromLine, nearest } from "../../../model/squares.ts";
import { marginOf } from "../../../picture/draw.ts";
import { sceneOf } from "../../../picture/scenes/index.ts";
import { h, setAttribute, setText } from "../../../ui/dom.ts";
import { errorText } from "../../../ui/errors.ts";
import { button } from "../../shell/controls.ts";
import { language } from "../../shell/index.ts";
import { remarked, toggleMark } from "../state/marking.ts";
import type { Studio } from "../state/studio.ts";
import { t } from "../text/index.ts";
import { segmented } from "../view/controls.ts";
import { fitted, paintOn } from "./picture.ts";
import { doubtText, workOut } from "./working.ts";

const LONGEST_PIXELS = 448;
const AXES = { none: null, zero: 0, one: 1 } as const;

/** The marks and the axes are the studio's, so the page, its links and its pictures all have them. */
export class Preview {
  readonly element: HTMLElement;
  /** What the picture alone would not say about its route. */
  readonly doubts = h("p", { class: "doubts", role: "status" });
  readonly #studio: Studio;
  readonly #changed: () => void;
  readonly #canvas = h("canvas", { role: "img", "aria-label": t().marks.preview });
  readonly #fault = h("p", { class: "warning", role: "alert" });
  readonly #field = h("input", {
    class: "field",
    type: "text",
    spellcheck: "false",
    placeholder: "1,0 1,0>3,2 2,2:A",
    "aria-label": t().marks.field,
    onchange: () => this.#type(),
  });
  #worked: Snapshot | undefined;
  #work = new AbortController();

  constructor(studio: Studio, closed: AbortSignal, changed: () => void) {
    this.#studio = studio;
    this.#changed = changed;
    const text = t().marks;
    const chosen = Object.entries(AXES).find(([, first]) => first === studio.sheet.figure.axes);
    const axes = segmented(text.axes, text.axesFrom, chosen?.[0] ?? "", (name) =>
      this.#adjust({ axes: AXES[name] }),
    );
    const clear = button(text.clear, () => this.#adjust({ marks: "" }));
    const tools = h(
      "div",
      { class: "stack" },
      h("p", { class: "muted" }, text.help),
      h("div", { class: "beside marks" }, this.#field, clear),
      this.#fault,
      axes,
    );
    // A finger that lands on the picture means to scroll the dialog, until these are opened.
    const open = !matchMedia("(pointer: coarse)").matches;
    const ontoggle = (): boolean => this.#canvas.classList.toggle("marking", drawer.open);
    const drawer = h("details", { open, ontoggle }, h("summary", {}, text.add), tools);
    this.element = h(
      "div",
      { class: "preview" },
      h("div", { class: "easel" }, this.#canvas),
      drawer,
    );
    this.#listenToPointer();
    closed.addEventListener("abort", () => this.#work.abort());
  }

  /** What is drawn. There is nothing until it has been worked out. */
  get state(): Snapshot | undefined {
    return this.#worked && remarked(this.#worked, this.#studio.sheet.figure);
  }

  show(figure: Figure): void {
    this.#work.abort();
    this.#work = new AbortController();
    const report = (state?: Snapshot): void => {
      this.#worked = state;
      setText(this.doubts, state ? doubtText(state) : t().doubts.working);
      this.#render();
    };
    report();
    workOut(figure, this.#work.signal, report).catch(() => setText(this.doubts, t().doubts.tooFar));
  }

  #render(): void {
    if (document.activeElement !== this.#field) this.#field.value = this.#studio.sheet.figure.marks;
    setAttribute(this.#canvas, "aria-busy", !this.#worked);
    this.#paint(this.state);
    this.#changed();
  }

  #paint(state: Snapshot | undefined): void {
    if (state) paintOn(this.#canvas, fitted(sceneOf(state), LONGEST_PIXELS));
  }

  #adjust(change: Partial<Pick<Figure, "marks" | "axes">>): void {
    this.#studio.adjust(change);
    this.#field.value = this.#studio.sheet.figure.marks;
    this.#fault.replaceChildren();
    this.#render();
  }

  #type(): void {
    const board = fromLine(this.#studio.sheet.figure.board);
    try {
      this.#adjust({ marks: checkedMarks("marks", this.#field.value, board) });
    } catch (error) {
      setText(this.#fault, errorText(error, language()));
    }
  }

  #squareAt({ clientX, clientY }: PointerEvent, { board, figure }: Snapshot): Square {
    const { left, top, width } = this.#canvas.getBoundingClientRect();
    const margin = marginOf(board, figure.axes);
    const along = (pixels: number): number =>
      (pixels / width) * (board.width + margin) - margin - 0.5;
    return nearest(board, { x: along(clientX - left), y: along(clientY - top) });
  }

  #listenToPointer(): void {
    let drag: { pointer: number; from: Square } | undefined;
    const marksAt = (event: PointerEvent): string | undefined => {
      const { state } = this;
      if (!state || drag?.pointer !== event.pointerId) return undefined;
      return toggleMark(state.figure.marks, drag.from, this.#squareAt(event, state));
    };
    this.#canvas.onpointerdown = (event) => {
      if (!this.state || !event.isPrimary || event.button !== 0) return;
      drag = { pointer: event.pointerId, from: this.#squareAt(event, this.state) };
      this.#canvas.setPointerCapture(event.pointerId);
    };
    this.#canvas.onpointermove = (event) => {
      const [{ state }, marks] = [this, marksAt(event)];
      if (state && marks !== undefined) this.#paint(remarked(state, { ...state.figure, marks }));
    };
    this.#canvas.onpointerup = (event) => {
      const marks = marksAt(event);
      if (marks === undefined) return;
      drag = undefined;
      this.#adjust({ marks });
    };
    this.#canvas.onpointercancel = () => {
      drag = undefined;
      this.#render();
    };
  }
}
