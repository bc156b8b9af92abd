import * as wasm from "./generated/main/curling_wasm.js";
import { checkedOptions, count } from "./inputs.ts";
import { init } from "./instance.ts";
import { lastOf, slicesOf } from "./slices.ts";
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
  const slices = slicesOf<wasm.GenerateSlice>(() =>
    wasm.generate(
      count("width", width),
      count("height", height),
      count("throws", throws),
      count("seed", seed),
    ),
  );
  return (await lastOf(slices, signal)).board as Board;
}
