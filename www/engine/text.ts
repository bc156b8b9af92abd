import * as wasm from "./generated/main/curling_wasm.js";
import { boardInput, decode } from "./inputs.ts";
import { assertStarted } from "./instance.ts";
import type { Board } from "./types.ts";

/** A board of a text, with the fields of its link or the attributes of its tag. */
export type Found = wasm.Found;

/** Takes about a millisecond to read, even when it is all tiny boards. */
const PIECE_LENGTH = 4096;

/** The boards of each piece of a text, and the fraction of it that is read by then. */
export function* readPieces(text: string): Generator<{ found: Found[]; fraction: number }> {
  assertStarted();
  const reader = new wasm.Reader();
  try {
    for (let start = 0; start < text.length; ) {
      const end = endOfPiece(text, start);
      yield { found: reader.push(text.slice(start, end)), fraction: start / text.length };
      start = end;
    }
    yield { found: reader.finish(), fraction: 1 };
  } finally {
    reader.free();
  }
}

/** A character such as an emoji takes two units, which must stay together. */
function endOfPiece(text: string, start: number): number {
  const end = start + PIECE_LENGTH;
  return (text.codePointAt(end - 1) ?? 0) > 0xffff ? end + 1 : end;
}

/** Reads every board in some text. A fault throws an `Error` with `code`, `line` and `column`. */
export function parse(input: string | Uint8Array): Board[] {
  return [...readPieces(decode(input))].flatMap(({ found }) => found.map(({ board }) => board));
}

/** Writes boards as judge text, or each on one line. */
export function format(
  boards: Board | string | readonly (Board | string)[],
  form: "judge" | "line" = "judge",
): string {
  assertStarted();
  return wasm.format([boards].flat().map(boardInput), form);
}
