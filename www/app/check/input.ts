import { craft } from "../../engine/check.ts";
import { parseInSlices } from "../../engine/each.ts";
import type { Board } from "../../engine/index.ts";
import { h } from "../../ui/dom.ts";
import { button, download } from "../shell/controls.ts";
import { withLanguage } from "../shell/index.ts";
import { copyButton, stepHeading } from "./controls.ts";
import { Entry } from "./entry.ts";
import { keep, kept } from "./kept.ts";
import { Status } from "./status.ts";
import { say, t } from "./text/index.ts";

const MOST_SEED = 2 ** 32 - 1;

/** Step 1: the file to run the program on, crafted from a seed or the user's own. */
export class InputStep {
  readonly element: HTMLElement;
  /** Undefined while there is no file, or it is being made or read. */
  boards: Board[] | undefined;
  isCrafted = kept("source") !== "own";
  #changed: () => void;
  #job = new AbortController();
  #status = new Status();
  #file = h("textarea", { class: "field", readonly: true, wrap: "off" });
  #seed = h("input", { class: "field", type: "number", min: 0, max: MOST_SEED, required: true });
  #own = new Entry({
    name: "input",
    changed: () => this.load(),
    failed: (error) => this.#status.fail(error),
  });
  #takers = [
    copyButton(say("copy"), () => this.#file.value, "primary"),
    button(say("download"), () =>
      download(this.#fileName, new Blob([this.#file.value], { type: "text/plain" })),
    ),
  ];
  #tabs = [true, false].map((crafted) => {
    const onclick = (): void => {
      this.isCrafted = crafted;
      void this.load();
    };
    return h("button", { type: "button", onclick }, say(crafted ? "crafted" : "own"));
  });
  #panels: HTMLElement[];

  constructor(changed: () => void) {
    this.#changed = changed;
    this.#seed.value = kept("seed") || "1";
    this.#seed.onchange = () => this.load();
    withLanguage(() => {
      this.#file.ariaLabel = t().crafted;
    });
    const seed = h("label", { class: "seed muted" }, say("seed"), this.#seed);
    this.#panels = [
      h(
        "div",
        { class: "entry" },
        this.#file,
        h("div", { class: "actions" }, ...this.#takers, seed),
      ),
      h(
        "div",
        { class: "entry" },
        this.#own.area,
        h("div", { class: "actions" }, ...this.#own.buttons),
      ),
    ];
    const top = h(
      "div",
      { class: "top" },
      stepHeading(1, say("stepInput")),
      h("div", { class: "segmented" }, ...this.#tabs),
    );
    this.element = h("section", { class: "card step" }, top, ...this.#panels, this.#status.element);
  }

  get #fileName(): string {
    return `curling-${this.#seed.valueAsNumber}.txt`;
  }

  async load(): Promise<void> {
    this.#job.abort();
    this.#job = new AbortController();
    const { signal } = this.#job;
    keep("source", this.isCrafted ? "crafted" : "own");
    [this.isCrafted, !this.isCrafted].forEach((chosen, index) => {
      this.#tabs[index]?.setAttribute("aria-pressed", `${chosen}`);
      this.#panels[index]?.toggleAttribute("hidden", !chosen);
    });
    this.#setBoards(undefined);
    try {
      await (this.isCrafted ? this.#craft(signal) : this.#read(signal));
    } catch (error) {
      if (!signal.aborted) this.#status.fail(error);
    }
  }

  async #craft(signal: AbortSignal): Promise<void> {
    this.#file.value = "";
    if (!this.#seed.validity.valid) return this.#status.problem(() => t().badSeed(MOST_SEED));
    keep("seed", this.#seed.value);
    this.#status.note(() => t().crafting);
    const text = await craft(this.#seed.valueAsNumber, signal);
    const boards = await parseInSlices(text, { signal });
    this.#file.value = text;
    const command = h("code", {}, `./a.out < ${this.#fileName}`);
    this.#status.note(() => [t().craftedBoards(boards.length), " ", command]);
    this.#setBoards(boards);
  }

  async #read(signal: AbortSignal): Promise<void> {
    if (this.#own.text.trim() === "") return this.#status.note(() => t().ownHint);
    this.#status.note(() => t().reading);
    const boards = await parseInSlices(this.#own.text, { signal });
    this.#status.note(() => t().ownBoards(boards.length));
    this.#setBoards(boards.length > 0 ? boards : undefined);
  }

  #setBoards(boards: Board[] | undefined): void {
    this.boards = boards;
    for (const taker of this.#takers) taker.disabled = !boards;
    this.#changed();
  }
}
