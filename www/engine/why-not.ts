// For a board with no route within the limit. Each function returns within one slice.

import * as wasm from "./generated/main/curling_wasm.js";
import { boardInput } from "./inputs.ts";
import type { Board, Square } from "./types.ts";

export type WhyNot = wasm.WhyNot;

/** What goes wrong, where the stone can stop with a throw to spare, and where it would have to. */
export function whyNot(board: Board | string, limit: number): WhyNot {
  return wasm.whyNot(boardInput(board), limit);
}

/** A few squares whose blocks, all added or removed, give a route. `undefined` if none do. */
export function mend(board: Board | string, limit: number): Square[] | undefined {
  return wasm.mend(boardInput(board), limit);
}
