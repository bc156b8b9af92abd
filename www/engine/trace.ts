import * as wasm from "./generated/main/curling_wasm.js";
import { boardInput } from "./inputs.ts";

export type {
  Branch,
  Destination,
  Event as TraceEvent,
  Moment,
  Move,
  Trace,
} from "./generated/main/curling_wasm.js";

export type Strategy = wasm.Strategy;
export const STRATEGIES: readonly Strategy[] = ["plain", "pruned", "bounded"];

/** What makes one search differ from another. `order` has the letters U D L R. */
export interface Plan {
  board: string;
  limit: number;
  strategy: Strategy;
  order: string;
}

/** A search to watch, at step 0. It lives in wasm memory until it is freed or collected. */
export function startTrace({ board, limit, strategy, order }: Plan): wasm.Trace {
  return new wasm.Trace(boardInput(board), limit, strategy, order);
}

/** Plays a route in letters, up to the throw that ends the game. */
export const followLetters = (board: string, letters: string): wasm.Move[] =>
  wasm.follow(boardInput(board), letters);
