import { solve, solveAsync, type Verdict } from "../../../engine/index.ts";
import { nextSlice, SLICE_MILLISECONDS } from "../../../engine/slices.ts";
import type { List } from "./visit.ts";

/** Settles nearly every judge's board, in a millisecond or two at worst. */
const QUICK_POSITIONS = 2000;
const FIRST_TURN_MILLISECONDS = 100;

/** The boards of one file, with their answers as they come in. It starts at once. */
export class Batch {
  readonly boards: readonly { board: string; limit: number }[];
  /** The limit of every board, unless they differ. */
  readonly limit: number | undefined;
  readonly verdicts: (Verdict | undefined)[] = [];
  settled = 0;
  running = true;
  onProgress = (): void => {};
  readonly done: Promise<void>;
  readonly #id: string;
  readonly #stopper = new AbortController();

  constructor(list: List) {
    this.#id = list.id;
    this.boards = list.rows.map(({ board, limit = list.limit }) => ({ board, limit }));
    const [{ limit }] = this.boards;
    this.limit = this.boards.every((each) => each.limit === limit) ? limit : undefined;
    this.done = this.#solve();
  }

  /** Whether its answers hold for this list, which may have new marks but no new limit. */
  isFor({ id, rows, limit }: List): boolean {
    const isSame = (own: number | undefined, index: number): boolean =>
      (own ?? limit) === this.boards[index].limit;
    return id === this.#id && rows.every((row, index) => isSame(row.limit, index));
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
    const { board, limit } = this.boards[index];
    this.#record(index, await solveAsync(board, { limit, signal: turn.signal, onProgress }));
    this.onProgress();
  }

  async #solveEasyBoards(): Promise<void> {
    let index = 0;
    while (index < this.boards.length) {
      await nextSlice();
      if (this.#stopper.signal.aborted) return;
      const end = performance.now() + SLICE_MILLISECONDS;
      do {
        const { board, limit } = this.boards[index];
        this.#record(index, solve(board, { limit, maxPositions: QUICK_POSITIONS }));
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
