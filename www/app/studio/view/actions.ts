import { h } from "../../../ui/dom.ts";
import { button } from "../../shell/controls.ts";
import { showDrawings } from "../dialogs/drawings.ts";
import { showExamples } from "../dialogs/examples.ts";
import { showExport } from "../dialogs/export.ts";
import { showPuzzles } from "../dialogs/puzzle.ts";
import { showShare } from "../dialogs/share.ts";
import type { Studio } from "../state/studio.ts";
import { t } from "../text/index.ts";
import type { Stage } from "./stage.ts";

export function createActions(studio: Studio, stage: Stage, showOpen: () => void): HTMLElement {
  const dialogs = {
    examples: () => showExamples(studio),
    puzzle: () => showPuzzles(studio),
    open: showOpen,
    drawings: () => showDrawings(studio),
    export: () => showExport(studio, stage.freeze()),
    share: () => showShare(studio, stage.freeze()),
  };
  const buttons = (Object.keys(dialogs) as (keyof typeof dialogs)[]).map((name) => {
    const control = button(() => t()[name].title, dialogs[name], name === "share" ? "primary" : "");
    control.setAttribute("aria-haspopup", "dialog");
    return control;
  });
  return h("div", { class: "card actions" }, ...buttons);
}
