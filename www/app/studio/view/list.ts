import type { Board } from "../../../engine/index.ts";
import { clamp } from "../../../model/squares.ts";
import { h, setAttribute, setText } from "../../../ui/dom.ts";
import { button, copyButton, linkButton } from "../../shell/controls.ts";
import { type Batch, judgeAnswer } from "../state/batch.ts";
import { pickedRow } from "../state/sheet.ts";
import type { Studio } from "../state/studio.ts";
import { t } from "../text/index.ts";
import { closeButton, renderWith } from "./controls.ts";

const ROW_PIXELS = 32;
/** At most: a small screen shows fewer. */
const VISIBLE_ROWS = 6;
/** Drawn beyond each edge, so that a fast scroll shows no gap. */
const SPARE_ROWS = 6;

/** The boards of a file with their answers. Only the rows in sight exist. */
export class BoardList {
  readonly element: HTMLElement;
  readonly #studio: Studio;
  readonly #title = h("h2", { id: "list-title" });
  readonly #state = h("p", { class: "muted", role: "status" });
  readonly #progress = h("progress", { "aria-labelledby": "list-title" });
  readonly #rows = h("div", { class: "rows", role: "none" });
  readonly #box = h(
    "div",
    { class: "listbox", role: "listbox", tabindex: 0, "aria-labelledby": "list-title" },
    this.#rows,
  );
  readonly #close = closeButton(() => this.#studio.closeList());
  readonly #stop = button(
    () => t().stop,
    () => this.#batch?.stop(),
  );
  readonly #copy = copyButton(
    () => t().list.copy,
    () => this.#batch?.answers() ?? "",
  );
  /** Kept while in sight, since a click is lost if its row is replaced between down and up. */
  readonly #rowAt = new Map<number, HTMLElement>();
  #batch: Batch | undefined;
  #picked = 0;
  #frame = 0;

  constructor(studio: Studio) {
    this.#studio = studio;
    const printing = linkButton(
      () => t().list.print,
      () => print(),
    );
    const heading = h("div", { class: "heading" }, this.#title, printing, this.#close);
    const buttons = h("div", { class: "beside" }, this.#state, this.#copy, this.#stop);
    this.element = h(
      "div",
      { class: "card list", hidden: true },
      heading,
      this.#box,
      this.#progress,
      buttons,
    );
    this.#box.style.setProperty("--row", `${ROW_PIXELS}px`);
    this.#box.addEventListener("scroll", () => this.#render());
    this.#box.addEventListener("keydown", (event) => this.#onKey(event));
    renderWith(studio, () => this.#follow());
  }

  #follow(): void {
    const { batch, sheet } = this.#studio;
    this.element.hidden = !batch;
    const isOtherList = batch?.boards !== this.#batch?.boards;
    this.#batch = batch;
    if (!batch) return;
    if (isOtherList) {
      this.#picked = -1;
      this.#rowAt.clear();
      this.#rows.replaceChildren();
      this.#rows.style.height = `${batch.boards.length * ROW_PIXELS}px`;
    }
    const row = pickedRow(sheet) ?? Math.max(0, this.#picked);
    if (row !== this.#picked) this.#scrollTo(row);
    batch.onProgress = () => {
      this.#frame ||= requestAnimationFrame(() => {
        this.#frame = 0;
        this.#render();
      });
    };
    this.#render();
  }

  #scrollTo(row: number): void {
    this.#picked = row;
    const top = row * ROW_PIXELS;
    const lowestTop = top + ROW_PIXELS - this.#box.clientHeight;
    this.#box.scrollTop = Math.max(lowestTop, Math.min(this.#box.scrollTop, top));
  }

  /** A row that is half in sight stays where it was clicked. */
  #click(row: number): void {
    this.#picked = row;
    this.#studio.pickRow(row);
  }

  #onKey(event: KeyboardEvent): void {
    const moves = {
      ArrowUp: -1,
      ArrowDown: 1,
      PageUp: -VISIBLE_ROWS,
      PageDown: VISIBLE_ROWS,
      Home: -Infinity,
      End: Infinity,
      Enter: 0,
    };
    const move = (moves as Record<string, number | undefined>)[event.key];
    if (move === undefined) return;
    event.preventDefault();
    const last = (this.#batch?.boards.length ?? 0) - 1;
    this.#studio.pickRow(clamp(this.#picked + move, 0, last));
  }

  #render(): void {
    if (!this.#batch) return;
    const { boards, settled, running, limit } = this.#batch;
    const { list } = t();
    const left = boards.length - settled;
    this.#title.textContent = list.title(boards.length);
    setAttribute(this.#close, "aria-label", list.close);
    setAttribute(this.#state, "aria-busy", running);
    const state = running
      ? list.solving(settled)
      : left > 0
        ? list.stopped(left)
        : list.done(limit);
    setText(this.#state, state);
    this.#progress.value = settled / boards.length;
    this.#progress.style.visibility = running ? "" : "hidden";
    this.#stop.hidden = !running;
    this.#copy.hidden = running;
    this.#renderRows(this.#batch);
  }

  #renderRows({ boards, verdicts }: Batch): void {
    const top = Math.floor(this.#box.scrollTop / ROW_PIXELS);
    const first = Math.max(0, top - SPARE_ROWS);
    const end = Math.min(boards.length, top + VISIBLE_ROWS + SPARE_ROWS);
    for (const [index, row] of this.#rowAt) {
      if (index >= first && index < end) continue;
      row.remove();
      this.#rowAt.delete(index);
    }
    const onShow = pickedRow(this.#studio.sheet);
    for (let index = first; index < end; index++) {
      const row = this.#rowAt.get(index) ?? this.#addRow(index, boards);
      setAttribute(row, "aria-selected", index === onShow);
      setText(row.children[0], t().list.board(index + 1));
      setText(
        row.children[2],
        verdicts[index] ? judgeAnswer(verdicts[index]).replace(">=", "≥ ") : "…",
      );
    }
    if (this.#rowAt.has(this.#picked))
      this.#box.setAttribute("aria-activedescendant", `row-${this.#picked}`);
    else this.#box.removeAttribute("aria-activedescendant");
  }

  #addRow(index: number, boards: readonly Board[]): HTMLElement {
    const place = { id: `row-${index}`, "aria-posinset": index + 1, "aria-setsize": boards.length };
    const size = h("span", { class: "muted" }, `${boards[index].width} × ${boards[index].height}`);
    const row = h(
      "div",
      { role: "option", ...place, onclick: () => this.#click(index) },
      h("span"),
      size,
      h("b"),
    );
    row.style.top = `${index * ROW_PIXELS}px`;
    row.style.height = `${ROW_PIXELS}px`;
    const later = [...this.#rowAt.keys()].filter((other) => other > index);
    this.#rows.insertBefore(row, this.#rowAt.get(Math.min(...later)) ?? null);
    this.#rowAt.set(index, row);
    return row;
  }
}
