import { h } from "../../../ui/dom.ts";
import { type Example, examples } from "../state/examples.ts";
import type { Studio } from "../state/studio.ts";
import { t } from "../text/index.ts";
import { showDialog } from "./dialog.ts";
import { boardTile } from "./tile.ts";

function openExample(studio: Studio, { board, limit }: Example): void {
  studio.open({ board, limit }, { kind: "example" });
}

export function stepExample(studio: Studio, by: number): void {
  const at = examples.findIndex(({ board }) => board === studio.sheet.figure.board);
  openExample(studio, examples[(at + by + examples.length) % examples.length]);
}

export function showExamples(studio: Studio): void {
  const tile = (example: Example): HTMLElement => {
    const { id, board, throws } = example;
    const { name: title, lesson: note } = t().examples[id];
    const answer = throws === null ? t().noRoute : t().throws(throws);
    const isOnShow = board === studio.sheet.figure.board;
    return boardTile(board, { title, answer, note }, isOnShow, () => openExample(studio, example));
  };
  showDialog(t().examples.title, "wide", () => [
    h("div", { class: "tiles" }, ...examples.map(tile)),
  ]);
}
