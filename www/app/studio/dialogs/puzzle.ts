import { h } from "../../../ui/dom.ts";
import { type Difficulty, difficulties, makePuzzle } from "../state/puzzles.ts";
import type { Studio } from "../state/studio.ts";
import { t } from "../text/index.ts";
import { closeDialog, showDialog } from "./dialog.ts";

let lastChosen: Difficulty = "easy";
let making = new AbortController();

/** Returns false if no puzzle came of it. A later call, or a dialog's closing, calls it off. */
export async function openPuzzle(studio: Studio, level: Difficulty): Promise<boolean> {
  making.abort();
  making = new AbortController();
  const { signal } = making;
  const puzzle = await makePuzzle(level, signal).catch(() => undefined);
  if (puzzle && !signal.aborted) {
    closeDialog();
    studio.open(puzzle, { kind: "puzzle", level });
  }
  return puzzle !== undefined || signal.aborted;
}

export function showPuzzles(studio: Studio): void {
  const { puzzle } = t();
  const status = h("p", { class: "muted", role: "status" });

  const make = async (level: Difficulty): Promise<void> => {
    lastChosen = level;
    status.textContent = puzzle.making;
    if (!(await openPuzzle(studio, level))) status.textContent = puzzle.failed;
  };

  showDialog(puzzle.title, "narrow", (closed) => {
    closed.addEventListener("abort", () => making.abort());
    const levels = (Object.keys(difficulties) as Difficulty[]).map((difficulty, rank, all) => {
      const { width, height, least, most } = difficulties[difficulty];
      const pips = all.map((_, index) => h("i", { class: index <= rank && "on" }));
      return h(
        "button",
        {
          type: "button",
          class: "tile level",
          autofocus: difficulty === lastChosen,
          onclick: () => make(difficulty),
        },
        h("span", { class: "pips" }, ...pips),
        h("b", {}, puzzle[difficulty]),
        " ",
        h("span", { class: "muted" }, puzzle.range(least, most), h("br"), `${width} × ${height}`),
      );
    });
    return [h("div", { class: "levels" }, ...levels), status];
  });
}
