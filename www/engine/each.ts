// Reading for the pages: a large file does not hold them up.
import { decode } from "./inputs.ts";
import { init } from "./instance.ts";
import { pause, SLICE_MILLISECONDS } from "./slices.ts";
import { type Found, readPieces } from "./text.ts";
import type { Board } from "./types.ts";

export interface ReadOptions {
  signal?: AbortSignal;
  onProgress?: (fraction: number) => void;
}

/** Reads every board of a text, and makes something of each as it comes. */
export async function readEach<Item>(
  text: string,
  itemOf: (found: Found) => Item,
  { signal, onProgress }: ReadOptions = {},
): Promise<Item[]> {
  await init();
  const items: Item[] = [];
  let began = performance.now();
  for (const { found, fraction } of readPieces(text)) {
    for (const each of found) items.push(itemOf(each));
    if (performance.now() - began < SLICE_MILLISECONDS) continue;
    onProgress?.(fraction);
    await pause(signal);
    began = performance.now();
  }
  signal?.throwIfAborted();
  return items;
}

/** `parse`, a slice at a time. */
export async function parseInSlices(
  input: string | Uint8Array,
  options?: ReadOptions,
): Promise<Board[]> {
  return readEach(decode(input), ({ board }) => board, options);
}
