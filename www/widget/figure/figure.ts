import type { Direction, Square, Verdict } from "../../engine/index.ts";
import { Answer } from "../../model/answer.ts";
import type { Move } from "../../model/route.ts";
import { beyond, find, nearest, oneLine, STONE } from "../../model/squares.ts";
import { h, setText } from "../../ui/dom.ts";
import { errorText } from "../../ui/errors.ts";
import { type Language, languageOf } from "../../ui/language.ts";
import { describeSquare } from "../text/describe.ts";
import { type Text, texts } from "../text/index.ts";
import { listenToKeys } from "./keys.ts";
import { Look } from "./look.ts";
import type { Mode } from "./mode.ts";
import { Narrator } from "./narrator.ts";
import { listenToPointers } from "./pointers.ts";
import type { ModeName, Settings } from "./settings.ts";
import { Stage } from "./stage.ts";
import { watchSurroundings } from "./surroundings.ts";

type ModeClass = new (figure: Figure) => Mode;

/** Everything inside one element: it holds the settings and the mode, and draws the frames. */
export class Figure {
  readonly host: HTMLElement;
  readonly stage = new Stage();
  readonly narrator = new Narrator();
  /** Both are set before there is a mode to read them. */
  settings!: Settings;
  answer!: Answer;
  mode: Mode | undefined;
  language: Language = "en";
  onScreen = false;
  /** The square that the keyboard is on. */
  cursor: Square | undefined;

  #root: ShadowRoot;
  #modes: Record<ModeName, ModeClass>;
  #look: Look;
  #message = h("p", { part: "error" });
  #error: Error | undefined;
  #bindings: (() => void)[] = [];
  #announced: Verdict | null = null;
  #frame = 0;
  #lastTick = 0;
  #unwatch: (() => void) | undefined;

  constructor(host: HTMLElement, modes: Record<ModeName, ModeClass>) {
    this.host = host;
    this.#modes = modes;
    this.#root = host.attachShadow({ mode: "open" });
    this.#look = new Look(this.#root, () => this.#restyle());
    this.#root.append(this.#look.probes);
    listenToKeys(this, this.#root);
    listenToPointers(this);
    this.stage.part.onblur = () => {
      this.cursor = undefined;
      this.refresh();
    };
  }

  get text(): Text {
    return texts[this.language];
  }

  get reducedMotion(): boolean {
    return matchMedia("(prefers-reduced-motion: reduce)").matches;
  }

  attach(contentChanged: () => void): void {
    const languageChanged = (): void => {
      this.language = languageOf(this.host);
      this.refresh();
    };
    const seen = (onScreen: boolean): void => {
      this.onScreen = onScreen;
      this.refresh();
    };
    const resized = (): void => {
      this.#restyle();
      this.stage.measure();
      this.#draw();
    };
    const watcher = { resized, seen, languageChanged, contentChanged };
    this.#unwatch = watchSurroundings(this.host, this.stage.room, watcher);
    languageChanged();
  }

  detach(): void {
    this.#unwatch?.();
    this.#unwatch = undefined;
    this.onScreen = false;
    this.#rest();
    cancelAnimationFrame(this.#frame);
    this.#frame = 0;
  }

  /** Shows new settings. `set` names the attributes that were written since the last time. */
  show(settings: Settings, set: ReadonlySet<string>): void {
    const focused = this.#root.activeElement;
    const before = this.mode && this.settings;
    const fresh = before?.mode !== settings.mode;
    const plain = (value: unknown): string => JSON.stringify(value);
    const names = Object.keys(settings) as (keyof Settings)[];
    const changed = new Set(
      names.filter((name) => plain(settings[name]) !== plain(before?.[name])),
    );
    // The reader may have moved on, so writing the same `at` again goes back to it.
    if (set.has("at")) changed.add("at");
    this.settings = changed.has("board") ? settings : { ...settings, board: this.settings.board };

    if (changed.has("board") || changed.has("limit")) {
      this.answer?.setWanted(false);
      this.answer = new Answer(settings.board, settings.limit, () => this.refresh());
    }
    if (fresh) this.#replaceMode(this.#modes[settings.mode]);
    this.mode?.update(fresh ? new Set(names) : changed);
    for (const part of [...(this.mode?.above ?? []), ...(this.mode?.below ?? [])]) {
      part.classList.toggle("unwanted", !settings.controls);
    }
    const resized =
      before?.board.width !== settings.board.width || before.board.height !== settings.board.height;
    if (fresh || resized || changed.has("controls") || set.has("theme")) this.#restyle();
    else this.refresh();
    this.#keepFocus(focused);
  }

  showError(error: Error): void {
    if (!this.mode && error.message === this.#error?.message) return;
    this.#error = error;
    this.#replaceMode(undefined);
    this.#restyle();
    this.emit("error", { error });
  }

  /** Registers a function that brings part of the mode's DOM up to date, on every refresh. */
  bind(update: () => void): void {
    this.#bindings.push(update);
  }

  /** Brings the DOM up to date now, and the canvas in the next frame. */
  refresh(): void {
    if (!this.#unwatch) return;
    const { mode, answer, text } = this;
    if (!mode) {
      if (this.#error)
        setText(this.#message, `<curling-board> ${errorText(this.#error, this.language)}`);
      return;
    }
    const focused = this.#root.activeElement;
    for (const update of this.#bindings) update();
    this.#keepFocus(focused);
    this.narrator.describe(this.stage.part, mode.position(), text, mode.keys?.());
    answer.setWanted(this.onScreen && (!answer.verdict || !!mode.wantsBest?.()));
    this.#frame ||= requestAnimationFrame((now) => this.#runFrame(now));
    if (answer.verdict !== this.#announced) {
      this.#announced = answer.verdict;
      if (answer.verdict) this.emit("verdict", { verdict: answer.verdict });
    }
  }

  emit(name: "change" | "throw" | "verdict" | "error", facts: object): void {
    // A copy, so that a listener cannot change the figure's own state. An error would lose its code.
    const detail = name === "error" ? facts : structuredClone(facts);
    const event = new CustomEvent(`curling-${name}`, { detail, bubbles: true, composed: true });
    // A moment later, so that a listener that drives the figure finds it at rest.
    queueMicrotask(() => this.host.dispatchEvent(event));
  }

  emitThrow({ direction, ...result }: Move, throws: number): void {
    this.emit("throw", { direction, throw: result, throws });
  }

  /** Shows the user's own edit at once, and keeps the attribute in step. */
  setBoard(board: Settings["board"]): void {
    if (oneLine(board) === oneLine(this.settings.board)) return;
    this.host.setAttribute("board", oneLine(board));
    this.show({ ...this.settings, board }, new Set());
  }

  /** Moves the keyboard's cursor, which starts on the stone, and reads out its square. */
  explore(direction?: Direction): Square {
    const board = this.mode?.position() ?? this.settings.board;
    const from = this.cursor ?? find(board, STONE);
    this.cursor = nearest(board, direction ? beyond(from, direction, 1) : from);
    this.stage.centre = this.cursor;
    this.narrator.say(describeSquare(this.text, board, this.cursor));
    return this.cursor;
  }

  /** When the control that had the focus is gone, the keys should still come here. */
  #keepFocus(focused: Element | null): void {
    const gone = focused && (!focused.isConnected || focused.hasAttribute("hidden"));
    if (gone) this.stage.part.focus({ preventScroll: true });
  }

  #rest(): void {
    this.answer?.setWanted(false);
    this.mode?.release?.();
  }

  #replaceMode(Next: ModeClass | undefined): void {
    this.#rest();
    const { mode: old, stage, narrator } = this;
    for (const part of [...(old?.above ?? []), ...(old?.below ?? []), this.#message]) part.remove();
    this.#bindings = [];
    this.cursor = undefined;
    stage.zoom = 0;
    this.mode = Next && new Next(this);
    if (!this.mode) {
      this.#root.replaceChildren(this.#look.probes, this.#message);
      return;
    }
    // The board stays in place, and so keeps the focus.
    if (!old) this.#root.append(stage.part, narrator.element);
    stage.part.before(...(this.mode.above ?? []));
    narrator.element.after(...(this.mode.below ?? []));
    stage.part.classList.toggle("handled", !!this.mode.press);
  }

  #restyle(): void {
    const { width = 1, height = 1 } = this.mode ? this.settings.board : {};
    const bare = this.mode && !(this.mode.below && this.settings.controls);
    this.#look.apply(`--_columns:${width};--_rows:${height};${bare ? "--_least:0px" : ""}`);
    this.refresh();
  }

  #runFrame(now: number): void {
    this.#frame = 0;
    // After a stall, carry on from where it was.
    const elapsed = Math.min(100, this.#lastTick ? now - this.#lastTick : 16);
    const moving = this.onScreen && this.mode?.tick?.(elapsed);
    this.#lastTick = moving ? now : 0;
    if (moving) this.refresh();
    this.#draw();
  }

  #draw(): void {
    if (!this.mode) return;
    const { stage, cursor } = this;
    const { fitted } = stage;
    stage.draw({ ...this.mode.scene(), ...(cursor && { cursor }) }, this.#look.palette);
    // Some controls show only when the squares are small.
    if (stage.fitted !== fitted) this.refresh();
  }
}
