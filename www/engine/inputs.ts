import { legacyHookDecode } from "@exodus/bytes/encoding-browser.js";
import { failure } from "./failure.ts";
import type { Board } from "./types.ts";

export const MAX_TEXT_BYTES = 32 * 1024 * 1024;

/** Refuses too much text before anything is allocated to match. */
export function assertFits(bytes: number): void {
  if (bytes <= MAX_TEXT_BYTES) return;
  throw Object.assign(failure("too-much-text", "the text is over 32 MB"), { line: 1, column: 1 });
}

/** Bytes are UTF-8, or UTF-16 with a byte order mark, as they are for the command. */
export function decode(input: string | Uint8Array): string {
  // Not `instanceof`, which fails for an array from another frame.
  if (typeof input !== "string" && input?.[Symbol.toStringTag] !== "Uint8Array") {
    throw failure("bad-argument", "input must be a string or a Uint8Array");
  }
  assertFits(input.length);
  return typeof input === "string" ? input : legacyHookDecode(input);
}

/** A board as wasm takes it. Only an object's shape is checked here: Rust judges what it holds. */
export function boardInput(board: Board | string): string | readonly string[] {
  if (typeof board === "string") {
    assertFits(board.length);
    return board;
  }
  const rows = board?.rows;
  if (!Array.isArray(rows) || rows.length !== board.height) {
    throw failure(
      "bad-argument",
      "a board must be text, or { width, height, rows } with `height` rows",
    );
  }
  const bad = rows.findIndex((row) => typeof row !== "string" || row.length !== board.width);
  if (bad >= 0) throw badRow(bad);
  assertFits(board.width * board.height);
  return rows;
}

/** A board as text, for an attribute. This works before `init`. */
export function boardText(board: Board | string): string {
  const input = boardInput(board);
  if (typeof input === "string") return input;
  const bad = input.findIndex((row) => /\D/.test(row));
  if (bad >= 0) throw badRow(bad);
  return input.join("/");
}

function badRow(index: number): Error {
  return failure("bad-argument", `rows[${index}] must be a string of \`width\` digits`);
}

export function checkedOptions<Options extends object>(options: Options): Options {
  if (typeof options !== "object" || !options)
    throw failure("bad-argument", "options must be an object");
  const { signal, onProgress } = options as { signal?: AbortSignal; onProgress?: unknown };
  if ((signal && !signal.throwIfAborted) || (onProgress && typeof onProgress !== "function")) {
    throw failure("bad-argument", "signal must be an AbortSignal, and onProgress a function");
  }
  return options;
}

/** A whole number from 0, or `Infinity`. */
export function count(name: string, value: number): number {
  if (typeof value === "number" && value >= 0 && Math.floor(value) === value) return value;
  throw failure("bad-argument", `${name} must be a whole number from 0`);
}

export const checkedLimit = (limit = 10): number => count("limit", limit);
