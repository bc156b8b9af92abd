// The package's functions. This folder is the only one that imports wasm.
export { generate } from "./generate.ts";
export { init } from "./instance.ts";
export { solve, solveAsync } from "./search.ts";
export { step } from "./step.ts";
export { format, parse } from "./text.ts";
export type { Board, Direction, Square, Throw, Verdict } from "./types.ts";
export { type Change, whatIf } from "./what-if.ts";
