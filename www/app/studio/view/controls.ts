import { h } from "../../../widget/dom.ts";
import { withLanguage } from "../../shell/index.ts";
import type { Studio } from "../state/studio.ts";
import { t } from "../text/index.ts";

const COPIED_MILLISECONDS = 1600;

/** Runs `render` now, and whenever the studio or the language changes. */
export function renderWith(studio: Studio, render: () => void): void {
  studio.onChange(render);
  withLanguage(render);
}

export function button(
  label: Node | string,
  onclick: () => void,
  className = "",
): HTMLButtonElement {
  return h("button", { type: "button", class: `button ${className}`.trim(), onclick }, label);
}

/** Unlike `disabled`, this does not throw the keyboard's focus off the button. */
export function setEnabled(control: HTMLElement, enabled: boolean): void {
  control.ariaDisabled = `${!enabled}`;
}

/** The clipboard API is missing on plain http and may be refused, where a selection still works. */
async function copyText(text: string, beside: HTMLElement): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    const holder = h("textarea", { class: "visually-hidden", readonly: true }, text);
    beside.after(holder);
    holder.select();
    const copied = document.execCommand("copy");
    holder.remove();
    beside.focus();
    return copied;
  }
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
