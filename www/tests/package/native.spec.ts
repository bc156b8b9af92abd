// The wasm module and the native command are one program, and must agree to the letter.
import { execFileSync } from "node:child_process";
import { expect, fileUrl, test } from "../support/index.ts";

const command = (args: string, input = "") =>
  execFileSync("cargo", ["run", "--quiet", "--bin", "curling", "--", ...args.split(" ")], {
    input,
    encoding: "utf8",
  });

test("a seed gives the same board, and that board the same route", async () => {
  const curling = await import(fileUrl("curling-board.mjs"));
  for (const [width, height, throws, seed] of [
    [12, 8, 7, 1],
    [20, 20, 30, 2 ** 40 + 5],
    [64, 64, 15, 0],
  ]) {
    const board = await curling.generate({ width, height, throws, seed });
    const text = command(`generate --size ${width}x${height} --throws ${throws} --seed ${seed}`);
    expect(curling.format(board)).toBe(text);
    const verdict = JSON.parse(command("--json --limit none", text));
    expect(curling.solve(board, { limit: Infinity })).toEqual(verdict);
    expect(verdict.throws).toBe(throws);
  }
});
