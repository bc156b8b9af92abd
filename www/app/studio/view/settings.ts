import { MAX_SIDE, resize } from "../../../model/draft.ts";
import { fromLine, oneLine } from "../../../model/squares.ts";
import { h, setAttribute } from "../../../ui/dom.ts";
import { button } from "../../shell/controls.ts";
import { liveText } from "../../shell/index.ts";
import type { Studio } from "../state/studio.ts";
import { t } from "../text/index.ts";
import { renderWith, setEnabled } from "./controls.ts";
import { showProblem } from "./notice.ts";

const OFFERED_LIMITS = [3, 5, 10, 15, 20, 30, 50];

const say = (name: "size" | "limit" | "hint"): Text => liveText(() => t().settings[name]);

function sizeRow(studio: Studio): HTMLElement {
  const isSide = (side: number): boolean => Number.isInteger(side) && side >= 1 && side <= MAX_SIDE;
  const show = (): void => {
    const board = fromLine(studio.sheet.figure.board);
    width.valueAsNumber = board.width;
    height.valueAsNumber = board.height;
    setAttribute(width, "aria-label", t().settings.width);
    setAttribute(height, "aria-label", t().settings.height);
  };
  // A run of resizes starts from one board, so that stepping down and up again loses nothing.
  let run = { from: "", to: "" };
  const onchange = (): void => {
    const [across, down] = [width.valueAsNumber, height.valueAsNumber];
    if (isSide(across) && isSide(down) && across * down >= 2) {
      const from = studio.sheet.figure.board === run.to ? run.from : studio.sheet.figure.board;
      run = { from, to: oneLine(resize(fromLine(from), { width: across, height: down })) };
      studio.edit(run.to);
    } else {
      showProblem(t().settings.badSize(MAX_SIDE));
      show();
    }
  };
  const attributes = {
    class: "field",
    type: "number",
    inputmode: "numeric",
    min: 1,
    max: MAX_SIDE,
    onchange,
  };
  const [width, height] = [h("input", attributes), h("input", attributes)];
  renderWith(studio, show);
  return h("div", { class: "setting only-draw" }, h("span", {}, say("size")), width, "×", height);
}

function limitRow(studio: Studio): HTMLElement {
  const select = h("select", {
    class: "field",
    id: "limit",
    onchange: () => studio.adjust({ limit: Number(select.value) }),
  });
  renderWith(studio, () => {
    const { limit } = studio.sheet.figure;
    const limits = [...new Set([...OFFERED_LIMITS, limit, Infinity])].sort((a, b) => a - b);
    const option = (value: number): HTMLElement =>
      h(
        "option",
        { value, selected: value === limit },
        value === Infinity ? t().settings.noLimit : `${value}`,
      );
    select.replaceChildren(...limits.map(option));
  });
  return h("div", { class: "setting" }, h("label", { for: "limit" }, say("limit")), select);
}

function historyRow(studio: Studio): HTMLElement {
  const action = (name: "undo" | "redo" | "clear", look: string): HTMLElement =>
    button(
      () => t().settings[name],
      () => studio[name](),
      look,
    );
  const [undo, redo] = [action("undo", "undo"), action("redo", "redo")];
  renderWith(studio, () => {
    setEnabled(undo, studio.canUndo);
    setEnabled(redo, studio.canRedo);
  });
  return h("div", { class: "history" }, undo, redo, action("clear", "only-draw"));
}

export function createSettings(studio: Studio): HTMLElement {
  const hint = h("p", { class: "hint muted only-draw" }, say("hint"));
  const keys = h("p", { class: "hint keys muted" });
  renderWith(studio, () => {
    // A key stays on the line of its word.
    const line = t().keys[studio.sheet.figure.mode].replaceAll("] ", "]\u00a0");
    const parts = line.split(/\[(.+?)\]/);
    keys.replaceChildren(...parts.map((part, index) => (index % 2 ? h("kbd", {}, part) : part)));
  });
  return h(
    "div",
    { class: "card settings" },
    hint,
    h("div", { class: "fields" }, sizeRow(studio), limitRow(studio)),
    historyRow(studio),
    keys,
  );
}
