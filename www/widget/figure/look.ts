import { h } from "../../ui/dom.ts";
import { type Palette, palettes } from "../render/palette.ts";
import css from "../styles/index.css?inline";

const NAMES = Object.keys(palettes.light) as (keyof Palette)[];

/** Parsed once. A sheet belongs to one document, and an element may move to another. */
const sharedSheets = new WeakMap<Document, CSSStyleSheet>();

/**
 * A figure's styles and colours. Hosts switch theme in ways without number (a class, an attribute,
 * a media query), but each ends in a new text colour. Probes with a 1 ms transition turn that, and
 * any change of a custom property, into an event, with no polling.
 */
export class Look {
  readonly probes: HTMLElement;
  palette = palettes.light;
  #root: ShadowRoot;
  #own: CSSStyleSheet | undefined;
  #ownRules = "";
  #lightness = h("b");
  #colours = NAMES.map((name) => {
    const probe = h("i");
    probe.style.color = probe.style.backgroundColor = `var(--_${name})`;
    return probe;
  });

  constructor(root: ShadowRoot, changed: () => void) {
    this.#root = root;
    const probes = [h("u"), this.#lightness, ...this.#colours];
    this.probes = h("div", { class: "probes", ontransitionend: changed }, ...probes);
  }

  /** Styles the shadow root. `variables` are declarations for this figure alone. */
  apply(variables: string): void {
    const { host } = this.#root;
    if (!host.isConnected) return;
    this.#adopt(host.ownerDocument);

    const lightness = Number(getComputedStyle(this.#lightness).color.match(/[\d.]+/)?.[0]);
    const asked = host.getAttribute("theme")?.trim().toLowerCase();
    const scheme = asked === "dark" || (asked !== "light" && lightness > 0.65) ? "dark" : "light";
    const colours = NAMES.map(
      (name) => `--_${name}:var(--curling-${name},${palettes[scheme][name]});`,
    );
    const rules = `:host{${colours.join("")}${variables}}[part]{color-scheme:${scheme}}`;
    if (rules !== this.#ownRules) this.#own?.replaceSync(rules);
    this.#ownRules = rules;

    const computed = this.#colours.map((probe, at) => [NAMES[at], getComputedStyle(probe).color]);
    this.palette = Object.fromEntries(computed);
  }

  #adopt(document: Document): void {
    // Moving to another document empties the list.
    if (this.#root.adoptedStyleSheets.length > 0) return;
    const Sheet = (document.defaultView ?? globalThis).CSSStyleSheet;
    const shared = sharedSheets.get(document) ?? new Sheet();
    if (!sharedSheets.has(document)) shared.replaceSync(css);
    sharedSheets.set(document, shared);
    this.#own = new Sheet();
    this.#ownRules = "";
    this.#root.adoptedStyleSheets = [shared, this.#own];
  }
}
