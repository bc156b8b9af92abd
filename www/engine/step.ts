import * as wasm from "./generated/main/curling_wasm.js";
import { boardInput } from "./inputs.ts";
import { assertStarted } from "./instance.ts";
import type { Board, Direction, Throw } from "./types.ts";

/** Throws the stone once, and says what happened. The board is left as it was. */
export function step(board: Board | string, direction: Direction): Throw {
  assertStarted();
  return wasm.step(boardInput(board), direction);
}
