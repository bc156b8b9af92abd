import { expect, test } from "vitest";
import { inMode, PAGE_DEFAULTS } from "../../../app/studio/state/link.ts";
import { doubtsOf } from "../../../app/studio/state/marking.ts";
import {
  embedOf,
  liveOf,
  onShow,
  pictureOf,
  withRouteOf,
} from "../../../app/studio/state/share.ts";
import { sheetOf } from "../../../app/studio/state/sheet.ts";
import { Session } from "../../../model/session.ts";

const board = "20001/00000/00030";
const shownBy = (fields, at = 0, game = "") =>
  onShow({ ...sheetOf({ ...PAGE_DEFAULTS, board, ...fields }), game }, at);

function stateOf(figure, solver = undefined, change = () => {}) {
  const session = new Session(undefined, solver);
  session.show(figure);
  change(session);
  return session.snapshot();
}

test("a picture has the throws on show, and no others", () => {
  const throwsOf = (shown, look = "shown") => {
    const { moves, at } = stateOf(pictureOf(shown, look));
    return `${moves.map(({ outcome }) => outcome)} ${at}`;
  };
  expect(throwsOf(shownBy({ mode: "edit" }, 1))).toBe("stopped,goal 1");
  expect(throwsOf(shownBy({ mode: "replay", route: "RR" }, 2))).toBe("stopped,fell 2");
  expect(throwsOf(shownBy({ mode: "replay", route: "RR" }, 2), "bare")).toBe(" 0");
  expect(throwsOf(shownBy({ mode: "play" }))).toBe(" 0");
  expect(throwsOf(shownBy({ mode: "play" }, 1, "R"))).toBe("stopped 1");
});

test("the link of a still figure gives away no more than the figure", () => {
  const opens = (shown) => liveOf(embedOf(shown, "view"));
  expect(opens(shownBy({ mode: "play" })).mode).toBe("play");
  expect(opens(shownBy({ mode: "edit" }))).toMatchObject({ mode: "edit", at: 0 });
  expect(opens(shownBy({ mode: "play" }, 1, "R"))).toMatchObject({ mode: "replay", route: "R" });
});

test("a route that is over the limit, unproven or missing is never exported in silence", () => {
  const figure = (fields) => inMode({ ...PAGE_DEFAULTS, board, ...fields }, "replay");
  const neverDone = (route) =>
    function* () {
      for (;;) yield { status: "unfinished", atLeast: 1, route };
    };
  const stop = (session) => session.toggleSearch();
  const states = [
    [[], stateOf(figure({}))],
    [["overLimit"], stateOf(figure({ limit: 1 }))],
    [["overLimit"], stateOf(figure({ limit: 1, route: "RR" }))],
    [["impossible"], stateOf(figure({ board: "20/03" }))],
    [["searching"], stateOf(figure({}), neverDone())],
    [["notFound"], stateOf(figure({}), neverDone(), stop)],
    [["unproven"], stateOf(figure({}), neverDone(["right", "down"]))],
  ];
  expect(states.map(([, state]) => doubtsOf(state))).toEqual(states.map(([doubts]) => doubts));
});

test("a route is written into what is shared only while it is not proved shortest", () => {
  function* neverDone() {
    for (;;) yield { status: "unfinished", atLeast: 1, route: ["right", "down"] };
  }
  const routeIn = (mode, solver) => {
    const figure = embedOf(shownBy({ mode: "edit" }, 1), mode);
    return withRouteOf(stateOf(figure, solver), figure).route;
  };
  const modes = ["view", "replay", "play"];
  expect(modes.map((mode) => routeIn(mode, neverDone))).toEqual(["RD", "RD", ""]);
  expect(modes.map((mode) => routeIn(mode))).toEqual(["", "", ""]);
});
