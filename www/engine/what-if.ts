import * as wasm from "./generated/main/curling_wasm.js";
import { boardText, checkedOptions } from "./inputs.ts";
import { assertStarted, init } from "./instance.ts";
import { nextSlice } from "./slices.ts";
import type { Board } from "./types.ts";

/** A square whose block, added or removed, changes the answer. */
export interface Change {
  x: number;
  y: number;
  /** The shortest route's throws then, or `null` if there is none within the limit. */
  throws: number | null;
}

/** All the changes that are settled after each slice of work, row by row. */
export function* whatIfSlices(
  board: Board | string,
  limit: number | undefined,
): Generator<{ changes: Change[]; done: boolean }, void> {
  assertStarted();
  const work = new wasm.WhatIf(boardText(board), limit);
  try {
    for (let done = false; !done; ) {
      const slice: { changes: Change[]; done: boolean } = work.advance();
      for (const change of slice.changes) change.throws ||= null;
      done = slice.done;
      yield slice;
    }
  } finally {
    work.free();
  }
}

/** Finds every change of one square that matters, row by row. Aborting rejects it. */
export async function whatIf(
  board: Board | string,
  options: { limit?: number; signal?: AbortSignal } = {},
): Promise<Change[]> {
  await init();
  const { limit, signal } = checkedOptions(options);
  const slices = whatIfSlices(boardText(board), limit);
  try {
    for (;;) {
      await nextSlice();
      signal?.throwIfAborted();
      const { value } = slices.next();
      if (value?.done) return value.changes;
    }
  } finally {
    slices.return();
  }
}
