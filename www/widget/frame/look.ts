import type { Figure } from "../../model/figure.ts";
import { OPEN_COLOURS, type Palette, palettes } from "../../picture/palette.ts";
import { h, rootsOf } from "../../ui/dom.ts";

/** Each text is parsed once for a document. An element may move to another. */
const sheets = new WeakMap<Document, Map<string, CSSStyleSheet>>();

/** A sheet that the figures of a document share. It needs no `<style>`, which a policy may forbid. */
export function sheetOf(document: Document, rules: string): CSSStyleSheet {
  const made = sheets.get(document) ?? new Map<string, CSSStyleSheet>();
  const sheet = made.get(rules) ?? new (document.defaultView ?? globalThis).CSSStyleSheet();
  if (!made.has(rules)) sheet.replaceSync(rules);
  sheets.set(document, made.set(rules, sheet));
  return sheet;
}

/**
 * A figure's styles and colours. Hosts switch theme in ways without number (a class, an attribute,
 * a media query), but each ends in a new text colour. Probes with a 1 ms transition turn that, and
 * any change of a custom property, into an event, with no polling.
 */
export class Look {
  readonly probes: HTMLElement;
  #root: ShadowRoot;
  #css: string;
  #palette: Palette | undefined;
  #scheme: "light" | "dark" = "light";
  #theme: Figure["theme"] = "auto";
  #variables = "";
  #lightness = h("b");
  #colours = OPEN_COLOURS.map((name) => {
    const probe = h("i");
    probe.style.color = probe.style.backgroundColor = `var(--_${name})`;
    return probe;
  });

  constructor(root: ShadowRoot, css: string) {
    this.#root = root;
    this.#css = css;
    this.probes = h("div", { class: "probes" }, h("u"), this.#lightness, ...this.#colours);
    root.append(this.probes);
  }

  watch(changed: () => void, signal: AbortSignal): void {
    const { host } = this.#root;
    // A host that fades to its new colour has it only when its own transition ends.
    const ended = ({ target, propertyName, currentTarget }: TransitionEvent): void => {
      const isOurs =
        currentTarget === this.probes ||
        (target as Node).contains(host) ||
        currentTarget !== host.getRootNode();
      if (!isOurs || !propertyName.endsWith("color")) return;
      this.#palette = undefined;
      changed();
    };
    for (const root of [this.probes, ...rootsOf(host)]) {
      root.addEventListener("transitionend", ended as EventListener, { signal });
    }
    this.#palette = undefined;
    this.#adopt();
  }

  /** `variables` is CSS for this figure alone. It reads no layout, so many figures can start at once. */
  set(theme: Figure["theme"], variables: string): void {
    if (theme === this.#theme && variables === this.#variables) return;
    if (theme !== this.#theme) this.#palette = undefined;
    this.#theme = theme;
    this.#variables = variables;
    this.#adopt();
  }

  /** The colours to draw with. They are read from the page when they may have changed. */
  palette(): Palette {
    if (this.#palette) return this.#palette;
    // The colour itself, in a space that starts with lightness. A mix of `currentColor` goes stale.
    const { color } = getComputedStyle(this.#root.host);
    this.#lightness.style.color = `color-mix(in oklab, ${color}, ${color})`;
    const lightness = Number(getComputedStyle(this.#lightness).color.match(/[\d.]+/)?.[0]);
    const scheme = this.#theme !== "auto" ? this.#theme : lightness > 0.65 ? "dark" : "light";
    if (scheme !== this.#scheme) {
      this.#scheme = scheme;
      this.#adopt();
    }
    this.#palette = { ...palettes[scheme] };
    for (const [index, name] of OPEN_COLOURS.entries())
      this.#palette[name] = getComputedStyle(this.#colours[index]).color;
    return this.#palette;
  }

  #adopt(): void {
    // A browser that has no such sheets is told that it is too old, with no styles.
    if (!this.#root.adoptedStyleSheets) return;
    const scheme = this.#scheme;
    const colours = OPEN_COLOURS.map(
      (name) => `--_${name}:var(--curling-${name},${palettes[scheme][name]});`,
    );
    const own = `:host{${colours.join("")}${this.#variables}}[part]{color-scheme:${scheme}}`;
    const { ownerDocument } = this.#root;
    this.#root.adoptedStyleSheets = [this.#css, own].map((rules) => sheetOf(ownerDocument, rules));
  }
}
