import type { Board, Square } from "../../engine/index.ts";
import { paintLine, place, resize } from "../draft.ts";
import { History } from "../history.ts";
import { anyOf, type Changed, type ModeModel, type Shared } from "../mode.ts";
import {
  BLOCK,
  type Cell,
  cellAt,
  GOAL,
  ICE,
  nearest,
  oneLine,
  type Size,
  STONE,
} from "../squares.ts";
import { type Advice, Adviser, advised } from "./advice.ts";
import { harder } from "./harder.ts";
import { type Playing, Replay } from "./replay.ts";

/** Milliseconds for the hand to start another stroke before the replay takes the picture away. */
const PAUSE_AFTER_EDIT = 1000;

export type Tool = typeof BLOCK | typeof STONE | typeof GOAL | "pan";

export interface EditorState extends Playing {
  mode: "edit";
  tool: Tool;
  canUndo: boolean;
  canRedo: boolean;
  /** Absent during a stroke. */
  advice: Advice | undefined;
  /** How the search for a harder board stands, once it is asked for. */
  harder: "working" | "none" | undefined;
  /** The edit to read out, with its square if it was made by keyboard. */
  edited: { square?: Square; by?: "undo" | "redo" } | undefined;
}

interface Stroke {
  /** The drawing when it began, and what it has made of that. */
  before: Board;
  painted: string;
  cell: Cell;
  last: Square;
}

/** One drawing and its undo history. The picture rests on the drawing between replays. */
export class Editor implements ModeModel<EditorState> {
  readonly wantsBest = true;
  readonly replay: Replay;
  tool: Tool = BLOCK;
  #shared: Shared;
  #history: History<string>;
  #adviser: Adviser;
  #stroke: Stroke | undefined;
  #edited: EditorState["edited"];
  /** The last change of size, while nothing has followed it. */
  #resized: { from: Board; to: string } | undefined;
  #harder: ReturnType<typeof harder> | "none" | undefined;
  /** The route that the last finished edit left, so that only a new one is replayed. */
  #route = "";

  constructor(shared: Shared) {
    this.#shared = shared;
    this.replay = new Replay(shared);
    this.#adviser = new Adviser(shared);
    this.#history = new History(shared.figure.board);
  }

  /** Whether a stroke is under way, which may yet be cancelled. */
  get isPainting(): boolean {
    return !!this.#stroke;
  }

  update(changed: Changed): void {
    const { board, at } = this.#shared.figure;
    if (changed.has("board")) this.#edited = undefined;
    if (anyOf(changed, "board", "limit")) this.#stopHarder();
    // Whatever else changes the board cuts a stroke off.
    if (board !== this.#stroke?.painted) this.#stroke = undefined;
    this.replay.update(changed);
    if (this.#stroke) {
      this.replay.reset();
      return;
    }
    // A board from outside is another drawing, and Undo must not lead from it to this one.
    if (board !== this.#history.present) this.#history = new History(board);
    this.#route = this.#routeKey();
    // Coming back from another mode, it shows the drawing, and not a replay that was left halfway.
    if (changed.has("mode") && at === null && !this.replay.playing) this.reset();
    // Advice is about the drawing, so no replay starts by itself and hides it.
    if (this.#adviser.update()) this.replay.cue(changed.has("at") ? (at ?? 0) : 0, false);
  }

  /** Makes a finished edit. `square` is where the keyboard made it. */
  change(board: Board, square?: Square): void {
    const before = this.#history.present;
    this.#stroke = undefined;
    this.#history.push(oneLine(board));
    this.#showPresent(before, { square });
  }

  travel(way: "undo" | "redo"): void {
    this.lift();
    const before = this.#history.present;
    this.#history[way]();
    this.#showPresent(before, { by: way });
  }

  /** A run of sizes is one edit from one board, so typing 1 on the way to 12 cuts nothing off. */
  resize(size: Size): void {
    const before = this.#history.present;
    const from = this.#resized?.to === before ? this.#resized.from : this.#shared.board;
    if (oneLine(from) !== before) this.#history.undo();
    this.#resized = { from, to: oneLine(resize(from, size)) };
    this.#history.push(this.#resized.to);
    this.#showPresent(before, {});
  }

  /** Uses a tool on one square, from the keyboard. */
  type(square: Square, cell = this.#cellFor(square)): void {
    this.change(place(this.#shared.board, square, cell), square);
  }

  mend(): void {
    const advice = this.#adviser.advice();
    if (advice?.offer) this.change(advised(this.#shared.board, advice));
  }

  makeHarder(): void {
    const { board, figure, answer } = this.#shared;
    if (answer.verdict?.status !== "solved") return;
    this.reset();
    this.#harder ??= harder(board, figure.limit, answer.verdict.route);
  }

  /**
   * Begins a stroke. A press on the stone or the goal picks it up. While the replay shows another
   * position, the press was not aimed at the drawing, and only brings that back.
   */
  press(point: Square): void {
    if (this.replay.snapshot().time > 0) {
      this.reset();
      return;
    }
    const { board } = this.#shared;
    const last = nearest(board, point);
    const under = cellAt(board, last);
    const cell = under === STONE || under === GOAL ? under : this.#cellFor(last);
    this.#stopHarder();
    this.#stroke = { before: board, painted: oneLine(board), cell, last };
    this.drag([last]);
  }

  drag(points: readonly Square[]): void {
    const stroke = this.#stroke;
    if (!stroke) return;
    const { before, cell } = stroke;
    const { lens } = this.#shared;
    let { board } = this.#shared;
    for (const { x, y } of points) {
      const square = { x: Math.round(x), y: Math.round(y) };
      const target = nearest(before, square);
      if (cell === ICE || cell === BLOCK) {
        board = paintLine(board, stroke.last, square, cell, (each) => lens.shows(each));
      } else if (lens.shows(target) && cellAt(before, target) !== (cell === STONE ? GOAL : STONE)) {
        // From the board as it was, so that a dragged piece leaves the blocks it crosses.
        board = place(before, target, cell);
      }
      stroke.last = square;
    }
    stroke.painted = oneLine(board);
    this.#shared.write({ board: stroke.painted });
  }

  lift(): void {
    if (this.#stroke) this.change(this.#shared.board);
  }

  cancel(): void {
    if (this.#stroke) this.change(this.#stroke.before);
  }

  play(): void {
    this.replay.play();
  }

  pause(): void {
    this.replay.pause();
  }

  reset(): void {
    this.replay.reset();
  }

  tick(elapsed: number): boolean {
    const { replay } = this;
    const wasPlaying = replay.playing;
    const moved = replay.tick(elapsed);
    if (wasPlaying && !replay.playing) replay.reset();
    return moved;
  }

  work(): boolean {
    if (typeof this.#harder !== "object") return !this.#stroke && this.#adviser.work();
    const { done, value } = this.#harder.next();
    if (done) this.#harder = "none";
    if (done && value) this.change(value);
    return true;
  }

  /** What was painted stays, so the page must hear of it. */
  rest(): void {
    this.lift();
    this.#adviser.rest();
  }

  snapshot(): EditorState {
    const { canUndo, canRedo } = this.#history;
    return {
      ...this.replay.snapshot(),
      mode: "edit",
      position: this.#shared.board,
      tool: this.tool === "pan" && !this.#shared.lens.zoomed ? BLOCK : this.tool,
      canUndo,
      canRedo,
      advice: this.#stroke ? undefined : this.#adviser.advice(),
      harder: typeof this.#harder === "object" ? "working" : this.#harder,
      edited: this.#stroke ? undefined : this.#edited,
    };
  }

  #showPresent(before: string, edited: NonNullable<EditorState["edited"]>): void {
    const shared = this.#shared;
    const routeBefore = this.#route;
    shared.write({ board: this.#history.present });
    if (this.#history.present === before) {
      this.reset();
      return;
    }
    const isOldRoute = this.#route !== "" && this.#route === routeBefore;
    // While zoomed, a replay would carry the view away from where the reader is drawing.
    const staysStill = isOldRoute || edited.square || shared.lens.zoomed || this.#adviser.advice();
    this.replay.cue(0, shared.figure.autoplay && !staysStill, PAUSE_AFTER_EDIT);
    this.#edited = edited;
    shared.emit("change", { board: shared.board });
  }

  #routeKey(): string {
    const { moves } = this.replay.snapshot();
    return moves.map(({ from, to }) => `${from.x},${from.y}>${to.x},${to.y}`).join();
  }

  #stopHarder(): void {
    if (typeof this.#harder === "object") this.#harder.return(undefined);
    this.#harder = undefined;
  }

  /** The block tool erases when it starts on a block, so that one tool is enough. */
  #cellFor(square: Square): Cell {
    if (this.tool !== BLOCK && this.tool !== "pan") return this.tool;
    return cellAt(this.#shared.board, square) === BLOCK ? ICE : BLOCK;
  }
}
