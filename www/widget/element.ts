import { type Board, type Direction, init, type Throw, type Verdict } from "../engine/index.ts";
import { boardText } from "../engine/inputs.ts";
import { toLetters } from "../model/route.ts";
import { clamp, DIRECTIONS, oneLine } from "../model/squares.ts";
import { Figure } from "./figure/figure.ts";
import { type ModeName, readSettings, type Strategy } from "./figure/settings.ts";
import { EditMode } from "./modes/edit.ts";
import { PlayMode } from "./modes/play.ts";
import { ReplayMode } from "./modes/replay.ts";
import { SearchMode } from "./modes/search/index.ts";
import { ViewMode } from "./modes/view.ts";

const ATTRIBUTES = [
  "board",
  "mode",
  "limit",
  "route",
  "at",
  "strategy",
  "autoplay",
  "controls",
  "theme",
];

const MODES = {
  view: ViewMode,
  replay: ReplayMode,
  play: PlayMode,
  edit: EditMode,
  search: SearchMode,
};

/** The element's events. They bubble, so a page can listen to all its figures at once. */
export interface CurlingEvents {
  "curling-change": CustomEvent<{ board: Board }>;
  "curling-throw": CustomEvent<{ direction: Direction; throw: Throw; throws: number }>;
  "curling-verdict": CustomEvent<{ verdict: Verdict }>;
  "curling-error": CustomEvent<{ error: Error & { code: string; line?: number; column?: number } }>;
}

// On a server there is nothing to extend, and importing must still be harmless.
const Base = globalThis.HTMLElement ?? Object;

/** `<curling-board>`. Attributes written together take effect together, in a microtask. */
export class CurlingBoardElement extends Base {
  static observedAttributes = ATTRIBUTES;

  #figure = new Figure(this, MODES);
  /** The attributes written since the figure last read them. */
  #written = new Set<string>();
  #loading: Promise<void> | undefined;
  #started = false;
  #wasEditor = false;
  #content: string | null = "";

  connectedCallback(): void {
    // A property set before the upgrade hides the accessor, so it is set again.
    const properties = this as unknown as Record<string, unknown>;
    for (const name of ATTRIBUTES.filter((name) => Object.hasOwn(this, name))) {
      const value = properties[name];
      delete properties[name];
      properties[name] = value;
    }
    this.#figure.attach(() => this.#noteContent());
    // Its content and its surroundings may have changed while it was away.
    this.#note("theme");
  }

  disconnectedCallback(): void {
    this.#figure.detach();
  }

  attributeChangedCallback(name: string, before: string | null, now: string | null): void {
    if (before !== now || name === "at") this.#note(name);
  }

  /** The board as text. It may be set to a `Board` too. */
  get board(): string {
    this.#apply();
    const { mode, settings } = this.#figure;
    return this.getAttribute("board") ?? (mode ? oneLine(settings.board) : "");
  }
  set board(value: Board | string | null) {
    this.#write("board", value && boardText(value));
  }

  get mode(): ModeName {
    return (this.getAttribute("mode") || "replay") as ModeName;
  }
  set mode(value: ModeName | null) {
    this.#write("mode", value);
  }

  /** The most throws allowed. `Infinity` is `limit="none"`. */
  get limit(): number {
    const value = this.getAttribute("limit") || 10;
    return /none/i.test(`${value}`) ? Infinity : Number(value);
  }
  set limit(value: number | "none" | null) {
    this.#write("limit", value === Infinity ? "none" : value);
  }

  /** The letters of the author's route. It may be set to a verdict's `route` too. */
  get route(): string {
    return this.getAttribute("route") ?? "";
  }
  set route(value: string | readonly Direction[] | null) {
    const isList = Array.isArray(value) && value.every((name) => DIRECTIONS.includes(name));
    this.#write("route", isList ? toLetters(value) : value);
  }

  /** The throw, or search step, that is on show now. */
  get at(): number {
    this.#apply();
    return this.#figure.mode?.at() ?? Number(this.getAttribute("at"));
  }
  set at(value: number | null) {
    // Forgiving at both ends, so that `at--` and `at++` can be buttons.
    this.#write("at", value && clamp(value, 0, Number.MAX_SAFE_INTEGER));
  }

  get strategy(): Strategy {
    return (this.getAttribute("strategy") || "plain") as Strategy;
  }
  set strategy(value: Strategy | null) {
    this.#write("strategy", value);
  }

  get autoplay(): boolean {
    return this.hasAttribute("autoplay");
  }
  set autoplay(value: boolean | "") {
    // Frameworks pass a bare attribute on as the empty string.
    this.toggleAttribute("autoplay", value === "" || !!value);
  }

  get controls(): "auto" | "none" {
    return (this.getAttribute("controls") || "auto") as "auto" | "none";
  }
  set controls(value: "auto" | "none" | null) {
    this.#write("controls", value);
  }

  get theme(): "auto" | "light" | "dark" {
    return (this.getAttribute("theme") || "auto") as "auto" | "light" | "dark";
  }
  set theme(value: "auto" | "light" | "dark" | null) {
    this.#write("theme", value);
  }

  /** Resolves once the board is loaded or its error is shown. */
  get ready(): Promise<void> {
    this.#noteContent();
    return this.#loading ?? Promise.resolve();
  }

  /** What `solve` says of the present board and limit. Null until known. */
  get verdict(): Verdict | null {
    this.#apply();
    return this.#figure.mode ? structuredClone(this.#figure.answer.verdict) : null;
  }

  /** Plays the route, or runs the search. */
  play(): void {
    this.#drive(() => this.#figure.mode?.play?.());
  }

  pause(): void {
    this.#drive(() => this.#figure.mode?.pause?.());
  }

  /** Goes back to before the first throw. A drawing is kept. */
  reset(): void {
    this.#drive(() => this.#figure.mode?.reset?.());
  }

  /** Throws the stone, in `play` mode. */
  throw(direction: Direction): void {
    this.#drive(() => this.#figure.mode?.throw?.(direction));
  }

  /** Puts the focus on the board, so that its keys act. */
  override focus(options?: FocusOptions): void {
    this.#drive(() => this.#figure.stage.part.focus(options));
  }

  #write(name: string, value: unknown): void {
    if (value === null || value === undefined) this.removeAttribute(name);
    else this.setAttribute(name, `${value}`);
  }

  #note(name: string): void {
    this.#written.add(name);
    this.#loading ??= this.#load();
  }

  #noteContent(): void {
    if (this.#content !== this.textContent) this.#note("board");
    this.#content = this.textContent;
  }

  async #load(): Promise<void> {
    // While the page is being parsed, only part of a board given as content may be here.
    const page = this.ownerDocument;
    if (page.readyState === "loading" && !this.hasAttribute("board")) {
      await new Promise((resolve) =>
        page.addEventListener("readystatechange", resolve, { once: true }),
      );
    }
    try {
      await init();
      this.#started = true;
    } catch (error) {
      this.#figure.showError(error as Error);
    }
    this.#loading = undefined;
    this.#apply();
  }

  #apply(): void {
    this.#noteContent();
    if (!this.#started || this.#written.size === 0) return;
    const written = this.#written;
    this.#written = new Set();
    try {
      const settings = readSettings(this, this.#wasEditor);
      this.#wasEditor ||= settings.mode === "edit";
      this.#figure.show(settings, written);
    } catch (error) {
      this.#figure.showError(error as Error);
    }
  }

  /** Acts at once if it can, and otherwise when the board is loaded. */
  #drive(action: () => void): void {
    const act = (): void => {
      this.#apply();
      action();
      this.#figure.refresh();
    };
    if (this.#started) act();
    else void this.ready.then(act);
  }
}

declare global {
  interface HTMLElementTagNameMap {
    "curling-board": CurlingBoardElement;
  }
  interface GlobalEventHandlersEventMap extends CurlingEvents {}
}
