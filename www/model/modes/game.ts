import { type Direction, step } from "../../engine/index.ts";
import { Answer, type Best } from "../answer.ts";
import type { Changed, ModeModel, Place, Shared } from "../mode.ts";
import { endsGame, follow, fromLetters, type Move, positionAfter, toLetters } from "../route.ts";
import { Playback } from "./playback.ts";

export interface GameState extends Place {
  mode: "play";
  /** What the board shows: the game, with a blocked or undone throw at its end, or the best route. */
  moves: readonly Move[];
  time: number;
  /** The reader's last throw that counts. */
  last: Move | undefined;
  /** What the reader just did. */
  action: Move | "undo" | "ask" | undefined;
  /** Counts them, so that the same one twice is read out twice. */
  actionCount: number;
  /** Whether the best route is on show in place of the game. */
  revealed: boolean;
  /** Whether the reader has won, or asked for the answer. */
  earned: boolean;
  /** The throws that count, in letters. */
  letters: string;
  /** Whether nothing may be said of the answer yet. */
  secret: boolean;
  /** What is known of the present position, once asked for. */
  hint: Best | undefined;
  /** The throw to suggest, unless the board can be won within the limit and this game no longer can. */
  hinted: Direction | undefined;
}

/** The reader throws the stone. The game lasts until the board changes. */
export class Game implements ModeModel<GameState> {
  readonly wantsBest = true;
  #shared: Shared;
  #playback = new Playback();
  /** The throws that count. A blocked one is only shown. */
  #moves: Move[] = [];
  #action: GameState["action"];
  #actionCount = 0;
  #revealed = false;
  #earned = false;
  #hint: Answer | undefined;

  constructor(shared: Shared) {
    this.#shared = shared;
    this.#playback.speed = 1.4;
  }

  update(changed: Changed): void {
    const { at } = this.#shared.figure;
    if (changed.has("board")) {
      this.#earned = false;
      this.reset();
    }
    // `at` may be left over from another mode, and takes nothing back from a game that is resumed.
    if (changed.has("mode")) this.#takeBackTo(Infinity);
    else if (changed.has("at") && at !== null) this.#takeBackTo(at);
  }

  /** Takes up a game that was left after these throws. */
  resume(letters: string): void {
    const moves = follow(this.#shared.board, fromLetters(letters));
    this.#moves = moves.filter(({ outcome }) => outcome !== "blocked");
    this.#earned = this.#moves.at(-1)?.outcome === "goal";
    this.#show(undefined);
  }

  throw(direction: Direction): void {
    const thrown = step(positionAfter(this.#shared.board, this.#moves), direction);
    const move = { direction, to: thrown.from, broken: undefined, ...thrown };
    if (endsGame(this.#moves.at(-1))) return;
    const shown = [...this.#moves, move];
    if (move.outcome !== "blocked") this.#moves = shown;
    this.#earned ||= move.outcome === "goal";
    this.#show(move, shown, shown.length - 1).step(1);
    this.#shared.emit("throw", { direction, throw: thrown, throws: this.#moves.length });
  }

  undo(): void {
    const shown = this.#moves;
    this.#moves = shown.slice(0, -1);
    this.#show("undo", shown).step(-1);
  }

  reset(): void {
    this.#takeBackTo(0);
  }

  hint(): void {
    if (endsGame(this.#moves.at(-1))) return;
    this.#show("ask");
    this.#hint = new Answer(positionAfter(this.#shared.board, this.#moves), Infinity);
  }

  /** Shows the best route in place of the game, or the game again. */
  toggleRoute(): void {
    const { answer, board } = this.#shared;
    this.#earned = true;
    if (this.#revealed || answer.best.route.length === 0) this.#show("ask");
    else {
      this.#show("ask", follow(board, answer.best.route), 0).play(400);
      this.#revealed = true;
    }
  }

  tick(elapsed: number): boolean {
    return this.#playback.tick(elapsed);
  }

  work(): boolean {
    return !!this.#hint?.work();
  }

  rest(): void {
    this.#hint?.rest();
    this.#playback.seek(this.#playback.target);
  }

  snapshot(): GameState {
    const { board, figure, answer, calm } = this.#shared;
    const { moves, time, at: shownAt } = this.#playback;
    const at = this.#moves.length;
    const hint = this.#hint?.best;
    const tooLate =
      answer.verdict?.status === "solved" && at + (hint?.route.length ?? 0) > figure.limit;
    return {
      mode: "play",
      at,
      position: positionAfter(board, moves.slice(0, shownAt)),
      moves,
      time: calm ? shownAt : time,
      last: this.#moves.at(-1),
      action: this.#action,
      actionCount: this.#actionCount,
      revealed: this.#revealed,
      earned: this.#earned,
      letters: toLetters(this.#moves.map(({ direction }) => direction)),
      secret: figure.spoilers === "none" && !this.#earned,
      hint,
      hinted: tooLate ? undefined : hint?.route[0],
    };
  }

  #takeBackTo(throws: number): void {
    this.#moves = this.#moves.slice(0, throws);
    this.#show(undefined);
  }

  #show(action: GameState["action"], moves = this.#moves, at = moves.length): Playback {
    this.#hint?.rest();
    this.#hint = undefined;
    this.#revealed = false;
    this.#action = action;
    this.#actionCount++;
    this.#playback.moves = moves;
    this.#playback.seek(at);
    return this.#playback;
  }
}
