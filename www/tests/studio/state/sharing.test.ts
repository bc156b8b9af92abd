import { expect, test } from "vitest";
import { figureToSend, offerOf, stillFigure } from "../../../app/studio/share/offer.ts";
import { writeSnippet } from "../../../app/studio/share/writing.ts";
import { bench } from "../../model/bench.ts";
import { World } from "./world.ts";

const board = "20001/00000/00030";
const open = (fields = "") => new World().open(`#board=${board}${fields}`);

function sent({ session, figure = session.figure }, choices = {}) {
  const offer = offerOf(session);
  return figureToSend(figure, offer, {
    subject: offer.usual,
    atStop: true,
    secret: false,
    tree: figure.tree,
    ...choices,
  });
}

test("a route is sent from its start, unless the user stopped in the middle of it", () => {
  const tab = open();
  expect(writeSnippet(sent(tab.studio))).toContain(`<curling-board board="${board}">`);
  const startAt = (at, choices) => {
    tab.act((editor) => editor.replay.seek(at));
    return sent(tab.studio, choices).at;
  };
  expect([startAt(2), startAt(1), startAt(1, { atStop: false })]).toEqual([null, 1, null]);
});

test("from Draw, a search is sent with its tree and the chosen strategy", () => {
  const tab = open("&mode=search&at=3");
  tab.studio.session.write({ strategy: "bounded", order: "DRUL" });
  tab.studio.setTab("edit");
  expect(sent(tab.studio, { subject: "search" })).toMatchObject({
    mode: "search",
    strategy: "bounded",
    order: "DRUL",
    tree: true,
    at: null,
  });
});

test("Play sends a challenge, the user's throws only under their own name, and a route that is on show", () => {
  const tab = open("&mode=play");
  expect(offerOf(tab.studio.session).subjects).not.toContain("game");
  tab.act((game) => game.throw("up"));
  expect(sent(tab.studio)).toMatchObject({ mode: "play", route: "" });
  expect(stillFigure(sent(tab.studio))).toMatchObject({ mode: "view", route: "", at: null });
  expect(sent(tab.studio, { subject: "game" })).toMatchObject({ mode: "replay", route: "U" });
  tab.act((game) => game.toggleRoute());
  expect(sent(tab.studio)).toMatchObject({ mode: "replay", route: "" });
});

test("a route is written out only if it is a link's own, or is not proved shortest", () => {
  function* neverDone() {
    for (;;) yield { status: "unfinished", atLeast: 1, route: ["right", "down"] };
  }
  expect(sent(bench({ board, mode: "edit" }, neverDone)).route).toBe("RD");
  expect(sent(open("&route=RR").studio).route).toBe("RR");
  expect(stillFigure(sent(open().studio))).toMatchObject({ mode: "view", route: "", at: 0 });
});

test("a board with no route offers none", () => {
  const { session } = new World().open("#board=20/03").studio;
  expect(offerOf(session)).toMatchObject({
    usual: "drawing",
    subjects: ["challenge", "search", "drawing"],
  });
});
