import type { Square } from "../../engine/index.ts";
import { SLICES_A_SECOND } from "../../engine/slices.ts";
import { type Destination, type Moment, startTrace, type Trace } from "../../engine/trace.ts";
import { anyOf, type Changed, type ModeModel, type Place, type Shared } from "../mode.ts";
import { positionAfter } from "../route.ts";
import { type Step, stepOf } from "./step.ts";
import { type Forest, LEVELS, SMALL_STEPS, Tree, type TreeNode } from "./tree.ts";

/** Milliseconds that a step's animation takes, unless the next step is due sooner. */
const ANIMATION = 750;
/** The steps a second that a reader can choose. */
export const SPEEDS = [2, 20, 5000];
/** Steps a second beyond which nobody can read them. */
const READABLE = 20;
/** How long it spends on counting the steps of the whole search. */
const COUNTING_SLICES = 2 * SLICES_A_SECOND;

export interface SearchState extends Place {
  mode: "search";
  now: Moment;
  step: Step;
  /** How far the last step's animation has come, from 0 to 1. */
  phase: number;
  /** The step that it is on, or on its way to. */
  heading: number;
  /** The last step of the search if `ends`, and otherwise the furthest seen. */
  furthest: number;
  ends: boolean;
  /** Whether the whole search is short enough to step through. */
  small: boolean;
  moving: boolean;
  /** Whether the steps go by too fast to follow. */
  racing: boolean;
  /** Steps a second. */
  speed: number;
  /** Whether the reader has moved, so that steps are read out. */
  aloud: boolean;
  /** The lower bound on a square, for the bounded strategy. */
  bound: ((square: Square) => number) | undefined;
  /** Only if the figure shows it. */
  tree: Forest | undefined;
  /** The route of the node that is pointed at, in letters. */
  pointed: string | undefined;
}

/** One search: where the reader is in it, and a scout that runs ahead to find its end. */
class Run {
  readonly trace: Trace;
  readonly scout: Trace;
  readonly tree: Tree;
  now: Moment;
  furthest = 0;
  ends = false;
  counted = 0;

  constructor({ figure, board }: Shared) {
    this.trace = startTrace(figure);
    this.scout = startTrace(figure);
    this.tree = new Tree(figure, board, this.trace);
    this.now = this.see(this.trace);
  }

  get small(): boolean {
    return this.ends && this.furthest <= SMALL_STEPS;
  }

  /** Reads the moment that a trace is at, and learns from it how long the search is. */
  see(trace: Trace): Moment {
    const moment = trace.moment(LEVELS);
    this.furthest = Math.max(this.furthest, moment.step);
    this.ends ||= moment.event === "done";
    return moment;
  }

  /** Sends the scout on for a slice. Returns whether it had further to go. */
  count(): boolean {
    if (this.ends || this.counted++ >= COUNTING_SLICES) return false;
    this.scout.run("step", Infinity);
    this.see(this.scout);
    return true;
  }

  free(): void {
    this.tree.rest();
    this.trace.free();
    this.scout.free();
  }
}

/** A real search, a step at a time. Its small state in wasm is freed by the garbage collector. */
export class Search implements ModeModel<SearchState> {
  speed = SPEEDS[0];
  pointed: string | undefined;
  #shared: Shared;
  /** The first `update` sets it. */
  #run!: Run;
  #phase = 1;
  #playing = false;
  /** A jump that may take many slices. */
  #journey: [to: Destination, number: number] | undefined;
  /** Steps that playing owes, fractions included. */
  #due = 0;
  #aloud = false;

  constructor(shared: Shared) {
    this.#shared = shared;
  }

  update(changed: Changed): void {
    const { figure, calm } = this.#shared;
    const fresh = anyOf(changed, "board", "limit", "strategy", "order");
    if (fresh) {
      this.#run?.free();
      this.#run = new Run(this.#shared);
      this.#run.count();
      // A small search has no choice of speed.
      if (this.#run.small) this.speed = SPEEDS[0];
      this.jumpTo(figure.at ?? 0);
      this.#aloud = false;
    } else if (changed.has("at")) this.seek(figure.at ?? 0);
    else if (changed.has("autoplay")) this.pause();
    if ((fresh || changed.has("autoplay")) && figure.autoplay && !calm) this.play();
  }

  seek(step: number): void {
    this.#go("step", step);
  }

  /** Goes to a step without acting it out. */
  jumpTo(step: number): void {
    this.seek(step);
    this.#phase = 1;
  }

  /** Counts from where a long jump is heading, not from where it has got to. */
  step(by: 1 | -1): void {
    if (by > 0) this.seek(this.#heading() + 1);
    else this.jumpTo(Math.max(0, this.#heading() - 1));
  }

  skip(): void {
    this.#go("leaving", this.#run.now.stack.length);
  }

  findGoal(): void {
    this.#go("goal", 0);
  }

  /** Opens or closes a finished subtree. */
  fold(node: TreeNode): void {
    this.#run.tree.toggle(node);
  }

  toggle(): void {
    if (this.#playing || this.#journey) this.pause();
    else this.play();
  }

  /** Plays on from here, or from where it is heading. At the end it starts again. */
  play(): void {
    if (this.#run.now.event === "done") this.seek(0);
    this.#playing = this.#aloud = true;
    this.#due = 0.5;
  }

  pause(): void {
    this.#playing = false;
    this.#journey = undefined;
  }

  reset(): void {
    this.jumpTo(0);
  }

  tick(elapsed: number): boolean {
    const moved = this.#playing || !!this.#journey || this.#phase < 1;
    const duration = this.#playing ? Math.min(ANIMATION, 900 / this.speed) : ANIMATION;
    this.#phase = Math.min(1, this.#phase + elapsed / duration);
    if (this.#journey) this.#travel();
    else if (this.#playing) {
      this.#due += (elapsed * this.speed) / 1000;
      if (this.#due >= 1) {
        this.#run.trace.run("step", this.#run.now.step + Math.floor(this.#due));
        this.#due %= 1;
        this.#look();
      }
    }
    return moved;
  }

  work(): boolean {
    return this.growTree() || this.#run.count();
  }

  /** Does a slice of the tree's own work, if there is any. */
  growTree(): boolean {
    return this.#shared.figure.tree && !this.#racing() && this.#run.tree.work(this.#run.now);
  }

  rest(): void {
    this.#run.tree.rest();
  }

  snapshot(): SearchState {
    const { board, figure, calm } = this.#shared;
    const { now, trace, tree, furthest, ends, small } = this.#run;
    const racing = this.#racing();
    const bound = ({ x, y }: Square): number => trace.bound(x, y);
    return {
      mode: "search",
      at: now.step,
      position: positionAfter(board, now.stack),
      now,
      step: stepOf(now),
      phase: calm || racing ? 1 : this.#phase,
      heading: this.#heading(),
      furthest,
      ends,
      small,
      moving: this.#playing || !!this.#journey,
      racing,
      speed: this.speed,
      aloud: this.#aloud,
      bound: figure.strategy === "bounded" ? bound : undefined,
      tree: figure.tree ? tree.at(now) : undefined,
      pointed: figure.tree ? this.pointed : undefined,
    };
  }

  #racing(): boolean {
    return !!this.#journey || (this.#playing && this.speed > READABLE);
  }

  #heading(): number {
    const { now, furthest, ends } = this.#run;
    const to = this.#journey?.[0] === "step" ? this.#journey[1] : now.step;
    if (ends) return Math.min(to, furthest);
    // A run to an end that is not known has no step to head for.
    return to < Number.MAX_SAFE_INTEGER ? to : now.step;
  }

  #go(to: Destination, number: number): void {
    this.#playing = false;
    this.#aloud = true;
    this.pointed = undefined;
    this.#journey = [to, number];
    this.#travel();
  }

  #travel(): void {
    if (this.#journey && this.#run.trace.run(...this.#journey)) this.#journey = undefined;
    this.#look();
  }

  #look(): void {
    const run = this.#run;
    run.now = run.see(run.trace);
    this.#phase = 0;
    this.#playing &&= run.now.event !== "done";
  }
}
