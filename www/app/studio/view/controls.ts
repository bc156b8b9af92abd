import { h, setAttribute } from "../../../ui/dom.ts";
import { withLanguage } from "../../shell/index.ts";
import type { Studio } from "../state/studio.ts";
import { t } from "../text/index.ts";

/** Runs `render` now, and whenever the studio or the language changes. */
export function renderWith(studio: Studio, render: () => void): void {
  studio.onChange(render);
  withLanguage(render);
}

/** Unlike `disabled`, this does not throw the keyboard's focus off the button. */
export function setEnabled(control: HTMLElement, enabled: boolean): void {
  setAttribute(control, "aria-disabled", !enabled);
}

/** A row of buttons, of which one is chosen. */
export function segmented<Value extends string>(
  label: string,
  choices: Record<Value, string>,
  first: string,
  choose: (value: Value) => void,
): HTMLElement {
  const buttons = (Object.keys(choices) as Value[]).map((value) => {
    const onclick = (): void => {
      for (const each of buttons) setAttribute(each, "aria-pressed", each.value === value);
      choose(value);
    };
    const attributes = { type: "button", value, "aria-pressed": `${value === first}`, onclick };
    return h("button", attributes, choices[value]);
  });
  return h("div", { class: "segmented", role: "group", "aria-label": label }, ...buttons);
}

export function closeButton(onclick: () => void): HTMLElement {
  return h("button", { type: "button", class: "icon close", "aria-label": t().close, onclick });
}
