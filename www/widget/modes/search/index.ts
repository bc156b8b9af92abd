import type { Board } from "../../../engine/index.ts";
import type { Moment } from "../../../engine/trace.ts";
import type { Figure } from "../../figure/figure.ts";
import type { Key, Mode } from "../../figure/mode.ts";
import type { Settings } from "../../figure/settings.ts";
import type { Scene } from "../../render/scene.ts";
import { describeStep, searchCard } from "./card.ts";
import { searchControls } from "./controls.ts";
import { SearchRun } from "./run.ts";
import { positionOf, searchScene, withBounds } from "./scene.ts";
import { type SearchText, searchTexts } from "./text.ts";

/** Blocks broken longer ago leave no outline, so that a stack of thousands is still quick to draw. */
const MOST_OUTLINED = 60;

/**
 * A real search, a step at a time. It works only in frames, so it rests while off screen. Its
 * state in wasm is small, and goes when the mode is collected.
 */
export class SearchMode implements Mode {
  readonly below: HTMLElement[];
  /** Set by the first `update`. */
  run!: SearchRun;
  /** Steps a second. */
  speed = 2;
  #figure: Figure;
  #position: [Moment, Board] | undefined;
  /** The last moment that was read out, or that needs no reading. */
  #told: Moment | undefined;

  constructor(figure: Figure) {
    this.#figure = figure;
    this.below = [searchControls(figure, this), searchCard(figure, this)];
    figure.bind(() => {
      if (this.run.moving || this.run.now === this.#told) return;
      this.#told = this.run.now;
      figure.narrator.say(describeStep(figure, this));
    });
  }

  get text(): SearchText {
    return searchTexts[this.#figure.language];
  }

  keys(): string {
    return `${this.#figure.text.replayKeys} ${this.text.keys}`;
  }

  update(changed: ReadonlySet<keyof Settings>): void {
    const { board, limit, strategy, at, autoplay } = this.#figure.settings;
    const fresh = changed.has("board") || changed.has("limit") || changed.has("strategy");
    if (fresh) {
      this.run?.trace.free();
      this.run = new SearchRun(board, limit, strategy);
      this.jumpTo(at ?? 0);
      this.#told = this.run.now;
    } else if (changed.has("at")) this.run.seek(at ?? 0);
    else if (changed.has("autoplay")) this.pause();
    const starts = fresh || changed.has("autoplay");
    if (starts && autoplay && !this.#figure.reducedMotion) this.play();
  }

  /** Goes to a step without acting it out. */
  jumpTo(step: number): void {
    this.run.seek(step);
    this.run.phase = 1;
  }

  step(by: 1 | -1): void {
    if (by > 0) this.run.seek(this.at() + 1);
    else this.jumpTo(this.at() - 1);
  }

  toggle(): void {
    if (this.run.moving) this.pause();
    else this.play();
  }

  play(): void {
    this.run.play();
  }

  pause(): void {
    this.run.pause();
  }

  reset(): void {
    this.jumpTo(0);
  }

  key({ key, direction }: Key): boolean {
    if (direction) this.step(direction === "left" || direction === "up" ? -1 : 1);
    else if (key === " ") this.toggle();
    else if (key === "home") this.reset();
    else if (key === "end") this.run.seek(Infinity);
    else if (key === "s") this.run.skip();
    else if (key === "n") this.run.findGoal();
    else return false;
    return true;
  }

  tick(elapsed: number): boolean {
    return this.run.tick(elapsed, this.speed);
  }

  scene(): Scene {
    const { settings, reducedMotion } = this.#figure;
    const { now, phase, trace } = this.run;
    const scene = searchScene(settings.board, now, reducedMotion ? 1 : phase);
    if (scene.broken.length > MOST_OUTLINED) {
      scene.board = this.position();
      scene.broken = scene.broken.slice(-MOST_OUTLINED);
    }
    if (settings.strategy !== "bounded") return scene;
    return withBounds(scene, trace, this.position());
  }

  position(): Board {
    const { now } = this.run;
    if (this.#position?.[0] !== now) {
      this.#position = [now, positionOf(this.#figure.settings.board, now)];
    }
    return this.#position[1];
  }

  at(): number {
    return this.run.now.step;
  }
}
