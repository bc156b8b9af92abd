import * as wasm from "./generated/main/curling_wasm.js";
import { boardText, checkedOptions } from "./inputs.ts";
import { assertStarted, init } from "./instance.ts";
import { nextSlice } from "./slices.ts";
import type { Board, Verdict } from "./types.ts";

/** Finds the shortest route, holding the thread until it is done. `limit` is 10 by default. */
export function solve(
  board: Board | string,
  options: { limit?: number; maxPositions?: number } = {},
): Verdict {
  assertStarted();
  const { limit, maxPositions = Infinity } = checkedOptions(options);
  return wasm.solve(boardText(board), limit, maxPositions);
}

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
  const search = new wasm.Search(boardText(board), limit);
  try {
    // Even the first slice waits its turn, so that many searches begun together cannot add up.
    for (await nextSlice(); !signal?.aborted; await nextSlice()) {
      search.advance();
      const verdict = search.verdict();
      if (verdict.status !== "unfinished") break;
      onProgress?.({ atLeast: verdict.atLeast, positions: search.positions() });
    }
    return search.verdict();
  } finally {
    search.free();
  }
}
