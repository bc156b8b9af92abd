import type * as wasm from "./generated/main/curling_wasm.js";

export type Board = Readonly<wasm.Board>;
export type {
  Direction,
  Square,
  TextFault,
  Throw,
  Verdict,
} from "./generated/main/curling_wasm.js";
