import type { Editor, EditorState } from "../../../model/modes/editor.ts";
import { BLOCK, type Cell, GOAL, ICE, STONE } from "../../../model/squares.ts";
import { button, live } from "../../../ui/controls.ts";
import { h } from "../../../ui/dom.ts";
import { wordButton } from "../../controls/buttons.ts";
import { routeCard, routeControls, routeNews } from "../../controls/route.ts";
import { describeSquare, sentences, verdictLines } from "../../describe.ts";
import type { Ui, View } from "../../ui.ts";
import { describeChanges, reason, remedy } from "./sentences.ts";
import { settings, toolbar } from "./tools.ts";

const CELL_KEYS: Record<string, Cell> = {
  s: STONE,
  g: GOAL,
  b: BLOCK,
  delete: ICE,
  backspace: ICE,
};

/** The buttons come first, so that they stay under the pointer while the words change. */
function adviceRows(ui: Ui<EditorState, Editor>): HTMLElement[] {
  const editor = ui.actions.model;
  const needsMend = (): boolean =>
    ui.state.best.status === "impossible" || ui.state.best.atLeast > ui.state.figure.limit;
  const solved = (): boolean => ui.state.best.status === "solved" && !needsMend();
  const buttons = h(
    "div",
    { class: "row advice" },
    wordButton(ui, "whatIf", {
      pressed: () => ui.state.figure.whatIf,
      shown: solved,
      action: () => editor.toggleWhatIf(),
    }),
    button(ui, {
      label: () => (solved() ? ui.text.harder : ui.text.mend),
      shown: () => needsMend() || (solved() && ui.state.figure.whatIf),
      enabled: () => !!ui.state.advice?.offer,
      action: () => editor.takeAdvice(),
    }),
  );
  const words = (): string => sentences(reason(ui), remedy(ui));
  return [buttons, live(ui, h("p", { class: "muted words" }), words)];
}

/** The edit that was just made and its answer, once that is known. */
function editNews(ui: Ui<EditorState>): string {
  const { edited, best, advice } = ui.state;
  if (!edited || best.status === "searching" || advice?.status === "working") return "";
  const square = edited.square && `${describeSquare(ui, edited.square)}.`;
  const answer = verdictLines(ui)[0];
  return sentences(square, advice ? `${answer}.` : answer, reason(ui), remedy(ui));
}

export function editView(ui: Ui<EditorState, Editor>): View {
  const editor = ui.actions.model;
  const { replay } = editor;
  return {
    above: [toolbar(ui)],
    below: [routeControls(ui, replay), routeCard(ui, replay, ...adviceRows(ui)), settings(ui)],
    keys: () => ui.text.editKeys,
    drawn: (square) => describeChanges(ui, square),
    news: () => routeNews(ui) || editNews(ui),
    key({ key, direction, onBoard, repeat }) {
      if (key === "undo" || key === "redo") {
        editor.travel(key);
        return true;
      }
      const paints = key === " " || key === "enter" || key in CELL_KEYS;
      if (!onBoard || !(direction || paints)) return false;
      editor.reset();
      const square = ui.actions.explore(direction);
      if (paints && !repeat) editor.type(square, CELL_KEYS[key]);
      return true;
    },
    press(point) {
      if (ui.state.tool === "pan") return undefined;
      editor.press(point);
      return {
        move: (points) => editor.drag(points),
        end: () => editor.lift(),
        cancel: () => editor.cancel(),
      };
    },
    hover: () => editor.hover(),
  };
}
