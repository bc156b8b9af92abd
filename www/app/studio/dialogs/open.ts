import { MAX_TEXT_BYTES } from "../../../engine/inputs.ts";
import { h } from "../../../ui/dom.ts";
import { button } from "../../shell/controls.ts";
import { bytesOf, decode } from "../../shell/files.ts";
import { t } from "../text/index.ts";
import { showDialog } from "./dialog.ts";

export type Source = string | File;
type Place = { line?: number; column?: number };

/** More than this makes a text area stall. */
const MAX_EDITABLE_CHARACTERS = 300_000;
const EXCERPT_REACH = 40;
const EXAMPLE = "5 3\n2 0 0 0 1\n0 0 0 0 0\n0 0 0 3 0";

const textOf = async (source: Source): Promise<string> =>
  typeof source === "string" ? source : decode(await bytesOf(source));

const linesOf = (text: string): string[] => text.split(/\r\n?|\n/);

/** The faulty line, with the faulty character marked. */
function excerpt(text: string, line: number, column: number): HTMLElement {
  const characters = [...(linesOf(text)[line - 1] ?? "")];
  const at = column - 1;
  const before = characters.slice(Math.max(0, at - EXCERPT_REACH), at).join("");
  const after = characters.slice(at + 1, at + EXCERPT_REACH).join("");
  return h(
    "pre",
    { class: "excerpt" },
    `${line} | ${before}`,
    h("mark", {}, characters[at] ?? " "),
    after,
  );
}

/** Asks for text or a file. Text that has not been opened outlives the dialog, and so is not lost. */
export class OpenDialog {
  readonly #take: (source: Source) => void;
  readonly #cancel: () => void;
  readonly #area = h("textarea", {
    class: "field",
    id: "open-text",
    rows: 10,
    wrap: "off",
    spellcheck: "false",
    autofocus: true,
    placeholder: EXAMPLE,
  });
  readonly #fault = h("div", { role: "alert" });
  readonly #progress = h("span", { class: "muted" });
  /** Whether the text is from an earlier try, and has not been touched since. */
  #isLeftOver = false;

  constructor(take: (source: Source) => void, cancel: () => void) {
    this.#take = take;
    this.#cancel = cancel;
    this.#area.addEventListener("keydown", (event) => {
      if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) take(this.#area.value);
    });
    this.#area.addEventListener("paste", (event) => {
      const text = event.clipboardData?.getData("text/plain") ?? "";
      // A single row mends the text that is there. Anything more takes its place.
      if (this.#isLeftOver && /[\n/=]/.test(text.trim())) this.#area.select();
      if (text.length <= MAX_EDITABLE_CHARACTERS) return;
      event.preventDefault();
      take(text);
    });
    this.#area.addEventListener("input", () => {
      this.#isLeftOver = false;
    });
  }

  clear(): void {
    this.#area.value = "";
  }

  show(): void {
    this.#fault.replaceChildren();
    this.#progress.replaceChildren();
    this.#area.removeAttribute("aria-invalid");
    this.#isLeftOver = true;
    if (this.#area.isConnected) return;
    const { open } = t();
    const picker = h("input", { type: "file", hidden: true });
    picker.addEventListener("change", () => {
      const file = picker.files?.[0];
      // Lets the same file be picked again once it is mended.
      picker.value = "";
      if (file) this.#take(file);
    });
    const submit = button(open.submit, () => this.#take(this.#area.value), "primary");
    showDialog(open.title, "open", (closed) => {
      closed.addEventListener("abort", () => {
        this.#area.remove();
        this.#cancel();
      });
      return [
        h("label", { for: "open-text" }, open.label),
        this.#area,
        this.#fault,
        h("p", { class: "muted" }, open.help),
        h(
          "div",
          { class: "buttons" },
          button(open.file, () => picker.click()),
          picker,
          this.#progress,
          submit,
        ),
      ];
    });
    this.#area.select();
  }

  showProgress(fraction: number): void {
    this.show();
    this.#progress.textContent = t().open.reading(Math.floor(fraction * 100));
  }

  /** Pasted text goes in the text area to be mended. A file leaves what was typed there alone. */
  async showFault(
    source: Source,
    message: string,
    { line, column = 1 }: Place = {},
  ): Promise<void> {
    const isTooLarge = typeof source !== "string" && source.size > MAX_TEXT_BYTES;
    const quoted = line && !isTooLarge ? [excerpt(await textOf(source), line, column)] : [];
    const name = typeof source === "string" ? "" : `${source.name}: `;
    this.show();
    this.#fault.replaceChildren(
      h("div", { class: "problem" }, h("p", {}, name + message), ...quoted),
    );
    if (typeof source !== "string" || source.length > MAX_EDITABLE_CHARACTERS) return;
    if (this.#area.value !== source) this.#area.value = source;
    if (line) this.#selectLine(line);
    else this.#area.select();
  }

  #selectLine(line: number): void {
    const area = this.#area;
    const lines = linesOf(area.value);
    const start = lines.slice(0, line - 1).reduce((sum, each) => sum + each.length + 1, 0);
    area.setAttribute("aria-invalid", "true");
    area.focus();
    area.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
    area.scrollTop = (area.scrollHeight * line) / lines.length - area.clientHeight / 2;
  }
}
