import { expect, test } from "vitest";
import { describeLines } from "../../widget/modes/search/listing.ts";
import { boundHere, describeStep } from "../../widget/modes/search/sentences.ts";
import { endless, MIDDLE, SMALL } from "../search/card.ts";
import { bench } from "./bench.ts";

const search = (board, attributes = {}) => bench({ board, mode: "search", ...attributes });
const arrive = (figure) => {
  while (figure.state.racing) figure.wait(16);
};

test("each step is said, and marks its line", () => {
  for (const [board, attributes, said, line] of [
    [SMALL, { at: "2" }, "Up: fell off", "if blocked or fell off"],
    ["213", { at: "4" }, "Right: blocked", "if blocked or fell off"],
    [SMALL, { at: "18" }, "Right: goal!", "if goal"],
    ["3201", { at: "7" }, "Left: goal, but no shorter", "keep if best"],
    ["3201", { at: "1", order: "RLUD" }, "Right: broke a block, go deeper", "break the block"],
    [SMALL, { at: "2", limit: "1" }, "Limit reached: turn back", "if throws = limit"],
    [MIDDLE, { at: "30", strategy: "pruned" }, "No better than the best: turn back", "≥ best"],
    [MIDDLE, { at: "41", strategy: "bounded" }, "Lower bound too high: 4 + 2 > 5", "> allowed"],
    [MIDDLE, { at: "29", strategy: "bounded" }, "New round: 5 throws", "for allowed"],
    ["20/03", { at: "1", strategy: "bounded" }, "Lower bound too high: 0 + ∞ > 1", "> allowed"],
    ["20/03", { at: "99", limit: "none" }, "Done: no route"],
    [MIDDLE, { at: "9999", limit: "4" }, "Done: no route within the limit"],
  ]) {
    const figure = search(board, attributes);
    arrive(figure);
    expect(describeStep(figure.ui)).toBe(said);
    if (line) expect(describeLines(figure.ui)).toContain(line);
    else expect(describeLines(figure.ui)).toBe("");
  }
});

test("the bounded search ends on the start, on the board and on the card", () => {
  const figure = search(SMALL, { strategy: "bounded", at: "999" });
  expect(figure.state.now).toMatchObject({ event: "done", stack: [] });
  expect([figure.state.position, boundHere(figure.state)]).toEqual([figure.state.board, "3"]);
});

test("only the bounded search writes its table on the squares", () => {
  const figure = search("2001/0000/0030");
  expect(figure.marks("label")).toEqual([]);
  figure.set({ strategy: "bounded" });
  expect(
    figure
      .marks("label")
      .map(({ text }) => text)
      .join(""),
  ).toBe("21" + "∞∞1∞" + "111");
});

test("a step during a long jump counts from where the jump is heading", () => {
  const figure = search(endless(), { limit: "none" });
  figure.model.jumpTo(3_000_000);
  expect(figure.state.heading).toBe(3_000_000);
  for (const by of [-1, -1, 1]) figure.model.step(by);
  arrive(figure);
  expect(figure.state.at).toBe(2_999_999);
});

test("the slider knows the true end, or knows that it does not", () => {
  const finite = search(endless(), { limit: "9" });
  finite.work();
  const { furthest, ends } = finite.state;
  finite.model.seek(Infinity);
  arrive(finite);
  expect([ends, furthest > 20_000, finite.state.at]).toEqual([true, true, furthest]);
  const open = search(endless(), { limit: "none" });
  open.session.work();
  expect(open.state.ends).toBe(false);
});

test("it plays at the chosen speed, and not by itself for a reader who wants less motion", () => {
  const figure = search(MIDDLE, { autoplay: "", at: "100" });
  figure.wait(1000);
  expect(figure.state.at).toBe(102);
  figure.model.speed = 100;
  figure.wait(1600);
  expect(figure.state.at).toBe(262);
  figure.session.calm = true;
  figure.set({ strategy: "pruned" });
  figure.wait(1000);
  expect(figure.state.at).toBe(100);
});
