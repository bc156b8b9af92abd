import type { Board, Direction, Square, Verdict } from "../engine/index.ts";
import { Answer, type Best, type Solver } from "./answer.ts";
import { FIELDS, type Figure, type Mode } from "./figure.ts";
import { Lens } from "./lens.ts";
import { type AuthorMark, type Note, readMarks } from "./marks.ts";
import {
  anyOf,
  type Changed,
  type ModeModel,
  type Outside,
  type Place,
  type Shared,
} from "./mode.ts";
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
const NOBODY: Outside = { emit() {}, write() {} };

/** One figure in use: its record, its answer and the model of its mode. It has no DOM and no clock. */
export class Session implements Shared {
  /** The first `show` sets these four. */
  figure!: Figure;
  board!: Board;
  answer!: Answer;
  model!: ModeModel<ModeState>;
  readonly lens = new Lens();
  readonly emit: Outside["emit"];
  calm = false;
  fingerScrolls = false;
  /** The board that the reader drew last. */
  drawn: string | undefined;
  notes: readonly Note[] = [];
  cursor: Square | undefined;
  #outside: Outside;
  #solver: Solver | undefined;
  /** It lasts as long as the board, through a visit to another mode too. */
  #game: Game | undefined;
  #announced: Verdict | null = null;

  constructor(outside = NOBODY, solver?: Solver) {
    this.#outside = outside;
    this.#solver = solver;
    this.emit = outside.emit;
  }

  /** Shows a figure. The reader may have moved on, so setting `at` to what it was counts as a change. */
  show(figure: Figure, atWasSet = false): void {
    const before: Figure | undefined = this.figure;
    const changed = new Set(FIELDS.filter((field) => figure[field] !== before?.[field]));
    if (atWasSet) changed.add("at");
    if (changed.has("mode") && before) {
      this.rest();
      this.lens.zoom = 0;
    }
    this.figure = figure;
    if (changed.has("board")) {
      this.board = fromLine(figure.board);
      this.#game = undefined;
    }
    if (anyOf(changed, "board", "limit")) {
      this.answer?.rest();
      this.answer = new Answer(this.board, figure.limit, this.#solver);
    }
    const replaced = changed.has("mode") || (figure.mode === "play" && !this.#game);
    if (replaced) this.#enter(figure.mode);
    this.#update(replaced ? new Set(FIELDS) : changed);
  }

  write(field: keyof Figure, value: unknown): void {
    const figure = { ...this.figure, [field]: value };
    if (value !== this.figure[field]) this.#outside.write(field, value);
    this.drawn = figure.board;
    this.show(figure);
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
      cursor: cursor && nearest(board, cursor),
      zoomed: lens.zoomed,
      zoomable: lens.useful,
      fingerScrolls,
    };
  }

  #enter(mode: Mode): void {
    this.model?.rest?.();
    this.cursor = undefined;
    this.model = (mode === "play" && this.#game) || new MODELS[mode](this);
    if (this.model instanceof Game) this.#game = this.model;
  }

  #update(changed: Changed): void {
    this.model.update(changed);
    const { verdict } = this.answer;
    if (verdict && verdict !== this.#announced) this.emit("verdict", { verdict });
    this.#announced = verdict;
  }
}
