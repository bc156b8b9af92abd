import { expect, test, vi } from "vitest";
import * as curling from "../../engine/index.ts";
import { startTrace } from "../../engine/trace.ts";
import { slowBoard } from "./slow-boards.ts";

const SMALL = "20001/00000/00030";
const TUNNEL = "2011111111113";

function thrownBy(action) {
  try {
    action();
  } catch (error) {
    return error;
  }
}

test("step reports each outcome, with no field to spare", () => {
  const { step } = curling;
  const from = { x: 1, y: 0 };
  expect(step("12001/00030", "right")).toStrictEqual({
    outcome: "stopped",
    from,
    to: { x: 3, y: 0 },
    broken: { x: 4, y: 0 },
    board: { width: 5, height: 2, rows: ["10020", "00030"] },
  });
  expect(step("12001/00030", "down")).toStrictEqual({ outcome: "fell", from, to: { x: 1, y: 1 } });
  expect(step("12001/00030", "left")).toStrictEqual({ outcome: "blocked", from });
  expect(step("02030", "right")).toStrictEqual({ outcome: "goal", from, to: { x: 3, y: 0 } });
});

test("solve keeps to its limit and its budget", () => {
  const { solve } = curling;
  expect(solve(SMALL)).toStrictEqual({ status: "solved", throws: 2, route: ["right", "down"] });
  expect(solve(TUNNEL)).toStrictEqual({ status: "none-within-limit" });
  expect(solve("23", { limit: 0 })).toStrictEqual({ status: "none-within-limit" });
  for (const limit of [11, 2 ** 40, Infinity]) expect(solve(TUNNEL, { limit }).throws).toBe(11);
  expect(solve("20/03", { limit: Infinity })).toStrictEqual({ status: "impossible" });
  expect(solve(TUNNEL, { limit: Infinity, maxPositions: 1 })).toStrictEqual({
    status: "unfinished",
    atLeast: expect.any(Number),
  });
});

test("parse and format undo each other, for text and for bytes", () => {
  const { parse, format } = curling;
  const boards = parse(`${SMALL}\n${TUNNEL}\n2/3`);
  expect(boards.map(({ width }) => width)).toEqual([5, 13, 1]);
  expect(parse(format(boards))).toEqual(boards);
  expect(parse(Buffer.from(`\ufeff${format(boards, "line")}`, "utf16le"))).toEqual(boards);
  expect(parse(format(Array(3000).fill(SMALL)))).toHaveLength(3000);
  expect(parse(format([]))).toEqual([]);
});

test("a fault in text has its code, line and column", () => {
  const error = thrownBy(() => curling.parse("3 2\n2 0 1\n0 4 3\n"));
  expect(error).toBeInstanceOf(Error);
  expect(error).toMatchObject({ line: 3, column: 3, code: expect.any(String) });
  expect(error.message).toMatch(/^line 3, column 3: .*4/);
  expect(thrownBy(() => curling.parse(new Uint8Array(32 * 2 ** 20 + 1))).code).toBe(
    "too-much-text",
  );
});

test("a wrong argument throws an Error, and the module goes on working", async () => {
  const { parse, format, step, solve, solveAsync, generate } = curling;
  const boards = [
    ...[undefined, null, 23, [], {}, "", "2", `${SMALL}\n${SMALL}`],
    ...[["23", 0], ["2 3"], ["24"], ["22"], ["20"], [23], ["2/"]].map((rows) => ({
      width: 2,
      height: 1,
      rows,
    })),
    { width: 3, height: 1, rows: ["23"] },
    { width: 0, height: 0, rows: [] },
    { width: 65, height: 1, rows: ["23".padEnd(65, "0")] },
    { width: 2, height: 1, rows: new Array(1) },
  ];
  const calls = [
    ...boards.flatMap((board) => [
      () => solve(board),
      () => step(board, "up"),
      () => format([board]),
    ]),
    ...[-1, Number.NaN, 1.5, "10", null, -Infinity].flatMap((bad) => [
      () => solve("23", { limit: bad }),
      () => solve("23", { maxPositions: bad }),
    ]),
    ...["north", "U", 0, undefined, {}].map((direction) => () => step("23", direction)),
    ...[undefined, 5, {}, [50, 51]].map((input) => () => parse(input)),
    () => solve("23", 10),
    () => format(["23"], "picture"),
  ];
  for (const call of calls) {
    expect(thrownBy(call)).toBeInstanceOf(Error);
    expect(thrownBy(call).code).toMatch(/^[a-z-]+$/);
  }
  await expect(solveAsync("23", { limit: -1 })).rejects.toThrow(/limit/);
  await expect(solveAsync("23", { signal: new AbortController() })).rejects.toThrow(/AbortSignal/);
  await expect(generate({ width: 5, height: 5 })).rejects.toThrow(/throws/);
  await expect(generate({ width: 2, height: 2, throws: 30 })).rejects.toMatchObject({
    code: "cannot-generate",
  });
  expect(solve(SMALL).throws).toBe(2);
});

test("solveAsync reports progress, and an abort ends it within a slice", async () => {
  const board = slowBoard(curling.solve, 3e6);
  const controller = new AbortController();
  const reports = [];
  const onProgress = (progress) => reports.push(progress) === 5 && controller.abort();
  const options = { limit: Infinity, signal: controller.signal, onProgress };
  const verdict = await curling.solveAsync(board, options);
  expect(reports).toHaveLength(5);
  expect(reports[4].positions).toBeGreaterThan(reports[0].positions);
  expect(verdict).toMatchObject({ status: "unfinished", atLeast: reports[4].atLeast });
  expect((await curling.solveAsync(board, options)).status).toBe("unfinished");
});

test("an unfinished verdict has the winning route found so far", () => {
  const { solve, step } = curling;
  const board = slowBoard(solve, 4e5, (verdict) => "route" in verdict);
  const { atLeast, route } = solve(board, { limit: Infinity, maxPositions: 4e5 });
  expect(route.length).toBeGreaterThanOrEqual(atLeast);
  const end = route.reduce((now, direction) => step(now.board, direction), { board });
  expect(end.outcome).toBe("goal");
});

test("generate keeps to its seed and its throws, and can be aborted", async () => {
  const request = { width: 12, height: 8, throws: 7, seed: 1 };
  const board = await curling.generate(request);
  expect(board).toMatchObject({ width: 12, height: 8 });
  expect(curling.solve(board).throws).toBe(7);
  expect(await curling.generate(request)).toEqual(board);
  expect(await curling.generate({ ...request, seed: 2 })).not.toEqual(board);
  await expect(curling.generate({ ...request, signal: AbortSignal.abort() })).rejects.toThrow(
    /abort/i,
  );
});

test("a board object holds digits and nothing else, however readable it would be as text", () => {
  for (const [rows, message] of [
    [["S0G"], "x 0, y 0 must be 0, 1, 2 or 3"],
    [["203", "040"], "x 1, y 1 must be 0, 1, 2 or 3"],
    [["20３"], "x 2, y 0 must be 0, 1, 2 or 3"],
    [["2/3"], "the number of cells is not width × height"],
    [["223"], "a second stone at x 1, y 0"],
  ]) {
    const error = thrownBy(() => curling.solve({ width: 3, height: rows.length, rows }));
    expect([error.code, error.message]).toEqual(["bad-argument", message]);
  }
});

test("a panic says its message", () => {
  const log = vi.spyOn(console, "error").mockImplementation(() => {});
  const trace = startTrace({ board: "23", limit: 1, strategy: "plain", order: "UDLR" });
  // No public function can be made to panic, so this asks about a square that is off the board.
  expect(() => trace.bound(9, 9)).toThrow();
  expect(log).toHaveBeenCalledWith(expect.stringContaining("index out of bounds"));
  log.mockRestore();
});
