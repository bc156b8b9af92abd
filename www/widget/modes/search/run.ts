import type { Board } from "../../../engine/index.ts";
import {
  type Moment,
  momentOf,
  type Strategy,
  startTrace,
  type Trace,
} from "../../../engine/trace.ts";

/** A search that ends within this many steps has its length known from the start. */
const GLANCE_STEPS = 20_000;
/** Milliseconds that a step's animation takes, unless the next step is due sooner. */
const ANIMATION = 750;
/** Steps a second beyond which nobody can read them. */
const READABLE = 20;

/** A place in one search, and the clock that moves it. */
export class SearchRun {
  readonly trace: Trace;
  now: Moment;
  /** The furthest step seen. */
  furthest: number;
  /** How far the last step's animation has come, from 0 to 1. */
  phase = 1;
  playing = false;
  /** A move that takes more than one slice. Each call does a slice, and says if it has arrived. */
  #journey: (() => boolean) | undefined;
  /** Steps that playing owes, fractions included. */
  #due = 0;

  constructor(board: Board, limit: number, strategy: Strategy) {
    this.trace = startTrace(board, limit, strategy);
    this.trace.seek(GLANCE_STEPS);
    this.furthest = momentOf(this.trace).step;
    this.trace.seek(0);
    this.now = momentOf(this.trace);
  }

  get done(): boolean {
    return this.now.event === "done";
  }

  get moving(): boolean {
    return this.playing || !!this.#journey;
  }

  /** Whether the steps go by too fast to follow. */
  racing(speed: number): boolean {
    return !!this.#journey || (this.playing && speed > READABLE);
  }

  seek(step: number): void {
    this.#go(() => this.trace.seek(step));
  }

  skip(): void {
    const depth = this.now.stack.length;
    this.#go(() => this.trace.leave(depth));
  }

  findGoal(): void {
    this.#go(() => this.trace.findGoal());
  }

  /** Plays on from here, or from where it is heading. At the end it starts again. */
  play(): void {
    if (this.done) this.seek(0);
    this.playing = true;
    this.#due = 0.5;
  }

  pause(): void {
    this.playing = false;
    this.#journey = undefined;
  }

  /** Lets some milliseconds pass, at `speed` steps a second. Returns whether anything moved. */
  tick(elapsed: number, speed: number): boolean {
    const active = this.moving || this.phase < 1;
    const duration = this.playing ? Math.min(ANIMATION, 900 / speed) : ANIMATION;
    this.phase = Math.min(1, this.phase + elapsed / duration);
    if (this.#journey) this.#travel();
    else if (this.playing) {
      this.#due += (elapsed * speed) / 1000;
      if (this.#due >= 1) {
        this.trace.seek(this.now.step + Math.floor(this.#due));
        this.#due %= 1;
        this.#look();
      }
    }
    if (this.racing(speed)) this.phase = 1;
    return active;
  }

  #go(journey: () => boolean): void {
    this.playing = false;
    this.#journey = journey;
    this.#travel();
  }

  #travel(): void {
    if (this.#journey?.()) this.#journey = undefined;
    this.#look();
  }

  #look(): void {
    this.now = momentOf(this.trace);
    this.phase = 0;
    this.furthest = Math.max(this.furthest, this.now.step);
    this.playing &&= !this.done;
  }
}
