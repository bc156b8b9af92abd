import { describe, expect, test } from "vitest";
import { step } from "../../engine/index.ts";
import { follow } from "../../model/route.ts";
import { DIRECTIONS, fromLine } from "../../model/squares.ts";
import { routeLines, verdictLines } from "../../widget/describe.ts";
import { bench, dice, randomBoard } from "./bench.ts";

const SMALL = "20001/00000/00030";
const TUNNEL = "2011111111113";
const counts = (figure) => figure.events("throw").map(({ throws }) => throws);

test("a whole route is followed as its throws are one by one, up to the end of the game", () => {
  const roll = dice(7);
  for (let count = 0; count < 300; count++) {
    const board = fromLine(randomBoard(roll));
    const route = Array.from({ length: 12 }, () => DIRECTIONS[roll(4)]);
    const expected = [];
    let position = board;
    for (const direction of route) {
      const { board: next = position, ...result } = step(position, direction);
      expected.push({ direction, to: result.from, ...result });
      position = next;
      if (result.outcome === "goal" || result.outcome === "fell") break;
    }
    expect(follow(board, route)).toEqual(expected);
  }
});

test("autoplay waits a moment, reports each throw once, and stops on the goal", () => {
  const figure = bench({ board: SMALL, autoplay: "" });
  figure.wait(400);
  expect(figure.state.time).toBe(0);
  figure.wait(3000);
  expect(figure.state).toMatchObject({ at: 2, playing: false, told: undefined });
  expect(figure.events("throw")).toMatchObject([
    {
      direction: "right",
      throws: 1,
      throw: { outcome: "stopped", board: { rows: ["00020", "00000", "00030"] } },
    },
    { direction: "down", throws: 2, throw: { outcome: "goal" } },
  ]);
});

test("a blocked throw is reported but not counted, and stepping back reports nothing", () => {
  const figure = bench({ board: "201/130", route: "DRD" });
  for (const by of [1, 1, -1, 1]) figure.model.step(by);
  figure.model.play();
  figure.wait(3000);
  expect(counts(figure)).toEqual([0, 1, 1, 2]);
});

test("a throw that is chosen is acted out, from either side", () => {
  const figure = bench({ board: TUNNEL });
  for (const [number, time, at] of [
    [5, 4, 5],
    [2, 1, 2],
    [0, 0, 0],
    [99, 11, 11],
  ]) {
    figure.model.showThrow(number);
    expect(figure.state).toMatchObject({ time, at });
    figure.wait(1500);
    expect(figure.state).toMatchObject({ time: at, at });
  }
  expect(counts(figure)).toEqual([5, 2]);
});

test("an author's losing route says how it ends", () => {
  for (const [route, lines] of [
    ["RR", ["2 throws", "The stone fell off."]],
    ["r", ["1 throw", "The route ends short of the goal."]],
    ["URD", ["1 throw", "The stone fell off."]],
  ]) {
    const { ui, state } = bench({ board: SMALL, route });
    expect(routeLines(ui, state.moves)).toEqual(lines);
  }
});

test("a route over the limit is told from no route", () => {
  const figure = bench({ board: TUNNEL });
  expect(verdictLines(figure.ui)[0]).toBe("Needs 11 throws, and the limit is 10");
  figure.set({ limit: 11 });
  expect(verdictLines(figure.ui)[0]).toBe("11 throws");
  figure.set({ board: "20/03" });
  expect(verdictLines(figure.ui)[0]).toBe("No route exists");
  const statuses = figure.events("verdict").map(({ verdict }) => verdict.status);
  expect(statuses).toEqual(["none-within-limit", "solved", "impossible"]);
});

test("a view gives no route away unless asked, and does not play", () => {
  const figure = bench({ board: SMALL, mode: "view", autoplay: "" });
  expect(figure.state.moves).toEqual([]);
  figure.set({ at: 1 });
  figure.wait(3000);
  expect([figure.state.at, figure.marks("arrow").length, figure.marks("dotted").length]).toEqual([
    1, 1, 1,
  ]);
});

describe("with a solver that never finishes", () => {
  const [long, short] = [
    ["left", "right", "right", "right"],
    ["left", "right", "right"],
  ];
  const BOARD = "1020103";
  function* slow(_board, limit) {
    if (limit < 2) yield { status: "none-within-limit" };
    yield { status: "unfinished", atLeast: 1 };
    yield { status: "unfinished", atLeast: 2, route: long };
    for (;;) yield { status: "unfinished", atLeast: 2, route: short };
  }

  test("the route so far is played, and never called shortest", () => {
    const figure = bench({ board: BOARD }, slow);
    expect(verdictLines(figure.ui)).toEqual([
      "At least 1 throw, still searching",
      "There may be no route.",
    ]);
    figure.session.work();
    expect(verdictLines(figure.ui)).toEqual([
      "Between 2 and 4 throws, still searching",
      "A shorter route may exist.",
    ]);
    figure.session.work();
    expect(figure.state.moves.map(({ direction }) => direction)).toEqual(short);

    // A search that rested starts again, and what was known stays.
    figure.session.rest();
    for (const _ of [1, 2]) figure.session.work();
    figure.session.toggleSearch();
    expect(verdictLines(figure.ui)[0]).toBe("Between 2 and 3 throws, search stopped");
    expect(figure.events("verdict")).toMatchObject([
      { verdict: { status: "unfinished", atLeast: 2, route: short } },
    ]);
  });

  test("it gives up: soonest past the limit, and never once asked to go on", () => {
    const slices = (attributes) => bench({ board: BOARD, ...attributes }, slow).work();
    expect([{ limit: "1", mode: "play" }, {}, { mode: "edit" }].map(slices)).toEqual([
      332, 3330, 19_980,
    ]);
    const figure = bench({ board: BOARD, limit: "1" }, slow);
    figure.work();
    figure.session.toggleSearch();
    for (let slice = 0; slice < 20_000; slice++) figure.session.work();
    expect(figure.state.best.status).toBe("searching");
  });
});
