import { type Board, type Direction, solve, type Verdict } from "../engine/index.ts";
import { searchSlices } from "../engine/search.ts";
import { SLICES_A_SECOND } from "../engine/slices.ts";

/** Settles nearly every drawn board, and takes a millisecond or two when it does not. */
const GLANCE_POSITIONS = 5000;

/** Gives what is known after a glance, and then after each slice. */
export type Solver = (board: Board, limit: number) => Generator<Verdict>;

function* solveInSlices(board: Board, limit: number): Generator<Verdict> {
  yield solve(board, { limit, maxPositions: GLANCE_POSITIONS });
  for (const { verdict } of searchSlices(board, limit)) yield verdict;
}

/** What is known of a board's shortest route, whatever the limit. */
export interface Best {
  status: "solved" | "impossible" | "searching" | "stopped";
  atLeast: number;
  /** The shortest found so far, or none. */
  route: readonly Direction[];
}

/**
 * What is known about one board: first the verdict within the limit and then, if that has no
 * route, the one with no limit, which tells "needs 14" from "never".
 */
export class Answer {
  /** What `solve` says with this limit. Null until settled or stopped. */
  verdict: Verdict | null = null;
  best: Best = { status: "searching", atLeast: 1, route: [] };
  /** Whether the verdict came at a glance, and so left time for other work. */
  readonly glanced: boolean;
  #board: Board;
  #limit: number;
  #solver: Solver;
  #search: Generator<Verdict> | undefined;
  #slices = 0;
  /** Whether the reader asked for a search with no end. */
  #asked = false;

  constructor(board: Board, limit: number, solver: Solver = solveInSlices) {
    this.#board = board;
    this.#limit = limit;
    this.#solver = solver;
    this.work();
    this.glanced = !!this.verdict;
    if (this.glanced) this.work();
  }

  /**
   * Searches for one slice, if there is anything left to learn. It gives up after `seconds`, or
   * after one second when looking past the limit, so that no board keeps a forgotten tab busy.
   */
  work(seconds = 10): boolean {
    if (this.best.status !== "searching") return false;
    this.#search ??= this.#solver(this.#board, this.verdict ? Infinity : this.#limit);
    this.#learn(this.#search.next().value);
    const patience = (this.verdict ? 1 : seconds) * SLICES_A_SECOND;
    if (++this.#slices > patience && !this.#asked) this.stop();
    return true;
  }

  /** Gives the search's memory back. What it proved is kept. */
  rest(): void {
    this.#search?.return(undefined);
    this.#search = undefined;
  }

  stop(): void {
    if (this.best.status !== "searching") return;
    const { atLeast, route } = this.best;
    this.verdict ??= { status: "unfinished", atLeast, ...(route[0] && { route: [...route] }) };
    this.best = { ...this.best, status: "stopped" };
    this.rest();
  }

  /** Searches again, for as long as it takes. */
  resume(): void {
    if (this.best.status !== "stopped") return;
    this.#asked = true;
    this.best = { ...this.best, status: "searching" };
    if (this.verdict?.status === "unfinished") this.verdict = null;
  }

  #learn(verdict: Verdict): void {
    const { best } = this;
    if (verdict.status === "unfinished") {
      // A search that rested starts afresh, so it may know less than the one before.
      const { atLeast, route = best.route } = verdict;
      const shorter = route.length > 0 && route.length < (best.route.length || Infinity);
      if (shorter) this.best = { ...best, route };
      if (atLeast > best.atLeast) this.best = { ...this.best, atLeast };
      return;
    }
    this.verdict ??= verdict;
    this.rest();
    this.#slices = 0;
    if (verdict.status === "none-within-limit") this.best = { ...best, atLeast: this.#limit + 1 };
    else if (verdict.status === "impossible") this.best = { ...best, status: "impossible" };
    else this.best = { status: "solved", atLeast: verdict.throws, route: verdict.route };
  }
}
