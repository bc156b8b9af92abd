import type { Board, Square } from "../../engine/index.ts";
import { paintLine, place, toggle } from "../draft.ts";
import { History } from "../history.ts";
import type { Changed, ModeModel, Shared } from "../mode.ts";
import { BLOCK, type Cell, cellAt, GOAL, ICE, nearest, oneLine, STONE, same } from "../squares.ts";
import { type Advice, Adviser, advised } from "./advice.ts";
import { type Playing, Replay } from "./replay.ts";

export type Tool = Cell | "pan";

export interface EditorState extends Playing {
  mode: "edit";
  tool: Tool;
  canUndo: boolean;
  canRedo: boolean;
  /** Absent during a stroke, and while the replay shows another position. */
  advice: Advice | undefined;
  /** The edit to read out, with its square if it was made by keyboard. */
  edited: { square?: Square } | undefined;
}

/** Changes are marked only while a tap on one would make it. */
export const showsChanges = ({ tool }: EditorState): boolean => tool !== STONE && tool !== GOAL;

interface Stroke {
  /** The drawing when it began, and what it has made of that. */
  before: Board;
  painted: string;
  cell: Cell;
  last: Square;
}

/** Drawing. Every edit acts on the drawing, whichever throw of its replay is on show. */
export class Editor implements ModeModel<EditorState> {
  readonly wantsBest = true;
  readonly replay: Replay;
  tool: Tool = BLOCK;
  #shared: Shared;
  #history: History<string>;
  #adviser: Adviser;
  #stroke: Stroke | undefined;
  #edited: EditorState["edited"];

  constructor(shared: Shared) {
    this.#shared = shared;
    this.replay = new Replay(shared);
    this.#adviser = new Adviser(shared);
    this.#history = new History(shared.figure.board);
  }

  update(changed: Changed): void {
    const { board, at } = this.#shared.figure;
    if (changed.has("board")) this.#edited = undefined;
    // Whatever else changes the board cuts a stroke off.
    if (board !== this.#stroke?.painted) this.#stroke = undefined;
    this.replay.update(changed);
    if (this.#stroke) {
      this.replay.reset();
      return;
    }
    this.#history.push(board);
    // Advice is about the drawing, so no replay starts by itself and hides it.
    if (this.#adviser.update()) this.replay.cue(changed.has("at") ? (at ?? 0) : 0, false);
  }

  /** Makes a finished edit. `square` is where the keyboard made it. */
  change(board: Board, square?: Square): void {
    const shared = this.#shared;
    const before = this.#history.present;
    this.#stroke = undefined;
    shared.write("board", oneLine(board));
    if (oneLine(board) !== before) this.#announce(square);
  }

  travel(way: "undo" | "redo"): void {
    this.lift();
    const before = this.#history.present;
    this.#shared.write("board", this.#history[way]());
    if (this.#history.present !== before) this.#announce();
  }

  /** Uses a tool on one square, from the keyboard. */
  type(square: Square, cell = this.#cellFor(square)): void {
    this.change(place(this.#shared.board, square, cell), square);
  }

  /** Makes the change that the advice offers: a mend, or the one that makes it hardest. */
  takeAdvice(): void {
    const advice = this.#adviser.advice();
    if (advice?.offer) this.change(advised(this.#shared.board, advice));
  }

  toggleWhatIf(): void {
    this.#shared.write("whatIf", !this.#shared.figure.whatIf);
  }

  /** Begins a stroke. A press on the stone or the goal picks it up. */
  press(point: Square): void {
    const { board } = this.#shared;
    const last = nearest(board, point);
    const under = cellAt(board, last);
    const cell = under === STONE || under === GOAL ? under : this.#cellFor(last);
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
    this.#shared.write("board", stroke.painted);
  }

  /** Ends the stroke. A tap with the eraser makes a marked change too, even one that adds a block. */
  lift(): void {
    const stroke = this.#stroke;
    if (!stroke) return;
    const { before, painted, last } = stroke;
    const idle = painted === oneLine(before) && this.tool === ICE;
    const marked = idle && this.#adviser.advice()?.changes.some((square) => same(square, last));
    this.change(marked ? toggle(before, last) : this.#shared.board);
  }

  cancel(): void {
    if (this.#stroke) this.change(this.#stroke.before);
  }

  /** A replay that is over gives way to the drawing when the hand comes back. */
  hover(): boolean {
    const { time, moves } = this.replay.snapshot();
    const isOver = time > 0 && time === moves.length;
    if (isOver) this.reset();
    return isOver;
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
    return this.replay.tick(elapsed);
  }

  work(): boolean {
    return !this.#stroke && this.#adviser.work();
  }

  /** What was painted stays, so the page must hear of it. */
  rest(): void {
    this.lift();
    this.#adviser.rest();
  }

  snapshot(): EditorState {
    const replay = this.replay.snapshot();
    const { canUndo, canRedo } = this.#history;
    return {
      ...replay,
      mode: "edit",
      position: this.#shared.board,
      tool: this.tool === "pan" && !this.#shared.lens.zoomed ? BLOCK : this.tool,
      canUndo,
      canRedo,
      advice: this.#stroke || replay.at > 0 ? undefined : this.#adviser.advice(),
      edited: this.#stroke ? undefined : this.#edited,
    };
  }

  #announce(square?: Square): void {
    const shared = this.#shared;
    // While zoomed, a replay would carry the view away from where the reader is drawing.
    const staysStill = square || shared.lens.zoomed || this.#adviser.advice();
    this.replay.cue(0, shared.figure.autoplay && !staysStill);
    this.#edited = { square };
    shared.emit("change", { board: shared.board });
  }

  /** The block tool erases when it starts on a block, so that one tool is enough. */
  #cellFor(square: Square): Cell {
    if (this.tool !== BLOCK && this.tool !== "pan") return this.tool;
    return cellAt(this.#shared.board, square) === BLOCK ? ICE : BLOCK;
  }
}
