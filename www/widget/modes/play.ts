import { type Board, type Direction, type Square, step } from "../../engine/index.ts";
import { Answer } from "../../model/answer.ts";
import { Playback } from "../../model/playback.ts";
import { endsGame, follow, type Move, positionAfter } from "../../model/route.ts";
import { between, find, STONE } from "../../model/squares.ts";
import { scoreCard } from "../controls/score.ts";
import type { Figure } from "../figure/figure.ts";
import type { Key, Mode, Stroke } from "../figure/mode.ts";
import type { Settings } from "../figure/settings.ts";
import { replayScene, type Scene } from "../render/scene.ts";
import { describeMove } from "../text/describe.ts";

const SWIPE_PIXELS = 24;

/** A game lasts as long as its figure keeps the board, through a visit to another mode too. */
const games = new WeakMap<Board, Move[]>();

function mainDirection(dx: number, dy: number): Direction {
  if (Math.abs(dx) > Math.abs(dy)) return dx < 0 ? "left" : "right";
  return dy < 0 ? "up" : "down";
}

/** The reader throws the stone. The board itself is never changed. */
export class PlayMode implements Mode {
  readonly below: HTMLElement[];
  /** Whether the best route is on show in place of the game. */
  revealed = false;
  #figure: Figure;
  #playback = new Playback();
  #hint: Answer | undefined;

  constructor(figure: Figure) {
    this.#figure = figure;
    this.#playback.speed = 1.4;
    this.below = [scoreCard(figure, this)];
    figure.bind(() => this.#hint?.setWanted(figure.onScreen));
  }

  /** The throws that count. A blocked one is only shown. */
  get moves(): Move[] {
    return games.get(this.#figure.settings.board) ?? [];
  }
  set moves(moves: Move[]) {
    games.set(this.#figure.settings.board, moves);
  }

  get over(): boolean {
    return endsGame(this.moves.at(-1));
  }

  keys(): string {
    return this.#figure.text.playKeys;
  }

  wantsBest(): boolean {
    return true;
  }

  update(changed: ReadonlySet<keyof Settings>): void {
    const { at } = this.#figure.settings;
    if (changed.has("board")) this.#takeBackTo(this.at());
    else if (changed.has("at") && at !== null) this.#takeBackTo(at);
  }

  position(): Board {
    return positionAfter(this.#figure.settings.board, this.moves);
  }

  at(): number {
    return this.moves.length;
  }

  scene(): Scene {
    const { settings, reducedMotion, onScreen } = this.#figure;
    const { moves, time, target } = this.#playback;
    const scene = replayScene(settings.board, moves, reducedMotion || !onScreen ? target : time);
    if (this.revealed) return scene;
    // Only the trail: nothing dotted gives away where a throw will end.
    const paths = scene.paths
      .filter(({ done }) => done > 0)
      .map(({ from, to, done }) => ({ from, to: between(from, to, done), done: 1 }));
    const arrow = this.#hinted();
    return { ...scene, paths, numbered: false, ...(arrow && { arrow }) };
  }

  tick(elapsed: number): boolean {
    return this.#playback.tick(elapsed);
  }

  throw(direction: Direction): void {
    const move = { ...step(this.position(), direction), direction };
    if (this.over) return;
    const shown = [...this.moves, move];
    if (move.outcome !== "blocked") this.moves = shown;
    this.#show(shown, shown.length - 1).step(1);
    const { narrator, text } = this.#figure;
    const ending = move.outcome === "goal" ? ` ${text.throws(this.at())}. ${this.message()}` : "";
    narrator.say(describeMove(text, move) + ending);
    this.#figure.emitThrow(move, this.at());
  }

  undo(): void {
    const shown = this.moves;
    this.moves = shown.slice(0, -1);
    this.#show(shown, shown.length).step(-1);
    const { narrator, text } = this.#figure;
    narrator.say(`${text.undo}. ${text.throws(this.at())}`);
  }

  reset(): void {
    this.#takeBackTo(0);
  }

  hint(): void {
    if (this.over) return;
    const figure = this.#figure;
    const tell = (): void => {
      if (!this.#hint?.searching) figure.narrator.say(this.message());
      figure.refresh();
    };
    this.#show(this.moves, this.at());
    this.#hint = new Answer(this.position(), Infinity, tell);
    tell();
  }

  toggleRoute(): void {
    const { answer, settings } = this.#figure;
    if (this.revealed || answer.best.status !== "solved") this.#show(this.moves, this.at());
    else {
      this.#show(follow(settings.board, answer.best.route), 0).play(400);
      this.revealed = true;
    }
  }

  /** The line under the count: how the game stands, or the hint. */
  message(): string {
    const { text, answer, settings } = this.#figure;
    const { limit } = settings;
    const hint = this.#hint?.best;
    const outcome = this.moves.at(-1)?.outcome;
    const overLimit = this.at() > limit ? ` ${text.overLimit(limit)}` : "";
    if (this.revealed) return text.shortest;
    if (outcome === "fell") return text.fell;
    if (outcome === "goal") {
      if (answer.best.status !== "solved" || overLimit) return text.goal + overLimit;
      const extra = this.at() - answer.best.throws;
      return extra > 0 ? text.won(extra) : text.perfect;
    }
    if (hint?.status === "impossible") return text.lost;
    if (hint?.status === "solved") {
      const direction = this.#hinted();
      return direction ? text.tryThrow(direction, hint.throws) : text.lostByLimit(limit);
    }
    if (hint) return this.#hint?.stopped ? text.atLeast(hint.atLeast) + text.gaveUp : text.thinking;
    if (this.#playback.moves.at(-1)?.outcome === "blocked") return text.blocked;
    return overLimit || text.howToPlay;
  }

  key({ key, direction }: Key): boolean {
    if (direction) this.throw(direction);
    else if (["z", "undo", "backspace"].includes(key)) this.undo();
    else if (key === "r") this.reset();
    else if (key === "h") this.hint();
    else return false;
    return true;
  }

  press(point: Square, start: PointerEvent): Stroke {
    const end = ({ clientX, clientY }: PointerEvent): void => {
      const [dx, dy] = [clientX - start.clientX, clientY - start.clientY];
      const stone = find(this.position(), STONE);
      const [across, down] = [Math.round(point.x) - stone.x, Math.round(point.y) - stone.y];
      if (Math.hypot(dx, dy) >= SWIPE_PIXELS) this.throw(mainDirection(dx, dy));
      else if ((across === 0) !== (down === 0)) this.throw(mainDirection(across, down));
    };
    return { end };
  }

  release(): void {
    this.#hint?.setWanted(false);
  }

  #takeBackTo(throws: number): void {
    this.moves = this.moves.slice(0, throws);
    this.#show(this.moves, throws);
  }

  /** No throw is hinted that wastes a limit which could have been kept. */
  #hinted(): Direction | undefined {
    const { answer, settings } = this.#figure;
    const hint = this.#hint?.best;
    if (hint?.status !== "solved") return undefined;
    const tooLate = answer.verdict?.status === "solved" && this.at() + hint.throws > settings.limit;
    return tooLate ? undefined : hint.route[0];
  }

  #show(moves: readonly Move[], at: number): Playback {
    this.release();
    this.#hint = undefined;
    this.revealed = false;
    this.#figure.cursor = undefined;
    this.#figure.stage.centre = find(this.position(), STONE);
    this.#playback.moves = moves;
    this.#playback.seek(at);
    return this.#playback;
  }
}
