import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { fitsStrip, svg } from "../../widget/still.ts";
import { endless, MIDDLE, SMALL } from "../search/card.ts";
import { MARKED, rasterise, SAMPLE } from "./pictures.ts";

test("it stands alone, is small, says what it shows, and keeps labels as text", () => {
  const source = svg(SAMPLE, MARKED);
  expect(gzipSync(source).length).toBeLessThan(3000);
  expect(new Set(source.match(/(?<=<)\w+/g))).toEqual(
    new Set(["svg", "title", "desc", "g", "path", "text"]),
  );
  expect(source).not.toMatch(/href|url\(|style|NaN|undefined/);
  expect(source).toContain("<title>Curling board, 6 by 6. Stone: column 1, row 4.");
  expect(source).toContain(
    "Route: Down, Left, Up, Right. 4 throws. Reached the goal! Ring: column 1, row 1.",
  );
  expect(source).toContain(">&#60;&#38;&#62;</text>");
  expect(rasterise(svg("23", { marks: "0,0:\u0001\ud800" })).length).toBeGreaterThan(100);
});

test("a strip has a frame for each throw, and a search can have its tree", () => {
  const goals = (source) => {
    const [, id] = source.match(/<g id="([^"]+)"><g [^>]*><path [^>]*#1f78d8/);
    return source.split(id).length - 1;
  };
  expect([SAMPLE, "20/03"].map((board) => goals(svg(board, { strip: true })))).toEqual([4, 1]);
  expect(goals(svg(SAMPLE, { strip: true, route: ["down", "right"] }))).toBe(2);
  const tree = svg(MIDDLE, { mode: "search", tree: true, strategy: "pruned", at: 30 });
  expect(tree).toContain(">no better</text>");
  expect(rasterise(tree).length).toBeGreaterThan(1000);
});

/** A block on most squares of a 64 × 64 board, and a row along which the stone breaks one a throw. */
const CROWDED = [
  `${"1".repeat(31)}20${"1".repeat(31)}`,
  ...Array(62).fill("10".repeat(32)),
  "3".padEnd(64, "0"),
].join("/");

test("a strip holds what its frames share once, and is refused past its size", () => {
  const strip = (throws) => svg(CROWDED, { strip: true, route: "RL".repeat(30).slice(0, throws) });
  expect(strip(60).length).toBeLessThan(1.5 * strip(1).length);
  expect(() => svg(CROWDED, { strip: true, route: "RL".repeat(31) })).toThrow("250,000 squares");
  const size = { width: 64, height: 64 };
  expect([fitsStrip(size, 61), fitsStrip(size, 62)]).toEqual([true, false]);
});

test("a picture of a search has its count of positions and its limit", () => {
  const end = (options) => svg(MIDDLE, { mode: "search", at: 1e12, ...options });
  expect(end({})).toContain(">1,047 positions · limit 10</text>");
  expect(end({ strategy: "pruned", tree: true })).toContain(">73 positions · limit 10</text>");
  expect(svg(SMALL, { mode: "search", limit: "none" })).toContain(">1 position · no limit</text>");
  expect(() => svg(endless(), { mode: "search", limit: "none", at: 1e12 })).toThrow(
    "at most 10,000,000 steps",
  );
});

test("bad options are refused", () => {
  expect(() => svg("23", { marks: "5,5" })).toThrow('marks cannot be "5,5"');
  expect(() => svg("2", {})).toThrow(/goal|squares/);
  expect(() => svg(null)).toThrow(/board/);
  expect(() => svg("23", null)).toThrow("options must be an object");
  expect(() => svg("213", { strip: true, route: "R".repeat(300) })).toThrow("at most 200");
});
