import type { JSX } from "preact";
import type { Figure } from "../../model/figure.ts";
import type { Snapshot } from "../../model/session.ts";
import { marginOf } from "../../picture/draw.ts";
import { OPEN_COLOURS, type Palette, palettes } from "../../picture/palette.ts";
import { rootsOf } from "../../ui/dom.ts";
import css from "../styles/index.css?inline";

const CONTROL_PARTS = "[part=tools], [part=settings], [part=controls], [part=status]";

/** Each text is parsed once for a document. An element may move to another. */
const styleSheets = new WeakMap<Document, Map<string, CSSStyleSheet>>();

/** A style sheet that the figures of a document share. It needs no `<style>`, which a policy may forbid. */
export function styleSheetOf(document: Document, rules: string): CSSStyleSheet {
  const made = styleSheets.get(document) ?? new Map<string, CSSStyleSheet>();
  const styles = made.get(rules) ?? new (document.defaultView ?? globalThis).CSSStyleSheet();
  if (!made.has(rules)) styles.replaceSync(rules);
  styleSheets.set(document, made.set(rules, styles));
  return styles;
}

/** The CSS that is for this figure alone. layout.css explains its variables. */
function rulesOf({ board, figure, mode, zoomed, listing }: Snapshot): string {
  const margin = marginOf(board, figure.axes);
  const hasControls = mode !== "view" && figure.controls !== "none";
  const hasTree = mode === "search" && figure.tree;
  const hasColumns = (hasTree && hasControls) || (mode === "search" && !!listing);
  const leastWithNoTree = hasControls ? 360 : 0;
  return `:host {
    --_columns: ${board.width + margin};
    --_rows: ${board.height + margin};
    --_zoomed: ${Number(zoomed)};
    --_least: ${hasTree || hasColumns ? 760 : leastWithNoTree}px;
    ${hasColumns ? "--_column: 330px; --_tallest: 300px;" : ""}
  }
  ${hasControls ? "" : `${CONTROL_PARTS} { display: none !important }`}`;
}

export function Probes(): JSX.Element {
  return (
    <div class="probes visually-hidden">
      <u />
      <b />
      {OPEN_COLOURS.map((name) => (
        <i key={name} style={{ color: `var(--_${name})`, backgroundColor: `var(--_${name})` }} />
      ))}
    </div>
  );
}

/**
 * A figure's styles and colours. Hosts switch theme in ways without number (a class, an attribute,
 * a media query), but each ends in a new text colour. Probes with a 1 ms transition turn that, and
 * any change of a custom property, into an event, with no polling.
 */
export class Look {
  /** The colours as they were last read, for a render, which must not wait for the page's styles. */
  lastPalette = palettes.light;
  #root: ShadowRoot;
  #probes: Element;
  #palette: Palette | undefined;
  #scheme: "light" | "dark" = "light";
  #theme: Figure["theme"] = "auto";
  #rules = "";

  constructor(root: ShadowRoot) {
    this.#root = root;
    this.#probes = root.querySelector(".probes") as Element;
  }

  watch(changed: () => void, signal: AbortSignal): void {
    const { host } = this.#root;
    // A host that fades to its new colour has it only when its own transition ends.
    const ended = ({ target, propertyName, currentTarget }: TransitionEvent): void => {
      const isOurs =
        currentTarget === this.#probes ||
        (target as Node).contains(host) ||
        currentTarget !== host.getRootNode();
      if (!isOurs || !propertyName.endsWith("color")) return;
      this.#palette = undefined;
      changed();
    };
    for (const root of [this.#probes, ...rootsOf(host)]) {
      root.addEventListener("transitionend", ended as EventListener, { signal });
    }
    this.#palette = undefined;
    this.#adopt();
  }

  /** It reads no layout, so that many figures can start at once. */
  follow(state: Snapshot | undefined): void {
    const theme = state?.figure.theme ?? "auto";
    const rules = state ? rulesOf(state) : "";
    if (theme === this.#theme && rules === this.#rules) return;
    if (theme !== this.#theme) this.#palette = undefined;
    this.#theme = theme;
    this.#rules = rules;
    this.#adopt();
  }

  /** The colours to draw with. They are read from the page when they may have changed. */
  palette(): Palette {
    if (this.#palette) return this.#palette;
    // The colour itself, in a space that starts with lightness. A mix of `currentColor` goes stale.
    const { color } = getComputedStyle(this.#root.host);
    const mixed = this.#probes.querySelector("b") as HTMLElement;
    mixed.style.color = `color-mix(in oklab, ${color}, ${color})`;
    const lightness = Number(getComputedStyle(mixed).color.match(/[\d.]+/)?.[0]);
    const scheme = this.#theme !== "auto" ? this.#theme : lightness > 0.65 ? "dark" : "light";
    if (scheme !== this.#scheme) {
      this.#scheme = scheme;
      this.#adopt();
    }
    this.#palette = { ...palettes[scheme] };
    const colours = this.#probes.querySelectorAll("i");
    for (const [index, name] of OPEN_COLOURS.entries()) {
      this.#palette[name] = getComputedStyle(colours[index]).color;
    }
    this.lastPalette = this.#palette;
    return this.#palette;
  }

  #adopt(): void {
    // A browser that has no such style sheets is told that it is too old, with no styles.
    if (!this.#root.adoptedStyleSheets) return;
    const scheme = this.#scheme;
    const colours = OPEN_COLOURS.map(
      (name) => `--_${name}:var(--curling-${name},${palettes[scheme][name]});`,
    );
    const own = `:host{${colours.join("")}} [part]{color-scheme:${scheme}} ${this.#rules}`;
    const { ownerDocument } = this.#root;
    this.#root.adoptedStyleSheets = [css, own].map((rules) => styleSheetOf(ownerDocument, rules));
  }
}
