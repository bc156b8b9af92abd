import * as wasm from "./generated/main/curling_wasm.js";
import { boardText } from "./inputs.ts";
import { assertStarted } from "./instance.ts";
import type { Board, Direction, Square } from "./types.ts";

// These three lists follow the order of the core crate's enums, which explain them.
export const strategies = ["plain", "pruned", "bounded"] as const;
const directions = ["up", "down", "left", "right"] as const;
const events = [
  "start",
  "blocked",
  "fell",
  "goal",
  "broke",
  "limit",
  "noBetter",
  "tooFar",
  "restored",
  "done",
] as const;

export type Strategy = (typeof strategies)[number];
export type TraceEvent = (typeof events)[number];
export type Trace = wasm.Trace;

/** A throw that the search has tried. */
export interface Leg {
  direction: Direction;
  from: Square;
  to: Square;
  broken: Square | undefined;
}

/** The search between two steps. */
export interface Moment {
  step: number;
  positions: number;
  /** The most throws that this round of the bounded search allows. */
  allowance: number;
  event: TraceEvent;
  /** The throw that the last step tried or took back. */
  leg: Leg | undefined;
  stack: Leg[];
  /** Empty until a route is found. */
  best: Leg[];
}

/** A search to watch, at step 0. It lives in wasm memory until it is freed or collected. */
export function startTrace(board: Board | string, limit: number, strategy: Strategy): Trace {
  assertStarted();
  return new wasm.Trace(boardText(board), limit, strategies.indexOf(strategy));
}

/** Reads the numbers in the order that `Trace::numbers` writes them. */
export function momentOf(trace: Trace): Moment {
  const numbers: number[] = trace.numbers();
  let read = 0;
  const next = (): number => numbers[read++];
  const square = (): Square => ({ x: next(), y: next() });
  const legs = (): Leg[] =>
    Array.from({ length: next() }, () => ({
      direction: directions[next()],
      from: square(),
      to: square(),
      broken: next() ? square() : undefined,
    }));
  return {
    step: next(),
    positions: next(),
    allowance: next(),
    event: events[next()],
    leg: legs()[0],
    stack: legs(),
    best: legs(),
  };
}
