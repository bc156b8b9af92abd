import * as wasm from "./generated/main/curling_wasm.js";
import { checkedOptions, count } from "./inputs.ts";
import { init } from "./instance.ts";
import { pause } from "./slices.ts";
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
  const generator = new wasm.BoardGenerator(
    count("width", width),
    count("height", height),
    count("throws", throws),
    count("seed", seed),
  );
  try {
    for (;;) {
      await pause(signal);
      const board = generator.advance();
      if (board) return board;
    }
  } finally {
    generator.free();
  }
}
