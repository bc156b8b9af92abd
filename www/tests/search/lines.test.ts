import { expect, test } from "vitest";
import { readFigure } from "../../model/figure.ts";
import { markedLines, readListing } from "../../model/lines.ts";
import { Session } from "../../model/session.ts";

const TEN_LINES = Array(10).fill("code");

test("each step marks the lines whose kinds and directions it has", () => {
  const listing = readListing(
    TEN_LINES,
    "1 start; 3 cut; 6-9 down stopped; 10 down back; 5 blocked fell; 4 down right",
  );
  const marked = (kind, direction?) =>
    markedLines(listing, { kind, direction, throws: 0, positions: 1 });
  expect(marked("start")).toEqual([1]);
  expect(marked("stopped", "down")).toEqual([4, 6, 7, 8, 9]);
  expect(marked("stopped", "up")).toEqual([]);
  expect(marked("back", "down")).toEqual([4, 10]);
  expect(marked("fell", "left")).toEqual([5]);
  expect(marked("done")).toEqual([]);
});

test("entries are read as people type them", () => {
  const clean = readListing(TEN_LINES, "6-9 down stopped;2");
  expect(readListing(TEN_LINES, "\n 6 – 9 Stopped,\n down ;; 2; ")).toEqual(clean);
  expect(readListing(TEN_LINES, "").rules).toEqual([]);
});

test.each([
  "cut",
  "3 cutt",
  "0 start",
  "5-4",
  "9-11 goal",
  "3cut",
  "3 4 cut",
  "1 start, 3 cut",
  "2-",
  "1.5",
])("the bad entry %s is quoted", (entry) => {
  expect(() => readListing(TEN_LINES, `1 start; ${entry}; 2`)).toThrow(
    `data-lines cannot be "${entry}"`,
  );
});

test("a step has a kind, a depth and a count, and a direction only if it is about a throw", () => {
  const stepAt = (at) => {
    const attributes = {
      board: "20001/00000/00030",
      mode: "search",
      order: "RDUL",
      limit: "2",
      at,
    };
    const session = new Session();
    session.show(readFigure((name) => attributes[name] ?? null));
    return session.snapshot().step;
  };
  expect(["0", "1", "3", "6", "99"].map(stepAt)).toStrictEqual([
    { kind: "start", throws: 0, positions: 1 },
    { kind: "stopped", direction: "right", throws: 1, positions: 2 },
    { kind: "goal", direction: "down", throws: 1, positions: 2 },
    { kind: "back", direction: "right", throws: 0, positions: 2 },
    { kind: "done", throws: 0, positions: 2 },
  ]);
});
