import { type ButtonOptions, button } from "../../ui/controls.ts";
import type { IconName } from "../../ui/icons.ts";
import type { Text } from "../text.ts";
import type { Ui } from "../ui.ts";

type Word = { [Name in keyof Text]: Text[Name] extends string ? Name : never }[keyof Text];
type Options = Omit<ButtonOptions, "label">;

export const wordButton = (ui: Ui, word: Word, options: Options): HTMLElement =>
  button(ui, { label: () => ui.text[word], ...options });

/** The word is its name and its tooltip, and the icon of that name shows. */
export const iconButton = (ui: Ui, word: Word & IconName, options: Options): HTMLElement =>
  wordButton(ui, word, { icon: () => word, iconOnly: true, ...options });

/** Shows only where the squares are small. */
export const zoomButton = (ui: Ui): HTMLElement =>
  iconButton(ui, "zoom", {
    pressed: () => ui.state.zoomed,
    shown: () => ui.state.zoomable,
    action: () => ui.actions.toggleZoom(),
  });

/** Stops a long search for the answer, or starts it again. */
export const stopButton = (ui: Ui, wanted: () => boolean): HTMLElement =>
  button(ui, {
    label: () => (ui.state.best.status === "stopped" ? ui.text.again : ui.text.stop),
    class: "stop",
    shown: () => wanted() && /searching|stopped/.test(ui.state.best.status),
    action: () => ui.actions.toggleSearch(),
  });
