import * as wasm from "./generated/main/curling_wasm.js";
import { boardBytes, boardText, checkedLimit, checkedOptions } from "./inputs.ts";
import { init } from "./instance.ts";
import { lastOf, slicesOf } from "./slices.ts";
import type { Board } from "./types.ts";

/** A square whose block, added or removed, gives these `throws`: null for no route within the limit. */
export type Change = wasm.Change;

/** All the changes that are settled after each slice of work, row by row. */
export const whatIfSlices = (
  board: Board | string,
  limit?: number,
): Generator<wasm.WhatIfSlice, void> =>
  slicesOf(() => wasm.whatIf(boardBytes(board), checkedLimit(limit)));

/** Finds every change of one square that matters, row by row. Aborting rejects it. */
export async function whatIf(
  board: Board | string,
  options: { limit?: number; signal?: AbortSignal } = {},
): Promise<Change[]> {
  await init();
  const { limit, signal } = checkedOptions(options);
  return (await lastOf(whatIfSlices(boardText(board), limit), signal)).changes;
}
