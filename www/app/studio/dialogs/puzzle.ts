import { h } from "../../../ui/dom.ts";
import { DEFAULT_LIMIT } from "../state/limit.ts";
import { type Difficulty, difficulties, makePuzzle } from "../state/puzzles.ts";
import type { Studio } from "../state/studio.ts";
import { t } from "../text/index.ts";
import { closeDialog, showDialog } from "./dialog.ts";

let lastChosen: Difficulty = "easy";

export function showPuzzles(studio: Studio, focusGame: () => void): void {
  const { puzzle } = t();
  const status = h("p", { class: "muted", role: "status" });

  const make = async (difficulty: Difficulty, closed: AbortSignal): Promise<void> => {
    lastChosen = difficulty;
    status.textContent = puzzle.making;
    const made = await makePuzzle(difficulty, closed).catch(() => undefined);
    if (closed.aborted) return;
    if (!made) return status.replaceChildren(puzzle.failed);
    closeDialog();
    const limit = made.throws > DEFAULT_LIMIT ? Infinity : DEFAULT_LIMIT;
    studio.open({ board: made.board, limit, mode: "play", origin: "puzzle" });
    focusGame();
  };

  showDialog(puzzle.title, "narrow", (closed) => {
    const levels = (Object.keys(difficulties) as Difficulty[]).map((difficulty, rank, all) => {
      const { width, height, least, most } = difficulties[difficulty];
      const pips = all.map((_, index) => h("i", { class: index <= rank && "on" }));
      return h(
        "button",
        {
          type: "button",
          class: "tile level",
          autofocus: difficulty === lastChosen,
          onclick: () => make(difficulty, closed),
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
