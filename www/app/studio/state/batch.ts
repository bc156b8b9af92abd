import { type Board, solve, solveAsync, type Verdict } from "../../../engine/index.ts";
import { nextSlice, SLICE_MILLISECONDS } from "../../../engine/slices.ts";

/** Settles nearly every judge's board, in a millisecond or two at worst. */
const QUICK_POSITIONS = 2000;
const FIRST_TURN_MILLISECONDS = 100;

/** The boards of one file, with their answers as they come in. It starts at once. */
export class Batch {
  readonly boards: readonly Board[];
  readonly limit: number;
  readonly verdicts: (Verdict | undefined)[] = [];
  settled = 0;
  running = true;
  onProgress = (): void => {};
  readonly done: Promise<void>;
  readonly #stopper = new AbortController();

  constructor(boards: readonly Board[], limit: number) {
    this.boards = boards;
    this.limit = limit;
    this.done = this.#solve();
  }

  stop(): void {
    this.#stopper.abort();
  }

  /** One line a board, as the `curling` command prints it. */
  answers(): string {
    return this.boards.map((_, index) => `${judgeAnswer(this.verdicts[index])}\n`).join("");
  }

  /** Easy boards go first, then the rest take ever longer turns, so that none holds up the others. */
  async #solve(): Promise<void> {
    const { signal } = this.#stopper;
    await this.#solveEasyBoards();
    let turn = FIRST_TURN_MILLISECONDS;
    for (; this.settled < this.boards.length && !signal.aborted; turn *= 4) {
      for (const [index, verdict] of this.verdicts.entries()) {
        if (verdict?.status === "unfinished" && !signal.aborted) await this.#takeTurn(index, turn);
      }
    }
    this.running = false;
    this.onProgress();
  }

  async #takeTurn(index: number, milliseconds: number): Promise<void> {
    const turn = new AbortController();
    const end = performance.now() + milliseconds;
    const onProgress = (): void => {
      if (this.#stopper.signal.aborted || performance.now() > end) turn.abort();
    };
    const options = { limit: this.limit, signal: turn.signal, onProgress };
    this.#record(index, await solveAsync(this.boards[index], options));
    this.onProgress();
  }

  async #solveEasyBoards(): Promise<void> {
    let index = 0;
    while (index < this.boards.length) {
      await nextSlice();
      if (this.#stopper.signal.aborted) return;
      const end = performance.now() + SLICE_MILLISECONDS;
      do {
        this.#record(
          index,
          solve(this.boards[index], { limit: this.limit, maxPositions: QUICK_POSITIONS }),
        );
      } while (++index < this.boards.length && performance.now() < end);
      this.onProgress();
    }
  }

  #record(index: number, verdict: Verdict): void {
    const known = this.verdicts[index];
    // A turn that was cut short may have proved less than the one before.
    if (
      verdict.status === "unfinished" &&
      known?.status === "unfinished" &&
      known.atLeast > verdict.atLeast
    )
      return;
    this.verdicts[index] = verdict;
    if (verdict.status !== "unfinished") this.settled++;
  }
}

export function judgeAnswer(verdict: Verdict | undefined): string {
  if (!verdict) return ">=1";
  if (verdict.status === "unfinished") return `>=${verdict.atLeast}`;
  return verdict.status === "solved" ? `${verdict.throws}` : "-1";
}
