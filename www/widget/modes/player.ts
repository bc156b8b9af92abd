import type { Board } from "../../engine/index.ts";
import { Playback } from "../../model/playback.ts";
import { countThrows, follow, positionAfter } from "../../model/route.ts";
import type { Figure } from "../figure/figure.ts";
import type { Mode } from "../figure/mode.ts";
import type { Settings } from "../figure/settings.ts";
import { replayScene, type Scene } from "../render/scene.ts";
import { describeMove } from "../text/describe.ts";

/** Lets the eye find the route, or the hand start another stroke, before the stone moves. */
const AUTOPLAY_DELAY = 500;

/** Replays the author's route or the best one. The view, replay and edit modes extend it. */
export class Player implements Mode {
  readonly playback = new Playback();
  protected readonly figure: Figure;
  #loaded = false;
  /** Where to be, and whether to play, once the route is known. */
  #cue = { at: 0, play: false };
  /** Throws that play by themselves are not read out. */
  #quiet = true;
  #reported = 0;

  constructor(figure: Figure) {
    this.figure = figure;
    figure.bind(() => this.#load());
  }

  authored(): boolean {
    const { route, mode } = this.figure.settings;
    return route !== null && mode !== "edit";
  }

  wantsBest(): boolean {
    return !this.authored();
  }

  update(changed: ReadonlySet<keyof Settings>): void {
    const { at, autoplay } = this.figure.settings;
    if (changed.has("board") || changed.has("route")) {
      this.#loaded = false;
      this.playback.moves = [];
      this.cue(at ?? 0, autoplay);
    } else if (changed.has("at")) this.cue(at ?? 0, autoplay && changed.has("autoplay"));
    else if (changed.has("autoplay")) this.cue(this.playback.at, autoplay);
    this.#load();
  }

  /** Goes to a throw, and may play on unasked, unless the reader wants less motion. */
  cue(at: number, autoplay: boolean): void {
    this.#cue = { at, play: autoplay && !this.figure.reducedMotion };
    this.#quiet = true;
    this.#obeyCue();
  }

  seek(at: number): void {
    this.cue(at, false);
    this.#say();
  }

  step(by: 1 | -1): void {
    const { playback } = this;
    this.#quiet = false;
    playback.step(by);
    if (this.figure.reducedMotion) playback.seek(playback.target);
    this.#report(playback.at);
  }

  toggle(): void {
    if (this.playback.playing) this.pause();
    else this.play();
  }

  play(): void {
    this.#cue.play = true;
    this.#quiet = false;
    this.playback.play();
    if (this.playback.time < 1) this.#reported = 0;
  }

  pause(): void {
    this.#cue.play = false;
    this.playback.seek(this.playback.at);
    this.#report(this.playback.at);
  }

  reset(): void {
    this.cue(0, false);
  }

  tick(elapsed: number): boolean {
    const { playback } = this;
    const { playing } = playback;
    const moving = playback.tick(elapsed);
    if (playing) this.#report(Math.floor(playback.time));
    return moving;
  }

  scene(): Scene {
    const { moves, time } = this.playback;
    const { settings, reducedMotion } = this.figure;
    return replayScene(settings.board, moves, reducedMotion ? Math.ceil(time) : time);
  }

  position(): Board {
    const { moves, at } = this.playback;
    return positionAfter(this.figure.settings.board, moves.slice(0, at));
  }

  at(): number {
    return this.playback.at;
  }

  #load(): void {
    const { settings, answer } = this.figure;
    const best = answer.best.status === "solved" ? answer.best.route : undefined;
    const route = this.authored() ? settings.route : best;
    if (this.#loaded || !route) return;
    this.#loaded = true;
    this.playback.moves = follow(settings.board, route);
    this.#obeyCue();
  }

  #obeyCue(): void {
    const { playback } = this;
    playback.seek(this.#cue.at);
    if (this.#cue.play) playback.play(AUTOPLAY_DELAY);
    this.#reported = playback.time;
  }

  /** Tells the page of each throw that was passed going forward, and reads out the last. */
  #report(at: number): void {
    const { moves } = this.playback;
    if (at === this.#reported) return;
    for (let next = this.#reported; next < at; next++) {
      this.figure.emitThrow(moves[next], countThrows(moves.slice(0, next + 1)));
    }
    this.#reported = at;
    if (!this.#quiet) this.#say();
  }

  #say(): void {
    const { narrator, text } = this.figure;
    const move = this.playback.moves[this.#reported - 1];
    narrator.say(move ? `${this.#reported}: ${describeMove(text, move)}` : text.throws(0));
  }
}
