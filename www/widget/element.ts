import { type Board, type Direction, init, type Verdict } from "../engine/index.ts";
import { nextSlice } from "../engine/slices.ts";
import { BLANK_BOARD, MAX_SIDE } from "../model/draft.ts";
import {
  attributeOf,
  DEFAULTS,
  FIELDS,
  type Figure,
  isOn,
  readFigure,
  spell,
  spellField,
} from "../model/figure.ts";
import type { Events } from "../model/mode.ts";
import type { Session } from "../model/session.ts";
import { fromLine } from "../model/squares.ts";
import { setAttribute, wantsLessMotion } from "../ui/dom.ts";
import { Frame } from "./frame/frame.tsx";
import { isProse } from "./frame/notes.ts";
import { readListingIn } from "./modes/search/source.ts";

const sessions = new WeakMap<Element, Session>();

/** For the project's own board page, which drives its figure directly. It is not in the package. */
export const sessionOf = (element: CurlingBoardElement): Session =>
  sessions.get(element) as Session;

/** The element's events. They bubble, so a page can listen to all its figures at once. */
export type CurlingEvents = {
  [Name in keyof Events as `curling-${Name}`]: CustomEvent<Events[Name]>;
};

/** The properties that reflect attributes. Null removes one. */
export interface CurlingBoardElement {
  /** The board as text. It may be set to a `Board` too. */
  get board(): string;
  set board(value: Board | string | null);
  get mode(): Figure["mode"];
  set mode(value: Figure["mode"] | null);
  /** The most throws allowed. `Infinity` is `limit="none"`. */
  get limit(): number;
  set limit(value: number | "none" | null);
  /** The letters of the author's route. It may be set to a verdict's `route` too. */
  get route(): string;
  set route(value: string | readonly Direction[] | null);
  /** The throw, or search step, that is on show now. */
  get at(): number;
  set at(value: number | null);
  get strategy(): Figure["strategy"];
  set strategy(value: Figure["strategy"] | null);
  get order(): string;
  set order(value: string | null);
  get tree(): boolean;
  set tree(value: boolean | "");
  get whatIf(): boolean;
  set whatIf(value: boolean | "");
  axes: 0 | 1 | null;
  get marks(): string;
  set marks(value: string | null);
  get spoilers(): Figure["spoilers"];
  set spoilers(value: Figure["spoilers"] | null);
  get autoplay(): boolean;
  set autoplay(value: boolean | "");
  get controls(): Figure["controls"];
  set controls(value: Figure["controls"] | null);
  get theme(): Figure["theme"];
  set theme(value: Figure["theme"] | null);
}

// On a server there is nothing to extend, and importing must still be harmless.
const Base = globalThis.HTMLElement ?? Object;

/** `<curling-board>`. Attributes written together take effect together, in a microtask. */
// biome-ignore lint/suspicious/noUnsafeDeclarationMerging: `#reflect` defines those properties.
export class CurlingBoardElement extends Base {
  static observedAttributes = FIELDS.map(CurlingBoardElement.#reflect);

  /** Defines the property for a field, and returns the name of the attribute that it reflects. */
  static #reflect(field: keyof Figure): string {
    Object.defineProperty(CurlingBoardElement.prototype, field, {
      configurable: true,
      get(this: CurlingBoardElement): unknown {
        return this.#read(field);
      },
      set(this: CurlingBoardElement, value: unknown): void {
        const text = spellField(field, value);
        // Even if it is unchanged: the reader may have moved on from that `at`.
        if (text === null) this.removeAttribute(attributeOf(field));
        else this.setAttribute(attributeOf(field), text);
      },
    });
    return attributeOf(field);
  }

  #frame = new Frame(this);
  #content = new MutationObserver(() => this.#willRead("content"));
  /** The attributes written since the figure last read them. */
  #written = new Set<string>();
  /** The methods that were called before the board was loaded. */
  #waiting: ((session: Session) => void)[] = [];
  #loading: Promise<void> | undefined;
  /** The figure that the attributes are known to spell. */
  #spelled = DEFAULTS;
  #spelling = false;
  #started = false;
  #wasEditor = false;

  constructor() {
    super();
    const { session } = this.#frame;
    sessions.set(this, session);
    session.subscribe(() => this.#spell(session.figure));
    const anyText = { subtree: true, childList: true, characterData: true };
    this.#content.observe(this, {
      ...anyText,
      attributeFilter: ["data-at", "data-marks", "data-lines"],
    });
  }

  connectedCallback(): void {
    // A property set before the upgrade hides the accessor, so it is set again.
    const properties = this as unknown as Record<string, unknown>;
    for (const field of FIELDS.filter((field) => Object.hasOwn(this, field))) {
      const value = properties[field];
      delete properties[field];
      properties[field] = value;
    }
    this.#frame.attach();
    this.#willRead("content");
  }

  disconnectedCallback(): void {
    this.#frame.detach();
  }

  attributeChangedCallback(name: string, before: string | null, now: string | null): void {
    if (!this.#spelling && (before !== now || name === "at")) this.#willRead(name);
  }

  /** Resolves once the board is loaded or its error is shown. */
  get ready(): Promise<void> {
    this.#checkContent();
    return this.#loading ?? Promise.resolve();
  }

  /** What `solve` says of the present board and limit. Null until known. */
  get verdict(): Verdict | null {
    return structuredClone(this.#session()?.answer.verdict ?? null);
  }

  /** Plays the route, or runs the search. */
  play(): void {
    this.#drive(({ model }) => model.play?.());
  }

  pause(): void {
    this.#drive(({ model }) => model.pause?.());
  }

  /** Goes back to before the first throw. A drawing is kept. */
  reset(): void {
    this.#drive(({ model }) => model.reset?.());
  }

  /** Throws the stone, in `play` mode. */
  throw(direction: Direction): void {
    this.#drive(({ model }) => model.throw?.(direction));
  }

  /** Puts the focus on the board, so that its keys act. */
  override focus(options?: FocusOptions): void {
    this.#drive(() => this.#frame.board.part.focus(options));
  }

  #read(field: keyof Figure): unknown {
    const value = this.getAttribute(attributeOf(field));
    if (field === "board") return value ?? this.#session()?.figure.board ?? "";
    if (field === "at") return this.#session()?.model.snapshot().at ?? Number(value);
    if (typeof DEFAULTS[field] === "boolean") return isOn(value);
    if (!value) return DEFAULTS[field];
    if (field === "limit" || field === "axes")
      return /none/i.test(value) ? Infinity : Number(value);
    return value;
  }

  /** Has the figure read its attributes and content again, once this task's writing is over. */
  #willRead(name: string): void {
    if (name === "content") this.#frame.notes.show();
    this.#written.add(name);
    this.#loading ??= this.#load();
  }

  #checkContent(): void {
    if (this.#content.takeRecords().length > 0) this.#willRead("content");
  }

  async #load(): Promise<void> {
    // While the page is being parsed, only part of a board or a listing may be here.
    const page = this.ownerDocument;
    const hasContent = !this.hasAttribute("board") || this.getAttribute("mode") === "search";
    if (page.readyState === "loading" && hasContent) {
      await new Promise((resolve) =>
        page.addEventListener("readystatechange", resolve, { once: true }),
      );
    }
    try {
      await init();
      const isFirst = !this.#started;
      this.#started = true;
      // Unless it is asked something, each figure starts in a task of its own, so a page of many
      // shows its first sooner.
      if (isFirst) await nextSlice();
    } catch (error) {
      this.#frame.showError(error as Events["error"]["error"]);
    }
    this.#loading = undefined;
    this.#session();
  }

  /** The session, with every attribute and method so far applied. None while no figure shows. */
  #session(): Session | undefined {
    const frame = this.#frame;
    this.#checkContent();
    if (!this.#started) return undefined;
    if (this.#written.size > 0) {
      const atWasSet = this.#written.has("at");
      this.#written.clear();
      try {
        this.#show(atWasSet);
      } catch (error) {
        frame.showError(error as Events["error"]["error"]);
      }
    }
    const actions = this.#waiting.splice(0);
    if (!frame.showing) return undefined;
    for (const action of actions) {
      action(frame.session);
      frame.session.changed();
    }
    return frame.session;
  }

  #show(atWasSet: boolean): void {
    const frame = this.#frame;
    this.#wasEditor ||= /^\s*edit\s*$/i.test(this.mode);
    const sources = [...this.childNodes].filter(
      (child) => child.nodeType !== Node.COMMENT_NODE && !isProse(child),
    );
    const content = sources.map((child) => child.textContent).join("");
    const blank = this.#wasEditor ? BLANK_BOARD : "";
    const board = this.getAttribute("board")?.trim() || (content.trim() ? content : blank);
    // A reader who makes the drawing smaller has not made the author's marks wrong.
    const room = board === frame.session.drawn ? { width: MAX_SIDE, height: MAX_SIDE } : undefined;
    const figure = readFigure((name) => (name === "board" ? board : this.getAttribute(name)), room);
    frame.session.notes = frame.notes.read(room ?? fromLine(figure.board));
    frame.session.listing = readListingIn(this);
    frame.session.calm = wantsLessMotion();
    frame.clearError();
    this.#spelled = figure;
    frame.session.show(figure, atWasSet);
  }

  /** Makes the attributes follow what the reader has changed. They are not read back. */
  #spell(figure: Figure | undefined): void {
    if (!figure) return;
    this.#spelling = true;
    for (const field of FIELDS.filter((field) => figure[field] !== this.#spelled[field])) {
      setAttribute(this, attributeOf(field), spell(figure[field]));
    }
    this.#spelling = false;
    this.#spelled = figure;
  }

  /** Acts at once if it can, and otherwise when the board is loaded. */
  #drive(action: (session: Session) => void): void {
    this.#waiting.push(action);
    this.#session();
  }
}

declare global {
  interface HTMLElementTagNameMap {
    "curling-board": CurlingBoardElement;
  }
  interface GlobalEventHandlersEventMap extends CurlingEvents {}
}
