import { expect, test } from "vitest";
import * as curling from "../../engine/index.ts";

test("whatIf lists the squares that change the answer, row by row", async () => {
  expect(await curling.whatIf("2000/0030")).toEqual([{ x: 3, y: 0, throws: 2 }]);
  expect(await curling.whatIf("2000/0030", { limit: 1 })).toEqual([]);
  expect(await curling.whatIf("2003")).toEqual([
    { x: 1, y: 0, throws: null },
    { x: 2, y: 0, throws: 2 },
  ]);
});

test("whatIf equals solving every edit of a board that takes many slices", async () => {
  const board = await curling.generate({ width: 64, height: 64, throws: 12, seed: 1 });
  const options = { limit: 14 };
  const expected = board.rows.flatMap((row, y) =>
    [...row].flatMap((cell, x) => {
      if (cell > "1") return [];
      const rows = board.rows.with(y, row.slice(0, x) + (1 - cell) + row.slice(x + 1));
      const { throws = null } = curling.solve(rows.join("/"), options);
      return throws === 12 ? [] : [{ x, y, throws }];
    }),
  );
  expect(expected.length).toBeGreaterThan(10);
  expect(await curling.whatIf(board, options)).toEqual(expected);
});

test("whatIf rejects with the reason for an abort, or with what is wrong", async () => {
  const controller = new AbortController();
  const running = curling.whatIf("2003", { signal: controller.signal });
  controller.abort("a new stroke");
  await expect(running).rejects.toBe("a new stroke");
  await expect(curling.whatIf("2003", { limit: -1 })).rejects.toThrow(/limit/);
  await expect(curling.whatIf("2000")).rejects.toThrow(/goal/);
  await expect(curling.whatIf("2003", 10)).rejects.toThrow(/options/);
});
