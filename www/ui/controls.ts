// Controls that keep themselves up to date. Each function in their options is asked on every refresh.
import { h, setAttribute, setText } from "./dom.ts";
import { type IconName, icon, setIcon } from "./icons.ts";

export interface Binder {
  /** Registers a function that brings some DOM up to date. */
  bind(update: () => void): void;
}

export interface ButtonOptions {
  label: () => string;
  action: () => void;
  icon?: () => IconName;
  /** Shows only the icon. The label is still its name and its tooltip. */
  iconOnly?: boolean;
  class?: string;
  enabled?: () => boolean;
  pressed?: () => boolean;
  shown?: () => boolean;
}

export function button(ui: Binder, options: ButtonOptions): HTMLButtonElement {
  const { label, action, enabled, pressed, shown, iconOnly } = options;
  const onclick = (): void => {
    if (enabled?.() !== false) action();
  };
  const caption = live(ui, h("span", { class: iconOnly && "unseen" }), label);
  const attributes = { type: "button", part: "button", class: options.class, onclick };
  const element = h("button", attributes, caption);
  const picture = options.icon && element.insertBefore(icon(options.icon()), caption);
  ui.bind(() => {
    if (picture && options.icon) {
      setAttribute(element, "title", label());
      setIcon(picture, options.icon());
    }
    // Not `disabled`, which would drop the focus, and with it the figure's keys.
    if (enabled) setAttribute(element, "aria-disabled", !enabled());
    if (pressed) setAttribute(element, "aria-pressed", pressed());
    if (shown) element.hidden = !shown();
  });
  return element;
}

/** Keeps an element's text up to date. */
export function live<Kind extends Element>(ui: Binder, element: Kind, text: () => string): Kind {
  ui.bind(() => setText(element, text()));
  return element;
}

/** Keeps an element's accessible name up to date. */
export function named<Kind extends Element>(ui: Binder, element: Kind, name: () => string): Kind {
  ui.bind(() => setAttribute(element, "aria-label", name()));
  return element;
}

/** A slider from 0. `range` gives its value and its greatest. */
export function slider(
  ui: Binder,
  range: () => [number, number],
  seek: (value: number) => void,
): HTMLInputElement {
  const input: HTMLInputElement = h("input", {
    type: "range",
    oninput: () => seek(input.valueAsNumber),
  });
  ui.bind(() => {
    const [value, most] = range();
    setAttribute(input, "max", most);
    input.disabled = most === 0;
    input.valueAsNumber = value;
    input.style.setProperty("--_filled", `${(100 * value) / (most || 1)}%`);
  });
  return input;
}
