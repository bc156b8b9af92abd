import { step } from "../../engine/index.ts";
import { anyOf, type Changed, type ModeModel, type Place, type Shared } from "../mode.ts";
import { countThrows, follow, fromLetters, type Move, positionAfter, toLetters } from "../route.ts";
import { Playback } from "./playback.ts";

/** Milliseconds for the eye to find the route before the stone moves. */
const AUTOPLAY_DELAY = 500;
const SPEEDS = [1, 2, 4, 0.5];

/** A route that is being played, alone or in the editor. */
export interface Playing extends Place {
  moves: readonly Move[];
  /** In throws: 2.5 is halfway through the third. */
  time: number;
  playing: boolean;
  speed: number;
  /** Whether the route is the author's, and not the best one. */
  authored: boolean;
  /** The throw to read out. Throws that play by themselves are not. */
  told: number | undefined;
}

export interface ReplayState extends Playing {
  mode: "replay";
}

/** A place in the author's route or the best one. */
export class Replay implements ModeModel<ReplayState> {
  #shared: Shared;
  #playback = new Playback();
  #letters = "";
  /** Where to be, and whether to play, once the route is known or a shorter one is found. */
  #cue = { at: 0, play: false, delay: 0 };
  #aloud = false;
  /** The last throw that the page has heard of. */
  #reported = 0;

  constructor(shared: Shared) {
    this.#shared = shared;
  }

  get playing(): boolean {
    return this.#playback.playing;
  }

  get wantsBest(): boolean {
    const { route, mode } = this.#shared.figure;
    return !route || mode === "edit";
  }

  update(changed: Changed): void {
    const { figure, board, answer } = this.#shared;
    const { at, autoplay } = figure;
    const letters = this.wantsBest ? toLetters(answer.best.route) : figure.route;
    const isNew = letters !== this.#letters || changed.has("board");
    if (isNew) this.#playback.moves = follow(board, fromLetters(letters));
    this.#letters = letters;

    if (anyOf(changed, "board", "route")) this.cue(at ?? 0, autoplay);
    else if (changed.has("at")) this.cue(at ?? 0, autoplay && changed.has("autoplay"));
    else if (changed.has("autoplay")) this.cue(this.#playback.at, autoplay);
    else if (isNew) this.#obeyCue();
  }

  /** Goes to a throw, and may play on unasked, unless the reader wants less motion. */
  cue(at: number, autoplay: boolean, delay = AUTOPLAY_DELAY): void {
    this.#cue = { at, play: autoplay && !this.#shared.calm, delay };
    this.#aloud = false;
    this.#obeyCue();
  }

  seek(at: number): void {
    this.cue(at, false);
    this.#aloud = true;
  }

  step(by: 1 | -1): void {
    this.#aloud = true;
    this.#playback.step(by);
    this.#report(this.#playback.at);
  }

  /** Acts out one throw, counted from 1. */
  showThrow(number: number): void {
    this.seek(number - 1);
    if (number > 0) this.step(1);
  }

  toggle(): void {
    if (this.#playback.playing) this.pause();
    else this.play();
  }

  play(): void {
    this.#cue.play = this.#aloud = true;
    this.#playback.play();
    if (this.#playback.time < 1) this.#reported = 0;
  }

  pause(): void {
    const playback = this.#playback;
    this.#cue.play = false;
    playback.seek(playback.at);
    this.#report(playback.at);
  }

  reset(): void {
    this.cue(0, false);
  }

  nextSpeed(): void {
    this.#playback.speed = SPEEDS[SPEEDS.indexOf(this.#playback.speed) + 1] ?? 1;
  }

  tick(elapsed: number): boolean {
    const playback = this.#playback;
    const { playing } = playback;
    const moved = playback.tick(elapsed);
    if (playing) this.#report(Math.floor(playback.time));
    return moved;
  }

  snapshot(): ReplayState {
    const { moves, time, at, playing, speed } = this.#playback;
    const { board, calm } = this.#shared;
    return {
      mode: "replay",
      at,
      position: positionAfter(board, moves.slice(0, at)),
      moves,
      time: calm ? at : time,
      playing,
      speed,
      authored: !this.wantsBest,
      told: this.#aloud ? this.#reported : undefined,
    };
  }

  #obeyCue(): void {
    const playback = this.#playback;
    playback.seek(this.#cue.at);
    if (this.#cue.play) playback.play(this.#cue.delay);
    this.#reported = playback.time;
  }

  /** Tells the page of each throw that was passed going forward. */
  #report(at: number): void {
    for (let next = this.#reported + 1; next <= at; next++) {
      const moves = this.#playback.moves.slice(0, next);
      const { direction } = moves[next - 1];
      const thrown = step(positionAfter(this.#shared.board, moves.slice(0, -1)), direction);
      this.#shared.emit("throw", { direction, throw: thrown, throws: countThrows(moves) });
    }
    this.#reported = at;
  }
}
