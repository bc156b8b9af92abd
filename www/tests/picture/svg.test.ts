import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { svg } from "../../widget/still.ts";
import { MARKED, rasterise, SAMPLE } from "./pictures.ts";

const MIDDLE = "1010101100/0001100011/1000000100/0012000011/0000111003/0000001000/0011000000";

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
  const goals = (source) => source.split("#1f78d8").length - 1;
  expect([SAMPLE, "20/03"].map((board) => goals(svg(board, { strip: true })))).toEqual([4, 1]);
  expect(goals(svg(SAMPLE, { strip: true, route: ["down", "right"] }))).toBe(2);
  const tree = svg(MIDDLE, { mode: "search", tree: true, strategy: "pruned", at: 30 });
  expect(tree).toContain(">no better</text>");
  expect(rasterise(tree).length).toBeGreaterThan(1000);
});

test("bad options are refused", () => {
  expect(() => svg("23", { marks: "5,5" })).toThrow('marks cannot be "5,5"');
  expect(() => svg("2", {})).toThrow(/goal|squares/);
  expect(() => svg(null)).toThrow(/board/);
  expect(() => svg("23", null)).toThrow("options must be an object");
  expect(() => svg("213", { strip: true, route: "R".repeat(300) })).toThrow("at most 200");
});
