// What the check page's wasm build adds. On that page `init` starts it in place of the main build.
import * as wasm from "./generated/check/curling_wasm.js";
import { assertFits, boardText } from "./inputs.ts";
import { init } from "./instance.ts";
import { nextSlice } from "./slices.ts";
import type { Board } from "./types.ts";

export type { Belief, Difference, Mistake, OutputProblem } from "./generated/check/curling_wasm.js";

export interface Review {
  /** False while the differences are known, and the mistakes are still being tried. */
  complete: boolean;
  /** How many boards the program got wrong. */
  wrong: number;
  /** Up to 100 of them, the smallest first. */
  differences: wasm.Difference[];
  /** Those that reproduce every answer. */
  mistakes: wasm.Mistake[];
  /** Whether the boards were too hard for some mistake to be tried on them all. */
  gaveUp: boolean;
  /** Works until the review's signal is aborted. */
  belief(mistake: wasm.Mistake, difference: wasm.Difference): wasm.Belief | undefined;
}

interface Options {
  /** Abort it once the review is no longer wanted, to free its memory. */
  signal: AbortSignal;
  /** Called once if trying the mistakes takes long. */
  onDifferences(review: Review): void;
}

const MOST_DIFFERENCES = 100;
const BOARDS_PER_SLICE = 50;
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

/** The judge text that `curling check --seed` begins with. */
export async function craft(seed: number, signal: AbortSignal): Promise<string> {
  await init();
  const crafter = new wasm.Crafter(seed);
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
  { signal, onDifferences }: Options,
): Promise<Review | wasm.OutputProblem> {
  await init();
  assertFits(output.length);
  const submission = new wasm.Submission();
  try {
    const problem = submission.readOutput(output, boards.length);
    if (problem) return problem;
    for (const [index, board] of boards.entries()) {
      if (index % BOARDS_PER_SLICE === 0) await pause(signal);
      submission.addBoard(boardText(board));
    }
    return await complete(submission.review(), { signal, onDifferences });
  } finally {
    submission.free();
  }
}

async function complete(work: wasm.Review, { signal, onDifferences }: Options): Promise<Review> {
  signal.addEventListener("abort", () => work.free());
  let due = performance.now() + PATIENCE;
  while (!work.advance()) {
    if (performance.now() > due && work.isCompared()) {
      onDifferences(snapshot(work, false));
      due = Infinity;
    }
    await pause(signal);
  }
  return snapshot(work, true);
}

function snapshot(work: wasm.Review, complete: boolean): Review {
  return {
    complete,
    wrong: work.wrong(),
    differences: work.differences(MOST_DIFFERENCES),
    mistakes: complete ? work.mistakes() : [],
    gaveUp: work.gaveUp(),
    belief: ({ code }, { index }) => work.belief(code, index),
  };
}
