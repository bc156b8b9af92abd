import { clear, MAX_SIDE, resize } from "../../../model/draft.ts";
import type { Editor, EditorState, Tool } from "../../../model/modes/editor.ts";
import { BLOCK, GOAL, ICE, STONE } from "../../../model/squares.ts";
import { button, named } from "../../../ui/controls.ts";
import { h } from "../../../ui/dom.ts";
import type { IconName } from "../../../ui/icons.ts";
import { iconButton, wordButton, zoomButton } from "../../controls/buttons.ts";
import { cellName } from "../../describe.ts";
import type { Ui } from "../../ui.ts";

/** The row above the board: what a press draws, and zoom where the squares are small. */
export function toolbar(ui: Ui<EditorState, Editor>): HTMLElement {
  const tool = (value: Tool, icon: IconName): HTMLElement =>
    button(ui, {
      label: () =>
        value === "pan" ? ui.text.pan : value === ICE ? ui.text.erase : cellName(ui.text, value),
      icon: () => icon,
      iconOnly: value === "pan",
      pressed: () => ui.state.tool === value,
      shown: () => value !== "pan" || ui.state.zoomed,
      action: () => {
        ui.actions.model.tool = value;
      },
    });
  const tools = [
    tool(BLOCK, "block"),
    tool(ICE, "erase"),
    tool(STONE, "stone"),
    tool(GOAL, "goal"),
  ];
  const part = h(
    "div",
    { part: "tools", role: "group" },
    ...tools,
    tool("pan", "pan"),
    zoomButton(ui),
  );
  return named(ui, part, () => ui.text.tools);
}

/** The size, undo, redo and clear. */
export function settings(ui: Ui<EditorState, Editor>): HTMLElement {
  const editor = ui.actions.model;
  const side = (name: "width" | "height"): HTMLElement => {
    let shown = 0;
    const onchange = (): void => {
      const { board } = ui.state;
      const size = { ...board, [name]: input.valueAsNumber };
      editor.change(resize(board, size.width, size.height));
      shown = 0;
    };
    const input: HTMLInputElement = h("input", { type: "number", min: 1, max: MAX_SIDE, onchange });
    // Only when the size changes, so that a number half typed is left alone.
    ui.bind(() => {
      if (shown !== ui.state.board[name]) input.valueAsNumber = shown = ui.state.board[name];
    });
    return named(ui, input, () => ui.text[name]);
  };
  const travel = (way: "undo" | "redo", enabled: () => boolean): HTMLElement =>
    iconButton(ui, way, { enabled, action: () => editor.travel(way) });
  return h(
    "div",
    { part: "settings" },
    side("width"),
    "×",
    side("height"),
    travel("undo", () => ui.state.canUndo),
    travel("redo", () => ui.state.canRedo),
    wordButton(ui, "clear", { action: () => editor.change(clear(ui.state.board)) }),
  );
}
