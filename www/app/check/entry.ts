import { h } from "../../ui/dom.ts";
import { button } from "../shell/controls.ts";
import { bytesOf, decode } from "../shell/files.ts";
import { withLanguage } from "../shell/index.ts";
import { keep, kept } from "../shell/kept.ts";
import { say, t } from "./text/index.ts";

const TYPING_PAUSE = 300;

/** A text box takes seconds to lay out much more than this. The judge's largest file fits. */
const canShow = (text: string): boolean =>
  text.length <= 100_000 && text.split("\n").length <= 3000;

interface Options {
  name: "input" | "output";
  /** Whether this text is all that the box should hold, so that a paste takes its place. */
  isComplete(text: string): boolean;
  /** `whole` tells a paste or a file from typing. */
  changed(whole: boolean): void;
  failed(error: unknown): void;
}

/** Text that is typed, pasted, dropped or opened. */
export class Entry {
  readonly area = h("textarea", {
    class: "field",
    spellcheck: "false",
    wrap: "off",
    autocomplete: "off",
  });
  readonly element: HTMLElement;
  #warning = h("p", { class: "status muted", role: "status", hidden: true }, say("notKept"));
  #options: Options;
  /** Text too long to show. Typing replaces it. */
  #unshown = "";
  #timer: number | undefined;

  constructor(options: Options) {
    this.#options = options;
    const picker = h("input", { type: "file", hidden: true });
    picker.onchange = async () => {
      await this.#open(picker.files?.[0]);
      picker.value = "";
    };
    const clear = button(
      () => t().clear,
      () => this.#replace(""),
    );
    const open = button(
      () => t().open,
      () => picker.click(),
    );
    const actions = h("div", { class: "actions" }, open, clear, picker);
    this.element = h("div", { class: "entry" }, this.area, actions, this.#warning);
    this.#listen();
    this.#put(kept(`check.${options.name}`));
    withLanguage(() => this.#label());
  }

  get text(): string {
    return this.#unshown || this.area.value;
  }

  #listen(): void {
    const { area } = this;
    area.oninput = (event) => {
      this.#unshown = "";
      this.#label();
      clearTimeout(this.#timer);
      if ((event as InputEvent).inputType === "insertFromPaste") this.#commit(true);
      else this.#timer = window.setTimeout(() => this.#commit(false), TYPING_PAUSE);
    };
    area.onpaste = (event) => {
      const text = event.clipboardData?.getData("text") ?? "";
      // Replacing a selection can be undone.
      if (this.#options.isComplete(area.value)) area.select();
      if (canShow(text)) return;
      event.preventDefault();
      this.#replace(text);
    };
    addEventListener("pagehide", () => {
      if (this.#timer) this.#commit(false);
    });
    area.ondragover = (event) => {
      if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
    };
    area.ondrop = (event) => {
      const file = event.dataTransfer?.files[0];
      if (file) event.preventDefault();
      void this.#open(file);
    };
  }

  async #open(file: File | undefined): Promise<void> {
    if (!file) return;
    try {
      // An empty file is an output too, unlike an empty box.
      this.#replace(decode(await bytesOf(file)) || "\n");
    } catch (error) {
      this.#options.failed(error);
    }
  }

  #replace(text: string): void {
    this.#put(text);
    this.#commit(true);
  }

  #put(text: string): void {
    this.#unshown = canShow(text) ? "" : text;
    this.area.value = this.#unshown ? "" : text;
    this.#label();
  }

  #commit(whole: boolean): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#warning.hidden = keep(`check.${this.#options.name}`, this.text) || this.text === "";
    this.#options.changed(whole);
  }

  #label(): void {
    const { label, placeholder } = t()[this.#options.name];
    this.area.setAttribute("aria-label", label);
    this.area.placeholder = this.#unshown ? t().tooLongToShow : placeholder;
  }
}
