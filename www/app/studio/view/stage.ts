import { oneLine } from "../../../model/squares.ts";
import { h } from "../../../ui/dom.ts";
import { language } from "../../shell/index.ts";
import { createComparison } from "../compare.ts";
import { writeLimit } from "../state/limit.ts";
import type { Studio } from "../state/studio.ts";
import { renderWith } from "./controls.ts";

export interface Stage {
  board: HTMLElement;
  comparison: HTMLElement;
  focusBoard(): void;
  /** Whether a game has throws that the element's own undo should take back. */
  isMidGame(): boolean;
}

/** Keeps the one <curling-board>, and the comparison of strategies, showing the studio's sheet. */
export function createStage(studio: Studio): Stage {
  const board = h("curling-board", { id: "board", role: "tabpanel" });
  let strategy: typeof board.strategy = "plain";
  let thrown = false;

  const setAttribute = (name: string, value: string | undefined): void => {
    if ((board.getAttribute(name) ?? undefined) === value) return;
    if (value === undefined) board.removeAttribute(name);
    else board.setAttribute(name, value);
    thrown = false;
  };
  const render = (): void => {
    const { sheet } = studio;
    setAttribute("mode", sheet.mode);
    setAttribute("board", sheet.board);
    setAttribute("limit", writeLimit(sheet.limit));
    setAttribute("route", sheet.mode === "replay" ? sheet.route : undefined);
    setAttribute("strategy", strategy);
    setAttribute("autoplay", sheet.mode === "play" ? undefined : "");
    setAttribute("aria-labelledby", `tab-${sheet.mode}`);
    const searching = sheet.mode === "search";
    comparison.element.hidden = !searching;
    comparison.update(
      searching ? { board: sheet.board, limit: sheet.limit, strategy, language: language() } : null,
    );
  };
  const comparison = createComparison((picked) => {
    strategy = picked;
    render();
  });

  board.addEventListener("curling-change", (event) => studio.edit(oneLine(event.detail.board)));
  board.addEventListener("curling-throw", () => {
    thrown = true;
  });
  renderWith(studio, render);
  return {
    board,
    comparison: comparison.element,
    focusBoard: () => board.focus({ preventScroll: true }),
    isMidGame: () => studio.sheet.mode === "play" && (thrown || board.at > 0),
  };
}
