import { h, setAttribute, setText } from "../../ui/dom.ts";
import { icon } from "../../ui/icons.ts";
import type { Figure } from "../figure/figure.ts";

/** The functions are asked again on every refresh. */
export interface ButtonOptions {
  label: () => string;
  action: () => void;
  /** One of `ICONS`, or an outline like them. */
  icon?: () => string;
  /** Shows only the icon. The label is still its name and its tooltip. */
  iconOnly?: boolean;
  class?: string;
  enabled?: () => boolean;
  pressed?: () => boolean;
  shown?: () => boolean;
}

export function button(figure: Figure, options: ButtonOptions): HTMLButtonElement {
  const { label, action, enabled, pressed, shown, iconOnly } = options;
  const onclick = (): void => {
    if (enabled?.() === false) return;
    action();
    figure.refresh();
  };
  const caption = h("span", { class: iconOnly && "unseen" });
  const element = h(
    "button",
    { type: "button", part: "button", class: options.class, onclick },
    caption,
  );
  let outline: string | undefined;
  figure.bind(() => {
    setText(caption, label());
    if (options.icon) setAttribute(element, "title", label());
    // Not `disabled`, which would drop the focus, and with it the figure's keys.
    if (enabled) setAttribute(element, "aria-disabled", !enabled());
    if (pressed) setAttribute(element, "aria-pressed", pressed());
    if (shown) element.toggleAttribute("hidden", !shown());
    if (options.icon && outline !== options.icon()) {
      outline = options.icon();
      element.replaceChildren(icon(outline), caption);
    }
  });
  return element;
}

/** Keeps an element's text up to date. */
export function live<Tag extends Element>(figure: Figure, element: Tag, text: () => string): Tag {
  figure.bind(() => setText(element, text()));
  return element;
}

/** Keeps an element's accessible name up to date. */
export function named<Tag extends Element>(figure: Figure, element: Tag, name: () => string): Tag {
  figure.bind(() => setAttribute(element, "aria-label", name()));
  return element;
}
