import * as wasm from "./generated/main/curling_wasm.js";
import { boardText } from "./inputs.ts";
import { assertStarted } from "./instance.ts";
import type { Board } from "./types.ts";

export type { Leg, Moment, Trace, TraceEvent } from "./generated/main/curling_wasm.js";

export const strategies = ["plain", "pruned", "bounded"] as const;
export type Strategy = (typeof strategies)[number];

/** A search to watch, at step 0. It lives in wasm memory: call `free()` when done with it. */
export function startTrace(board: Board | string, limit: number, strategy: Strategy): wasm.Trace {
  assertStarted();
  return new wasm.Trace(boardText(board), limit, strategies.indexOf(strategy));
}
