import { expect, test } from "vitest";
import { initSync } from "../../engine/generated/main/curling_wasm.js";
import { format, parse, solve, solveAsync, step } from "../../engine/index.ts";
import { slowBoard } from "./slow-boards.ts";

const SMALL = "20001/00000/00030";

/** Once the wasm has started, `initSync` only returns its exports. */
const memoryBytes = () => initSync().memory.buffer.byteLength;

test("100,000 calls, good and bad, leave memory flat", async () => {
  const calls = [
    () => solve(SMALL),
    () => step(SMALL, "right"),
    () => step({ width: 2, height: 1, rows: ["24"] }, "right"),
    () => parse("2 1\n2 3"),
    () => format(["23"]),
    () => solveAsync("23"),
    () => parse("2 1\n2 x"),
    () => solve("22"),
    () => step("23", "north"),
    () => format(["23", "2"]),
  ];
  async function repeat(rounds) {
    for (let round = 0; round < rounds; round++) {
      await Promise.allSettled(calls.map(async (call) => call()));
    }
  }
  await repeat(10);
  const before = memoryBytes();
  await repeat(10_000);
  expect(memoryBytes()).toBe(before);
});

test("many long searches at once stay under 64 MB", async () => {
  const board = slowBoard(solve, 3e6);
  function search(positions) {
    const controller = new AbortController();
    const onProgress = (progress) => progress.positions > positions && controller.abort();
    return solveAsync(board, { limit: Infinity, signal: controller.signal, onProgress });
  }
  await Promise.all(Array.from({ length: 100 }, (_, at) => search(at % 20 ? 1e5 : 2e6)));
  await search(5e6);
  expect(memoryBytes()).toBeLessThanOrEqual(64_000_000);
});
