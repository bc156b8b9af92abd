// A still route can be read without playing it.

import { expect, test } from "vitest";
import { bench } from "../model/bench.ts";

const still = (board, route, at) => bench({ board, route, at: `${at}`, mode: "view" });

test("a blocked throw and a fall each have a sign, before and after they happen", () => {
  for (const at of [0, 1]) {
    expect(still("010/020/003", "U", at).marks("bar")).toMatchObject([
      { at: { x: 1, y: 1 }, to: { x: 1, y: 0 } },
    ]);
    expect(still("010/020/003", "L", at).marks("cross")).toHaveLength(1);
  }
});

test("throws along one line each have a lane, and an arrowhead the way they go", () => {
  const arrows = still("1002001/0000003", "LRL", 3).marks("arrow");
  expect(new Set(arrows.map(({ at }) => at.y)).size).toBe(3);
  expect(arrows.map(({ at, to }) => Math.sign(to.x - at.x))).toEqual([-1, 1, -1]);
});

test("each number is on the tail of its own arrow, however often the route doubles back", () => {
  const figure = still("00000000000/11102011113/00000000000", "RLRLRLR", 7);
  const tails = figure.marks("arrow").map(({ at }) => at);
  expect(new Set(tails.map(({ y }) => y)).size).toBe(7);
  expect(figure.marks("badge").map(({ at }) => at)).toEqual(tails);
});

test("one throw has no number, and nor has a search's stack", () => {
  expect(still("23", "R", 0).marks("badge")).toEqual([]);
  const search = bench({ board: "11102011113", mode: "search", at: "12" });
  expect(search.marks("arrow").length).toBeGreaterThan(2);
  expect(search.marks("badge")).toEqual([]);
});

test("a blocked throw has no number, though `at` counts its letter", () => {
  const numbers = (at) =>
    still("1000/2001/0030", "URD", at)
      .marks("badge")
      .map(({ text }) => text);
  for (const at of [0, 1, 2, 3]) expect(numbers(at)).toEqual(["1", "2"]);
  expect(still("1/2/3", "UUD", 0).marks("badge")).toEqual([]);
});

test("numbers keep clear of the stone, and stay on the board", () => {
  for (const [board, route] of [
    ["2013", "RR"],
    ["3102", "LL"],
    ["2/0/1/3", "DD"],
    ["10201/00003", "LRL"],
  ]) {
    for (const at of [0, 1]) {
      const figure = still(board, route, at);
      const [{ at: stone }] = figure.marks("stone");
      for (const { at: badge } of figure.marks("badge")) {
        expect(Math.hypot(badge.x - stone.x, badge.y - stone.y)).toBeGreaterThan(0.55);
        expect(Math.min(badge.x, badge.y, figure.state.board.width - 1 - badge.x)).toBeGreaterThan(
          -0.31,
        );
      }
    }
  }
});

test("a block that will break is cracked, and one that has is outlined", () => {
  const figure = still("201103", "RRR", 1);
  expect([figure.marks("gap"), figure.marks("crack")]).toMatchObject([
    [{ at: { x: 2 } }],
    [{ at: { x: 3 } }],
  ]);
});
