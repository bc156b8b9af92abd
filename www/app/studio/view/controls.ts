import { button, copyText } from "../../shell/controls.ts";
import { withLanguage } from "../../shell/index.ts";
import type { Studio } from "../state/studio.ts";
import { t } from "../text/index.ts";

const COPIED_MILLISECONDS = 1600;

/** Runs `render` now, and whenever the studio or the language changes. */
export function renderWith(studio: Studio, render: () => void): void {
  studio.onChange(render);
  withLanguage(render);
}

/** Unlike `disabled`, this does not throw the keyboard's focus off the button. */
export function setEnabled(control: HTMLElement, enabled: boolean): void {
  control.ariaDisabled = `${!enabled}`;
}

export function copyButton(text: () => string, label: Node | string = t().copy): HTMLButtonElement {
  const copy = async (): Promise<void> => {
    control.replaceChildren((await copyText(text(), control)) ? `✓ ${t().copied}` : t().copyFailed);
    setTimeout(() => control.replaceChildren(label), COPIED_MILLISECONDS);
  };
  const control = button(label, copy, "copy");
  control.ariaLive = "polite";
  return control;
}
