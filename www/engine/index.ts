// The package's functions. This folder is the only one that imports wasm.
// The wasm comes first in a bundle: in the middle of the code, it would keep the two halves from
// being compressed together.
import "./generated/main/packed.ts";

export { generate } from "./generate.ts";
export { init } from "./instance.ts";
export { solve, solveAsync } from "./search.ts";
export { step } from "./step.ts";
export { format, parse } from "./text.ts";
export type { Board, Direction, Square, Throw, Verdict } from "./types.ts";
export { type Change, whatIf } from "./what-if.ts";
