import * as wasm from "./generated/main/curling_wasm.js";
import { boardBytes, textBytes } from "./inputs.ts";

export type {
  Branch,
  Destination,
  Moment,
  Move,
  Trace,
  TraceEvent,
} from "./generated/main/curling_wasm.js";

export const STRATEGIES = ["plain", "pruned", "bounded"] as const;
export type Strategy = (typeof STRATEGIES)[number];

/** What makes one search differ from another. `order` has the letters U D L R. */
export interface Plan {
  board: string;
  limit: number;
  strategy: Strategy;
  order: string;
}

/** A search to watch, at step 0. It lives in wasm memory until it is freed or collected. */
export function startTrace({ board, limit, strategy, order }: Plan): wasm.Trace {
  return new wasm.Trace(boardBytes(board), limit, strategy, textBytes(order));
}

/** Plays a route in letters, up to the throw that ends the game. */
export const followLetters = (board: string, letters: string): wasm.Move[] =>
  wasm.follow(boardBytes(board), textBytes(letters));
