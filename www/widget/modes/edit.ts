import { type Board, parse, type Square } from "../../engine/index.ts";
import { paintLine, place } from "../../model/draft.ts";
import { History } from "../../model/history.ts";
import {
  BLOCK,
  type Cell,
  cellAt,
  find,
  GOAL,
  ICE,
  nearest,
  oneLine,
  STONE,
  same,
} from "../../model/squares.ts";
import { editSettings, toolbar } from "../controls/tools.ts";
import { transport } from "../controls/transport.ts";
import { verdictCard, verdictLines } from "../controls/verdict.ts";
import type { Figure } from "../figure/figure.ts";
import type { Key, Stroke } from "../figure/mode.ts";
import type { Settings } from "../figure/settings.ts";
import type { Scene } from "../render/scene.ts";
import { describeSquare } from "../text/describe.ts";
import { Player } from "./player.ts";

const CELL_KEYS: Record<string, Cell> = {
  s: STONE,
  g: GOAL,
  b: BLOCK,
  delete: ICE,
  backspace: ICE,
};

/** Someone who draws is waiting for the answer, so the search gets longer than for a reader. */
const PATIENCE = 60_000;

/** Drawing, with the answer and its route kept up to date. */
export class EditMode extends Player {
  readonly history = new History(oneLine(this.position()));
  tool: Cell | "pan" = BLOCK;
  readonly above = [toolbar(this.figure, this)];
  readonly below = [
    transport(this.figure, this),
    verdictCard(this.figure, this),
    editSettings(this.figure, this),
  ];
  /** The stroke under way. Whatever else changes the board cuts it off. */
  #stroke: { end(): void } | undefined;
  /** What that stroke has drawn so far. */
  #painted: Board | undefined;
  /** What to read out, with the verdict, once that is known. */
  #news: string | undefined;

  constructor(figure: Figure) {
    super(figure);
    figure.bind(() => {
      figure.answer.patience = Math.max(figure.answer.patience, PATIENCE);
      if (this.#news === undefined || figure.answer.searching) return;
      figure.narrator.say(this.#news + verdictLines(figure)[0]);
      this.#news = undefined;
    });
  }

  keys(): string {
    return this.figure.text.editKeys;
  }

  override update(changed: ReadonlySet<keyof Settings>): void {
    super.update(changed);
    if (this.#stroke && this.position() === this.#painted) this.reset();
    else if (changed.has("board")) {
      this.#stroke = undefined;
      this.history.push(oneLine(this.position()));
    }
  }

  /** Edits go to the drawing, whichever throw is on show. */
  override position(): Board {
    return this.figure.settings.board;
  }

  override scene(): Scene {
    const scene = super.scene();
    return this.playback.time > 0 ? { ...scene, ghost: find(scene.board, STONE) } : scene;
  }

  /** Makes a finished edit. */
  change(board: Board, before = this.position()): void {
    const { figure } = this;
    figure.setBoard(board);
    if (oneLine(board) === oneLine(before)) return;
    this.history.push(oneLine(board));
    this.cue(0, figure.settings.autoplay && !figure.cursor);
    this.#news = figure.cursor ? `${describeSquare(figure.text, board, figure.cursor)}. ` : "";
    figure.emit("change", { board });
  }

  travel(way: "undo" | "redo"): void {
    this.change(parse(this.history[way]())[0] as Board);
  }

  key({ key, direction, onBoard }: Key): boolean {
    const { figure } = this;
    if (key === "undo" || key === "redo") {
      this.travel(key);
      return true;
    }
    const usesTool = key === " " || key === "enter";
    if (!onBoard || !(direction || usesTool || key in CELL_KEYS)) return false;
    this.reset();
    const square = figure.explore(direction);
    const cell = usesTool ? this.#cellFor(square) : CELL_KEYS[key];
    if (cell) this.change(place(this.position(), square, cell));
    return true;
  }

  /** A replay that is over gives way to the drawing when the hand comes back. */
  hover(): void {
    const { time, moves } = this.playback;
    if (time === 0 || time < moves.length) return;
    this.reset();
    this.figure.refresh();
  }

  press(point: Square): Stroke {
    const { stage } = this.figure;
    if (this.tool === "pan" && stage.zoomed) {
      return { move: (_, event) => stage.pan(point, stage.pointAt(event)) };
    }
    const before = this.position();
    let last = nearest(before, point);
    // The stone is picked up from where it shows, too.
    const grabbed = same(last, super.scene().stone) ? STONE : cellAt(before, last);
    const cell = grabbed === STONE || grabbed === GOAL ? grabbed : this.#cellFor(last);

    const paint = (board: Board): void => {
      if (this.#stroke !== stroke) return;
      if (oneLine(board) !== oneLine(this.position())) this.#painted = board;
      this.figure.setBoard(board);
    };
    const move = (points: Square[]): void => {
      let board = this.position();
      for (const { x, y } of points) {
        const square = { x: Math.round(x), y: Math.round(y) };
        if (cell === ICE || cell === BLOCK) board = paintLine(board, last, square, cell);
        // From the board as it was, so that a dragged piece leaves the blocks it crosses.
        else if (cellAt(before, nearest(before, square)) !== (cell === STONE ? GOAL : STONE)) {
          board = place(before, nearest(before, square), cell);
        }
        last = square;
      }
      paint(board);
    };
    const end = (): void => {
      if (this.#stroke !== stroke) return;
      this.#stroke = undefined;
      if (this.position() === this.#painted) this.change(this.position(), before);
    };
    const cancel = (): void => {
      paint(before);
      end();
    };
    const stroke = { move, end, cancel };
    this.#stroke = stroke;
    this.reset();
    move([last]);
    return stroke;
  }

  /** The block tool erases when it starts on a block, so that one tool is enough. */
  #cellFor(square: Square): Cell {
    if (this.tool !== BLOCK && this.tool !== "pan") return this.tool;
    return cellAt(this.position(), square) === BLOCK ? ICE : BLOCK;
  }

  /** What was painted stays, so the page must hear of it. */
  release(): void {
    this.#stroke?.end();
  }
}
