import { h } from "../../../ui/dom.ts";
import { thumbnail } from "../export/picture.ts";
import { type Example, examples } from "../state/examples.ts";
import type { Studio } from "../state/studio.ts";
import { t } from "../text/index.ts";
import { closeDialog, showDialog } from "./dialog.ts";

function openExample(studio: Studio, { board, limit }: Example): void {
  studio.open({ board, limit }, { kind: "example" });
}

export function stepExample(studio: Studio, by: number): void {
  const at = examples.findIndex(({ board }) => board === studio.sheet.figure.board);
  openExample(studio, examples[(at + by + examples.length) % examples.length]);
}

export function showExamples(studio: Studio): void {
  const tile = (example: Example): HTMLElement => {
    const { name, lesson } = t().examples[example.id];
    const onclick = (): void => {
      closeDialog();
      openExample(studio, example);
    };
    const answer = example.throws === null ? t().noRoute : t().throws(example.throws);
    const title = h(
      "span",
      { class: "title" },
      h("b", {}, name),
      " ",
      h("span", { class: "badge" }, answer),
    );
    const attributes = {
      type: "button",
      class: "tile",
      "aria-current": example.board === studio.sheet.figure.board && "true",
      onclick,
    };
    return h(
      "button",
      attributes,
      thumbnail(example.board),
      title,
      " ",
      h("span", { class: "muted" }, lesson),
    );
  };
  showDialog(t().examples.title, "wide", () => [
    h("div", { class: "tiles" }, ...examples.map(tile)),
  ]);
}
