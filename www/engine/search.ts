import * as wasm from "./generated/main/curling_wasm.js";
import { boardInput, checkedLimit, checkedOptions, count } from "./inputs.ts";
import { assertStarted, init } from "./instance.ts";
import { nextSlice, slicesOf } from "./slices.ts";
import type { Board, Verdict } from "./types.ts";

/** Finds the shortest route, holding the thread until it is done. `limit` is 10 by default. */
export function solve(
  board: Board | string,
  options: { limit?: number; maxPositions?: number } = {},
): Verdict {
  assertStarted();
  const { limit, maxPositions = Infinity } = checkedOptions(options);
  return wasm.solve(boardInput(board), checkedLimit(limit), count("maxPositions", maxPositions));
}

/** What is known after each slice of a search. The last value is the settled verdict. */
export const searchSlices = (
  board: Board | string,
  limit?: number,
): Generator<wasm.SearchSlice, void> =>
  slicesOf(() => new wasm.Search(boardInput(board), checkedLimit(limit)));

/** Like `solve`, in slices of a few milliseconds. Aborting resolves it as `unfinished`. */
export async function solveAsync(
  board: Board | string,
  options: {
    limit?: number;
    signal?: AbortSignal;
    onProgress?: (progress: { atLeast: number; positions: number }) => void;
  } = {},
): Promise<Verdict> {
  await init();
  const { limit, signal, onProgress } = checkedOptions(options);
  let verdict = solve(board, { limit, maxPositions: 0 });
  // Even the first slice waits its turn, so that many searches begun together cannot add up.
  await nextSlice();
  if (signal?.aborted) return verdict;
  for (const slice of searchSlices(board, limit)) {
    verdict = slice.verdict;
    if (verdict.status !== "unfinished") break;
    onProgress?.({ atLeast: verdict.atLeast, positions: slice.positions });
    await nextSlice();
    if (signal?.aborted) break;
  }
  return verdict;
}
