import * as wasm from "./generated/main/curling_wasm.js";
import { checkedOptions } from "./inputs.ts";
import { init } from "./instance.ts";
import { nextSlice } from "./slices.ts";
import type { Board } from "./types.ts";

/** Makes a board whose shortest route has exactly `throws` throws. Aborting rejects it. */
export async function generate(options: {
  width: number;
  height: number;
  throws: number;
  seed?: number;
  signal?: AbortSignal;
}): Promise<Board> {
  await init();
  const randomSeed = Math.floor(Math.random() * 2 ** 32);
  const { width, height, throws, seed = randomSeed, signal } = checkedOptions(options);
  const generator = new wasm.Generator(width, height, throws, seed);
  try {
    for (;;) {
      await nextSlice();
      signal?.throwIfAborted();
      const board = generator.advance();
      if (board) return board;
    }
  } finally {
    generator.free();
  }
}
