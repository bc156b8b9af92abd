import { type Board, solve, solveAsync, type Verdict } from "../engine/index.ts";

/** Settles nearly every drawn board, and takes a millisecond or two when it does not. */
const GLANCE_POSITIONS = 5000;

/**
 * What is known about one board: first the verdict within the limit and then, if that has no
 * route, the one with no limit, which tells "needs 14" from "never".
 */
export class Answer {
  /** What `solve` says with this limit. Null until settled or stopped. */
  verdict: Verdict | null = null;
  /** The same with no limit, as far as it is proved. */
  best: Exclude<Verdict, { status: "none-within-limit" }> = { status: "unfinished", atLeast: 1 };
  /** Whether the user, or the clock, gave up on it. */
  stopped = false;
  #board: Board;
  #limit: number;
  #changed: () => void;
  /** Milliseconds until it gives up, so that no board keeps a forgotten tab busy. */
  patience = 10_000;
  #running: AbortController | undefined;

  constructor(board: Board, limit: number, changed: () => void) {
    this.#board = board;
    this.#limit = limit;
    this.#changed = changed;
    const glance = (): void =>
      this.#learn(solve(board, { limit: this.#nextLimit(), maxPositions: GLANCE_POSITIONS }));
    glance();
    if (this.verdict?.status === "none-within-limit") glance();
  }

  get searching(): boolean {
    return this.best.status === "unfinished" && !this.stopped;
  }

  /** Says whether anyone is looking: the search runs only then, and holds no memory otherwise. */
  setWanted(wanted: boolean): void {
    if (wanted && this.searching) {
      if (!this.#running) void this.#search();
    } else {
      this.#running?.abort();
      this.#running = undefined;
    }
  }

  stop(): void {
    this.stopped = true;
    this.verdict ??= this.best;
    this.setWanted(false);
    this.#changed();
  }

  /** Searches again, for as long as it takes. */
  resume(): void {
    this.stopped = false;
    this.patience = Infinity;
    if (this.verdict?.status === "unfinished") this.verdict = null;
    this.#changed();
  }

  #nextLimit(): number {
    return this.verdict ? Infinity : this.#limit;
  }

  #learn(verdict: Verdict): void {
    if (verdict.status !== "unfinished") this.verdict ??= verdict;
    if (verdict.status === "solved" || verdict.status === "impossible") this.best = verdict;
    else if (this.best.status === "unfinished") {
      const atLeast = verdict.status === "unfinished" ? verdict.atLeast : this.#limit + 1;
      this.best = { status: "unfinished", atLeast: Math.max(atLeast, this.best.atLeast) };
    }
  }

  async #search(): Promise<void> {
    this.#running = new AbortController();
    const { signal } = this.#running;
    const began = performance.now();
    let reported = 0;
    const onProgress = ({ atLeast }: { atLeast: number }): void => {
      this.#learn({ status: "unfinished", atLeast });
      if (performance.now() > began + this.patience) this.stop();
      else if (atLeast > reported) this.#changed();
      reported = atLeast;
    };
    const verdict = await solveAsync(this.#board, { limit: this.#nextLimit(), signal, onProgress });
    if (signal.aborted) return;
    this.#running = undefined;
    this.#learn(verdict);
    this.#changed();
  }
}
