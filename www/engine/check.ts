// What the check page's wasm build adds. On that page `init` starts it in place of the main build.
import * as wasm from "./generated/check/curling_wasm.js";
import { assertFits, boardText } from "./inputs.ts";
import { init } from "./instance.ts";
import { nextSlice } from "./slices.ts";
import type { Board } from "./types.ts";

export type {
  Account,
  Belief,
  Clue,
  Difference,
  Mistake,
  Paste,
  Variant,
} from "./generated/check/curling_wasm.js";

/** The test file of a seed, or the speed file. */
export type OurFile = number | "speed";

export interface Review {
  paste: wasm.Paste;
  /** How many boards the program got wrong. */
  wrong: number;
  /** Up to 100 of them, the smallest first. */
  differences: wasm.Difference[];
  /** Undefined while the differences are known, and the mistakes are still being tried. */
  account: wasm.Account | undefined;
  /** Works until the review's signal is aborted. */
  belief(difference: wasm.Difference): wasm.Belief | undefined;
}

/** An output that cannot be graded. */
export interface Refusal {
  paste: wasm.Paste;
  /** Another file, for which every answer is right. */
  rightFor?: OurFile;
}

interface Options {
  /** Abort it once the review is no longer wanted, to free its memory. */
  signal: AbortSignal;
  /** Called once if trying the mistakes takes long. */
  onDifferences(review: Review): void;
}

const MOST_DIFFERENCES = 100;
const BOARDS_PER_SLICE = 20;
/** How long the differences wait for the mistakes, in milliseconds. */
const PATIENCE = 1000;

async function pause(signal: AbortSignal): Promise<void> {
  await nextSlice();
  signal.throwIfAborted();
}

export async function knownMistakes(): Promise<wasm.Mistake[]> {
  await init();
  return wasm.knownMistakes();
}

/** The file's judge text. */
export async function craft(file: OurFile, signal: AbortSignal): Promise<string> {
  await init();
  return finish(new wasm.Crafter(file === "speed" ? undefined : file), signal);
}

async function finish(crafter: wasm.Crafter, signal: AbortSignal): Promise<string> {
  try {
    for (;;) {
      await pause(signal);
      const text = crafter.advance();
      if (text) return text;
    }
  } finally {
    crafter.free();
  }
}

export async function review(
  boards: readonly Board[],
  output: string,
  options: Options,
): Promise<Review | Refusal> {
  await init();
  assertFits(output.length);
  const submission = new wasm.Submission();
  try {
    for (const [index, board] of boards.entries()) {
      if (index % BOARDS_PER_SLICE === 0) await pause(options.signal);
      submission.addBoard(boardText(board));
    }
    const paste = submission.readPaste(output);
    const other = submission.otherFile();
    const rightFor = other?.seed ?? "speed";
    if (other && submission.isRightFor(await finish(other, options.signal))) {
      return { paste, rightFor };
    }
    return paste.cause ? { paste } : await complete(submission.review(), paste, options);
  } finally {
    submission.free();
  }
}

async function complete(
  work: wasm.Review,
  paste: wasm.Paste,
  { signal, onDifferences }: Options,
): Promise<Review> {
  const snapshot = (account?: wasm.Account): Review => ({
    paste,
    wrong: work.wrong(),
    differences: work.differences(MOST_DIFFERENCES),
    account,
    belief: ({ index }) => account && work.belief(index),
  });
  signal.addEventListener("abort", () => work.free());
  let due = performance.now() + PATIENCE;
  while (!work.advance()) {
    if (performance.now() > due && work.isCompared()) {
      onDifferences(snapshot());
      due = Infinity;
    }
    await pause(signal);
  }
  return snapshot(work.account());
}
