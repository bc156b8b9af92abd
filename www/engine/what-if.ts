import * as wasm from "./generated/main/curling_wasm.js";
import { boardInput, checkedLimit, checkedOptions } from "./inputs.ts";
import { init } from "./instance.ts";
import { pause, slicesOf } from "./slices.ts";
import type { Board } from "./types.ts";

export type Change = wasm.Change;

/** All the changes that are settled after each slice of work, row by row. */
export const whatIfSlices = (
  board: Board | string,
  limit?: number,
): Generator<wasm.WhatIfSlice, void> =>
  slicesOf(() => new wasm.WhatIf(boardInput(board), checkedLimit(limit)));

/** Finds every change of one square that matters, row by row. Aborting rejects it. */
export async function whatIf(
  board: Board | string,
  options: { limit?: number; signal?: AbortSignal } = {},
): Promise<Change[]> {
  await init();
  const { limit, signal } = checkedOptions(options);
  let changes: Change[] = [];
  await pause(signal);
  for (const slice of whatIfSlices(board, limit)) {
    changes = slice.changes;
    if (!slice.done) await pause(signal);
  }
  return changes;
}
