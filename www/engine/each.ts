import { init } from "./instance.ts";
import { nextSlice, SLICE_MILLISECONDS } from "./slices.ts";
import { read } from "./text.ts";
import type { Board } from "./types.ts";

/** `parse` for the pages: a large file does not hold them up. */
export async function parseInSlices(
  input: string | Uint8Array,
  { signal, onProgress }: { signal?: AbortSignal; onProgress?: (fraction: number) => void } = {},
): Promise<Board[]> {
  await init();
  const boards: Board[] = [];
  let began = performance.now();
  for (const fraction of read(input, boards)) {
    if (performance.now() - began < SLICE_MILLISECONDS) continue;
    onProgress?.(fraction);
    await nextSlice();
    signal?.throwIfAborted();
    began = performance.now();
  }
  signal?.throwIfAborted();
  return boards;
}
