import { craft, type OurFile } from "../../engine/check.ts";
import { parseInSlices } from "../../engine/each.ts";
import type { Board } from "../../engine/index.ts";
import { h } from "../../ui/dom.ts";
import { button, copyButton, download } from "../shell/controls.ts";
import { withLanguage } from "../shell/index.ts";
import { keep, kept } from "../shell/kept.ts";
import { stepHeading } from "./controls.ts";
import { Entry } from "./entry.ts";
import { Running } from "./running.ts";
import { Status } from "./status.ts";
import { say, t } from "./text/index.ts";

const MOST_SEED = 2 ** 32 - 1;
const SOURCES = ["crafted", "speed", "own"] as const;

export type Source = (typeof SOURCES)[number];

/** Step 1: the file to run the program on. */
export class InputStep {
  readonly element: HTMLElement;
  /** Undefined while there is no file, or it is being made or read. */
  boards: Board[] | undefined;
  source: Source = SOURCES.find((source) => source === kept("check.source")) ?? "crafted";
  #changed: () => void;
  #job = new AbortController();
  #status = new Status();
  #running = new Running();
  #file = h("textarea", { class: "field", readonly: true, wrap: "off" });
  #seed = h("input", { class: "field", type: "number", min: 0, max: MOST_SEED, required: true });
  #seedLabel = h("label", { class: "seed muted" }, say("seed"), this.#seed);
  #own = new Entry({
    name: "input",
    isComplete: (text) => text.trimEnd().endsWith("\n0 0"),
    changed: (whole) => this.load(whole),
    failed: (error) => {
      this.#job.abort();
      this.#fail(error, true);
    },
  });
  #save = (): void => download(this.#fileName, this.#file.value);
  #copy = (): string => this.#file.value;
  #takers = [
    copyButton(() => t().copy, this.#copy, "primary"),
    button(() => t().download, this.#save),
  ];
  #ours = h(
    "div",
    { class: "entry" },
    this.#file,
    h("div", { class: "actions" }, ...this.#takers, this.#seedLabel),
  );
  #tabs = SOURCES.map((source) => {
    const onclick = (): void => {
      this.source = source;
      void this.load();
    };
    return h("button", { type: "button", onclick }, say(source));
  });

  constructor(changed: () => void) {
    this.#changed = changed;
    this.#seed.value = kept("check.seed") || "1";
    this.#seed.oninput = () => this.#seed.validity.valid && keep("check.seed", this.#seed.value);
    this.#seed.onchange = () => this.load();
    withLanguage(() => this.#file.setAttribute("aria-label", t().ourFile));
    const tabs = h("div", { class: "segmented" }, ...this.#tabs);
    this.element = h(
      "section",
      { class: "card step" },
      h("div", { class: "top" }, stepHeading(1, say("stepInput")), tabs),
      this.#ours,
      this.#own.element,
      this.#status.element,
      this.#running.element,
    );
  }

  get #fileName(): string {
    return this.source === "speed" ? "speed.txt" : `tests-${this.#seed.valueAsNumber}.txt`;
  }

  /** Switches to one of our files, and brings the step into view. */
  use(file: OurFile): void {
    this.source = file === "speed" ? "speed" : "crafted";
    if (file !== "speed") this.#seed.value = `${file}`;
    void this.load();
    this.#tabs[SOURCES.indexOf(this.source)]?.focus();
  }

  async load(reveal = false): Promise<void> {
    this.#job.abort();
    this.#job = new AbortController();
    const { signal } = this.#job;
    const { source } = this;
    keep("check.source", source);
    for (const [index, tab] of this.#tabs.entries()) {
      tab.setAttribute("aria-pressed", `${SOURCES[index] === source}`);
    }
    this.#own.element.hidden = source !== "own";
    this.#ours.hidden = this.#running.element.hidden = source === "own";
    this.#seedLabel.hidden = source !== "crafted";
    this.#setBoards(undefined);
    try {
      await (source === "own" ? this.#read(signal) : this.#craft(signal));
    } catch (error) {
      if (!signal.aborted) this.#fail(error, reveal);
    }
  }

  async #craft(signal: AbortSignal): Promise<void> {
    const isSpeed = this.source === "speed";
    this.#file.value = "";
    if (!isSpeed) {
      if (!this.#seed.validity.valid) return this.#status.problem(() => t().badSeed(MOST_SEED));
      keep("check.seed", this.#seed.value);
    }
    this.#running.show(this.#fileName);
    this.#status.note(() => t().crafting);
    const text = await craft(isSpeed ? "speed" : this.#seed.valueAsNumber, signal);
    const boards = await parseInSlices(text, { signal });
    this.#file.value = text;
    this.#status.note(() => (isSpeed ? t().speedBoards : t().craftedBoards)(boards.length));
    this.#setBoards(boards);
  }

  async #read(signal: AbortSignal): Promise<void> {
    if (this.#own.text.trim() === "") return this.#status.note(() => t().ownHint);
    this.#status.note(() => t().reading);
    const boards = await parseInSlices(this.#own.text, { signal });
    this.#status.note(() => t().ownBoards(boards.length));
    this.#setBoards(boards.length > 0 ? boards : undefined);
  }

  #fail(error: unknown, reveal: boolean): void {
    this.#setBoards(undefined);
    this.#status.fail(error);
    if (reveal) this.#status.reveal();
  }

  #setBoards(boards: Board[] | undefined): void {
    this.boards = boards;
    for (const taker of this.#takers) taker.disabled = !boards;
    this.#changed();
  }
}
