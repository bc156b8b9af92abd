import { clear, MAX_SIDE, resize } from "../../model/draft.ts";
import { BLOCK, find, GOAL, ICE, STONE } from "../../model/squares.ts";
import { h } from "../../ui/dom.ts";
import { ICONS } from "../../ui/icons.ts";
import type { Figure } from "../figure/figure.ts";
import type { EditMode } from "../modes/edit.ts";
import { cellName } from "../text/describe.ts";
import { button, named } from "./button.ts";

/** CSS pixels to a square: too few for a finger, and enough. */
const CRAMPED = 22;
const ROOMY = 32;

/** The row above the board: what a press draws, and zoom where the squares are small. */
export function toolbar(figure: Figure, editor: EditMode): HTMLElement {
  const { stage } = figure;
  const tool = (value: EditMode["tool"], outline: string, label: () => string): HTMLElement =>
    button(figure, {
      label,
      icon: () => outline,
      iconOnly: value === "pan",
      pressed: () => editor.tool === value,
      shown: () => value !== "pan" || stage.zoomed,
      action: () => {
        editor.tool = value;
      },
    });
  const zoom = button(figure, {
    label: () => figure.text.zoom,
    icon: () => ICONS.zoom,
    iconOnly: true,
    pressed: () => stage.zoomed,
    shown: () => stage.zoomed || (stage.fitted > 0 && stage.fitted < CRAMPED),
    action: () => {
      stage.zoom = stage.zoomed ? 0 : ROOMY;
      stage.centre = find(editor.position(), STONE);
    },
  });
  figure.bind(() => {
    if (editor.tool === "pan" && !stage.zoomed) editor.tool = BLOCK;
    part.classList.toggle("crowded", stage.fitted < CRAMPED || stage.zoomed);
  });
  const part = h(
    "div",
    { part: "tools", role: "group" },
    tool(BLOCK, ICONS.block, () => cellName(figure.text, BLOCK)),
    tool(ICE, ICONS.erase, () => figure.text.erase),
    tool(STONE, ICONS.stone, () => cellName(figure.text, STONE)),
    tool(GOAL, ICONS.goal, () => cellName(figure.text, GOAL)),
    tool("pan", ICONS.pan, () => figure.text.pan),
    zoom,
  );
  return named(figure, part, () => figure.text.tools);
}

/** The size, undo, redo and clear. */
export function editSettings(figure: Figure, editor: EditMode): HTMLElement {
  const side = (name: "width" | "height"): HTMLElement => {
    let shown = 0;
    const onchange = (): void => {
      const board = editor.position();
      const size = { ...board, [name]: input.valueAsNumber };
      editor.change(resize(board, size.width, size.height));
      shown = 0;
      figure.refresh();
    };
    const input: HTMLInputElement = h("input", { type: "number", min: 1, max: MAX_SIDE, onchange });
    // Only when the size changes, so that a number half typed is left alone.
    figure.bind(() => {
      if (shown !== editor.position()[name]) input.valueAsNumber = shown = editor.position()[name];
    });
    return named(figure, input, () => figure.text[name]);
  };
  const travel = (way: "undo" | "redo"): HTMLElement =>
    button(figure, {
      label: () => figure.text[way],
      icon: () => ICONS[way],
      iconOnly: true,
      enabled: () => (way === "undo" ? editor.history.canUndo : editor.history.canRedo),
      action: () => editor.travel(way),
    });
  return h(
    "div",
    { part: "settings" },
    side("width"),
    "×",
    side("height"),
    travel("undo"),
    travel("redo"),
    button(figure, {
      label: () => figure.text.clear,
      action: () => editor.change(clear(editor.position())),
    }),
  );
}
