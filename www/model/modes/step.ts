// A step of the search as a page hears of it, in `curling-step` and `data-lines`.
import type { Direction } from "../../engine/index.ts";
import type { Moment, TraceEvent } from "../../engine/trace.ts";

export const STEP_KINDS = [
  "start",
  "blocked",
  "fell",
  "goal",
  "stopped",
  "cut",
  "back",
  "done",
] as const;
export type StepKind = (typeof STEP_KINDS)[number];

export interface Step {
  kind: StepKind;
  /** The throw that it tried or took back. Other steps have none. */
  direction?: Direction;
  /** How deep the search is after it: the throws on the stack. */
  throws: number;
  /** The positions so far, the start included. */
  positions: number;
}

export const KIND_OF: Record<TraceEvent, StepKind> = {
  start: "start",
  blocked: "blocked",
  fell: "fell",
  goal: "goal",
  notShorter: "goal",
  broke: "stopped",
  limit: "cut",
  noBetter: "cut",
  tooFar: "cut",
  restored: "back",
  done: "done",
};

export const stepOf = ({ event, last, stack, positions }: Moment): Step => ({
  kind: KIND_OF[event],
  ...(last && { direction: last.direction }),
  throws: stack.length,
  positions,
});
