import type { Board, Direction, Square, Verdict } from "../engine/index.ts";
import { Answer, type Best, type Solver } from "./answer.ts";
import { FIELDS, type Figure, type Mode } from "./figure.ts";
import { Lens } from "./lens.ts";
import type { Listing } from "./lines.ts";
import { type AuthorMark, type Note, readMarks } from "./marks.ts";
import { anyOf, type Changed, type Emit, type ModeModel, type Place, type Shared } from "./mode.ts";
import { Editor, type EditorState } from "./modes/editor.ts";
import { Game, type GameState } from "./modes/game.ts";
import { Replay, type ReplayState } from "./modes/replay.ts";
import { Search, type SearchState } from "./modes/search.ts";
import { View, type ViewState } from "./modes/view.ts";
import { beyond, find, fromLine, nearest, STONE } from "./squares.ts";

/** What a snapshot says in every mode. */
export interface Common extends Place {
  figure: Figure;
  board: Board;
  best: Best;
  /** The figure's marks, and those of the current note. */
  marks: AuthorMark[];
  note: Note | undefined;
  /** The author's code, which a search shows in place of its pseudocode. */
  listing: Listing | undefined;
  /** The square that the keyboard is on. */
  cursor: Square | undefined;
  zoomed: boolean;
  zoomable: boolean;
  /** Whether a finger that moves on the board scrolls the page. */
  fingerScrolls: boolean;
}

type ModeState = ViewState | ReplayState | GameState | EditorState | SearchState;

/** Everything that is on show. The board, the card, the controls and the narration come from it. */
export type Snapshot = Common & ModeState;

const MODELS = { view: View, replay: Replay, play: Game, edit: Editor, search: Search };
const NOTHING: Changed = new Set();

const differences = (figure: Figure, before: Figure | undefined): Set<keyof Figure> =>
  new Set(FIELDS.filter((field) => figure[field] !== before?.[field]));

/** One figure in use, and the one owner of what it shows. It has no DOM and no clock. */
export class Session implements Shared {
  /** The first `show` sets these four. */
  figure!: Figure;
  board!: Board;
  answer!: Answer;
  model!: ModeModel<ModeState>;
  readonly lens = new Lens();
  readonly emit: Emit;
  calm = false;
  fingerScrolls = false;
  /** The board that the reader drew last. */
  drawn: string | undefined;
  notes: readonly Note[] = [];
  listing: Listing | undefined;
  cursor: Square | undefined;
  #solver: Solver | undefined;
  /** Each mode that was left, with the figure that it saw last, so that it goes on from there. */
  #left = new Map<Mode, { model: ModeModel<ModeState>; figure: Figure }>();
  #listeners = new Set<() => void>();
  #announced: Verdict | null = null;

  constructor(emit: Emit = () => {}, solver?: Solver) {
    this.emit = emit;
    this.#solver = solver;
  }

  /** Returns a function that ends the subscription. */
  subscribe(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** Tells the listeners to look again. Whoever makes a move on `model` calls this afterwards. */
  changed(): void {
    for (const listener of this.#listeners) listener();
  }

  /** Shows a figure. The reader may have moved on, so setting `at` to what it was counts as a change. */
  show(figure: Figure, atWasSet = false): void {
    const before: Figure | undefined = this.figure;
    if (before && before.mode !== figure.mode) {
      this.#leave();
      this.#left.set(before.mode, { model: this.model, figure: before });
    }
    this.#setFigure(figure);
    const changed = before?.mode === figure.mode ? differences(figure, before) : this.#enter();
    if (atWasSet) changed.add("at");
    this.#update(changed);
    this.changed();
  }

  /** Shows a figure afresh, with no undo history, game or search left from the one before. */
  open(figure: Figure): void {
    if (this.figure) this.#leave();
    this.#left.clear();
    this.#setFigure(figure);
    this.#update(this.#enter());
    this.changed();
  }

  write(change: Partial<Figure>): void {
    this.drawn = change.board ?? this.drawn;
    this.show({ ...this.figure, ...change });
  }

  /** The state of a mode that is on show, or that was left on this same board. */
  stateOf<Wanted extends Mode>(mode: Wanted): Extract<ModeState, { mode: Wanted }> | undefined {
    const { model, figure } = mode === this.figure.mode ? this : (this.#left.get(mode) ?? {});
    const state = figure?.board === this.figure.board ? model?.snapshot() : undefined;
    return state as Extract<ModeState, { mode: Wanted }> | undefined;
  }

  /** Stops a long search, or starts it again. */
  toggleSearch(): void {
    if (this.answer.best.status === "stopped") this.answer.resume();
    else this.answer.stop();
    this.#update(NOTHING);
  }

  toggleZoom(): void {
    this.lens.toggle(find(this.model.snapshot().position, STONE));
  }

  /** Moves the keyboard's cursor, which starts on the stone. */
  explore(direction?: Direction): Square {
    const { position } = this.model.snapshot();
    const from = this.cursor ?? find(position, STONE);
    this.cursor = nearest(position, direction ? beyond(from, direction, 1) : from);
    this.lens.follow(this.cursor);
    return this.cursor;
  }

  /** Does one slice of the most urgent long work. Returns whether there was any. */
  work(): boolean {
    const { answer, model, figure } = this;
    const { best } = answer;
    if (model.work?.()) return true;
    if (answer.verdict && !model.wantsBest) return false;
    // Someone who draws is waiting for the answer, so the search gets longer than for a reader.
    const worked = answer.work(figure.mode === "edit" ? 60 : 10);
    if (answer.best !== best) this.#update(NOTHING);
    return worked;
  }

  /** Frees the memory of long work while nobody is looking. */
  rest(): void {
    this.model.rest?.();
    this.answer.rest();
  }

  snapshot(): Snapshot {
    const { figure, board, lens, cursor, fingerScrolls } = this;
    const state = this.model.snapshot();
    const reached = this.notes.filter(({ at }) => at <= state.at);
    const note = reached.findLast(({ at }) => reached.every((other) => other.at <= at));
    return {
      ...state,
      figure,
      board,
      best: this.answer.best,
      marks: readMarks(`${figure.marks} ${note?.marks ?? ""}`, board),
      note,
      listing: this.listing,
      cursor: cursor && nearest(board, cursor),
      zoomed: lens.zoomed,
      zoomable: lens.useful,
      fingerScrolls,
    };
  }

  #setFigure(figure: Figure): void {
    const changed = differences(figure, this.figure);
    if (changed.size > 0) this.figure = figure;
    if (changed.has("board")) this.board = fromLine(figure.board);
    if (anyOf(changed, "board", "limit")) {
      this.answer?.rest();
      this.answer = new Answer(this.board, figure.limit, this.#solver);
    }
  }

  #leave(): void {
    this.model.pause?.();
    this.rest();
    this.lens.zoom = 0;
    this.cursor = undefined;
  }

  /** Takes up the model of the figure's mode, and returns the fields that are new to it. */
  #enter(): Set<keyof Figure> {
    const { figure } = this;
    const left = this.#left.get(figure.mode);
    this.model = left?.model ?? new MODELS[figure.mode](this);
    const changed = differences(figure, left?.figure).add("mode");
    if (left && figure.at === null) changed.delete("at");
    return changed;
  }

  #update(changed: Changed): void {
    this.model.update(changed);
    const { verdict } = this.answer;
    if (verdict && verdict !== this.#announced) this.emit("verdict", { verdict });
    this.#announced = verdict;
  }
}
