/** `true` sets an empty attribute, `false` and `undefined` set none, and `onclick` etc. listen. */
type Attributes = Record<string, string | number | boolean | undefined | ((event: never) => void)>;

/** Builds an element. Strings become text nodes, so users' text can never become markup. */
export function h<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), value as () => void);
    else if (value !== undefined && value !== false) {
      element.setAttribute(name, value === true ? "" : `${value}`);
    }
  }
  element.append(...children);
  return element;
}

/** Leaves the DOM alone when the text is already there, so that it is cheap to call each frame. */
export function setText(element: Element, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}

/** Likewise for an attribute. */
export function setAttribute(element: Element, name: string, value: string | boolean): void {
  if (element.getAttribute(name) !== `${value}`) element.setAttribute(name, `${value}`);
}
