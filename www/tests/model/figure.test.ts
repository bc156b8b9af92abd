import { expect, test } from "vitest";
import { DEFAULTS, writeFigure } from "../../model/figure.ts";
import { bench, figureOf } from "./bench.ts";

test("a figure is read back from what it writes", () => {
  const attributes = {
    board: "201/030",
    mode: "search",
    limit: "none",
    route: "RD",
    at: "0",
    strategy: "pruned",
    order: "DRUL",
    tree: "",
    "what-if": "",
    axes: "0",
    marks: "0,0 0,1>2,1 1,0:<b>",
    spoilers: "none",
    autoplay: "",
    controls: "none",
    theme: "dark",
  };
  expect(writeFigure(figureOf(attributes))).toEqual(attributes);
  expect(figureOf({ board: "23", limit: "", autoplay: "false" })).toEqual({
    ...DEFAULTS,
    board: "23",
  });
});

test("a bad value is quoted", () => {
  for (const [name, value, quoted = value] of [
    ["mode", "<b>x</b>"],
    ["limit", "-1"],
    ["at", "1.5"],
    ["route", "RX"],
    ["route", "R".repeat(5001), `${"R".repeat(40)}…`],
    ["strategy", "best"],
    ["order", "UDLL"],
    ["order", "UDL"],
    ["axes", "2"],
    ["spoilers", "all"],
    ["theme", "blue"],
    ["controls", "off"],
    ["marks", "0,0 3,0", "3,0"],
    ["marks", "0,0>0,2"],
    ["marks", "0,0>0,0"],
    ["marks", "0,0:long"],
    ["marks", "0;0"],
  ]) {
    expect(() => figureOf({ board: "201/030", [name]: value })).toThrow(
      `${name} cannot be "${quoted}"`,
    );
  }
});

test("the longest route makes a picture of bounded size", () => {
  const figure = bench({ board: "2103", route: "R".repeat(5000), at: "5000" });
  expect(figure.state.at).toBe(5000);
  expect(figure.marks("bar")).toHaveLength(1);
  expect(figure.marks("badge")).toHaveLength(0);
});

test("the last note at or before the throw is current, and its marks show", () => {
  const figure = bench({ board: "2011113", marks: "0,0" });
  const notes = [
    { at: 3, marks: "3,0:c" },
    { at: 1, marks: "1,0:a" },
    { at: 1, marks: "2,0:b" },
  ];
  figure.session.notes = notes;
  const seen = [0, 1, 2, 3, 5].map((at) => {
    figure.set({ at });
    return [
      notes.indexOf(figure.state.note),
      figure.marks("tag")[0]?.text,
      figure.marks("ring").length,
    ];
  });
  expect(seen).toEqual([
    [-1, undefined, 1],
    [2, "b", 1],
    [2, "b", 1],
    [0, "c", 1],
    [0, "c", 1],
  ]);
});
