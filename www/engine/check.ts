// What the check page's wasm build adds. On that page `init` starts it in place of the main build.
import * as wasm from "./generated/check/curling_wasm.js";
import { assertFits, boardText } from "./inputs.ts";
import { init } from "./instance.ts";
import { pause } from "./slices.ts";
import { format, parse } from "./text.ts";
import type { Board } from "./types.ts";

export type {
  Belief,
  Clue,
  Diagnosis,
  Example,
  Fact,
  KnownMistake,
  Mistake,
  Outcome,
  Position,
  Quote,
  Symptom,
  Truth,
  Worded,
} from "./generated/check/curling_wasm.js";

/** How long the wrong boards wait for the mistake, in milliseconds. */
const PATIENCE = 1000;

export async function knownMistakes(): Promise<wasm.KnownMistake[]> {
  await init();
  return wasm.knownMistakes();
}

/** As judge text. */
export async function testFile(seed: number): Promise<string> {
  await init();
  return wasm.testFile(seed);
}

/** As judge text. */
export async function speedFile(seed: number, signal?: AbortSignal): Promise<string> {
  await init();
  const boards: Board[] = [];
  for (;;) {
    await pause(signal);
    const line = wasm.speedBoard(seed, boards.length);
    if (!line) return format(boards);
    boards.push(...parse(line));
  }
}

interface Options {
  signal?: AbortSignal;
  /** Called once with the wrong boards, if trying the known mistakes takes long. */
  onProgress?(outcome: wasm.Outcome): void;
}

/** Reads a program's output for these boards, and finds what can be said of it. */
export async function review(
  boards: readonly Board[],
  output: string,
  { signal, onProgress }: Options = {},
): Promise<wasm.Outcome> {
  await init();
  assertFits(output.length);
  const work = new wasm.Review(boards.map(boardText).join("\n"), output);
  try {
    let due = performance.now() + PATIENCE;
    while (!work.advance()) {
      if (performance.now() > due && work.isCompared()) {
        onProgress?.(work.outcome());
        due = Infinity;
      }
      await pause(signal);
    }
    return work.outcome();
  } finally {
    work.free();
  }
}
