import * as wasm from "./generated/main/curling_wasm.js";
import { boardInput, textBytes } from "./inputs.ts";
import { assertStarted } from "./instance.ts";
import type { Board } from "./types.ts";

/** Takes about a millisecond to read, even when it is all tiny boards. */
const CHUNK_BYTES = 8192;

/** Appends the text's boards to `boards`, pausing after each chunk with the fraction read. */
export function* read(input: string | Uint8Array, boards: Board[]): Generator<number> {
  assertStarted();
  const bytes = textBytes(input);
  const reader = new wasm.Reader();
  try {
    for (let at = 0; at < bytes.length; at += CHUNK_BYTES) {
      boards.push(...reader.push(bytes.subarray(at, at + CHUNK_BYTES)));
      yield at / bytes.length;
    }
    boards.push(...reader.finish());
  } finally {
    reader.free();
  }
}

/** Reads every board in some text. A fault throws an `Error` with `code`, `line` and `column`. */
export function parse(input: string | Uint8Array): Board[] {
  const boards: Board[] = [];
  for (const _ of read(input, boards));
  return boards;
}

/** Writes boards as judge text, or each on one line. */
export function format(
  boards: Board | string | readonly (Board | string)[],
  form: "judge" | "line" = "judge",
): string {
  assertStarted();
  return wasm.format([boards].flat().map(boardInput), form);
}
