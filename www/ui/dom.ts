import type { Tag } from "../picture/svg.ts";

/** `true` sets an empty attribute, `false` and `undefined` set none, and `onclick` etc. listen. */
type Attributes = Record<string, string | number | boolean | undefined | ((event: never) => void)>;

function fill<Made extends Element>(
  element: Made,
  attributes: Attributes,
  children: (Node | string)[],
): Made {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), value as () => void);
    else if (value !== undefined && value !== false) {
      element.setAttribute(name, value === true ? "" : `${value}`);
    }
  }
  element.append(...children);
  return element;
}

/** Builds an element. Strings become text nodes, so users' text can never become markup. */
export function h<Name extends keyof HTMLElementTagNameMap>(
  name: Name,
  attributes: Attributes = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Name] {
  return fill(document.createElement(name), attributes, children);
}

export function svgElement({ name, attributes = {}, content = [] }: Tag): SVGElement {
  const children = typeof content === "string" ? [content] : content.map(svgElement);
  return fill(document.createElementNS("http://www.w3.org/2000/svg", name), attributes, children);
}

/** Leaves the DOM alone when the text is already there, so that it is cheap to call each frame. */
export function setText(element: Element, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}

/** Likewise for an attribute, which null and undefined remove. */
export function setAttribute(
  element: Element,
  name: string,
  value: string | number | boolean | null | undefined,
): void {
  if (value === null || value === undefined) element.removeAttribute(name);
  else if (element.getAttribute(name) !== `${value}`) element.setAttribute(name, `${value}`);
}

/** Adds or removes children until there are `count`. Those that stay keep their focus and presses. */
export function keepChildren<Child extends Element>(
  parent: Element,
  count: number,
  make: (index: number) => Child,
): Child[] {
  while (parent.children.length > count) parent.lastElementChild?.remove();
  while (parent.children.length < count) parent.append(make(parent.children.length));
  return [...parent.children] as Child[];
}

/** The document or shadow root that a node is in, and those around that. */
export function rootsOf(node: Node): Node[] {
  const root = node.getRootNode();
  const { host } = root as Partial<ShadowRoot>;
  return host instanceof Node ? [root, ...rootsOf(host)] : [root];
}

export const wantsLessMotion = (): boolean =>
  matchMedia("(prefers-reduced-motion: reduce)").matches;
