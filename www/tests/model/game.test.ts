import { expect, test } from "vitest";
import { fromLetters } from "../../model/route.ts";
import { gameNews, score, standing } from "../../widget/modes/play/sentences.ts";
import { bench } from "./bench.ts";

function game(board, letters = "", attributes = {}) {
  const figure = bench({ board, mode: "play", ...attributes });
  for (const direction of fromLetters(letters)) figure.model.throw(direction);
  return figure;
}
const card = ({ ui }) => [...score(ui), standing(ui)];

test("the card compares a win with the best, and then describes the best route", () => {
  const figure = game("10203", "LR");
  expect(card(figure)).toEqual(["2 throws", "best is 1", "Goal! It can be done in 1 fewer."]);
  figure.model.toggleRoute();
  expect(card(figure)).toEqual(["1 throw", "the best route", "No shorter route exists."]);
  figure.model.toggleRoute();
  expect(card(figure)[0]).toBe("2 throws");
});

test("a blocked throw does not count and is heard each time, and a fall can be undone", () => {
  const figure = game("12001/00030", "L");
  expect(card(figure)).toEqual(["0 throws", "best is 2", "A block touches it on that side."]);
  const first = gameNews(figure.ui);
  figure.model.throw("left");
  expect([gameNews(figure.ui) === first, gameNews(figure.ui).trim()]).toEqual([
    false,
    first.trim(),
  ]);
  for (const direction of ["up", "right"]) figure.model.throw(direction);
  expect(card(figure)).toEqual([
    "1 throw",
    "best is 2",
    "The stone fell off. Undo takes the throw back.",
  ]);
  figure.model.undo();
  for (const direction of ["right", "down"]) figure.model.throw(direction);
  expect(card(figure)[2]).toBe("Perfect! No route is shorter.");
});

test("a hint is for the present position, and says when the game is lost", () => {
  for (const [board, letters, limit, said] of [
    ["20001/00000/00030/10000", "R", "10", "Throw down: 1 to go."],
    ["20001/00000/00030/10000", "D", "10", "Throw right: 1 to go."],
    ["200001/000030/000000/100000", "D", "10", "The game can’t be won from here."],
    ["10203", "L", "1", "The game can’t be won from here within 1 throw."],
    ["2011111111113", "", "10", "Throw right: 11 to go."],
  ]) {
    const figure = game(board, letters, { limit });
    figure.model.hint();
    expect(standing(figure.ui)).toBe(said);
  }
});

test("a game outlasts a visit to another mode and a new limit, but not a new board", () => {
  const figure = game("2011113", "RR");
  for (const fields of [{ mode: "edit" }, { mode: "play" }, { limit: 3 }]) figure.set(fields);
  expect(figure.state.at).toBe(2);
  figure.set({ at: 1 });
  expect(figure.state.at).toBe(1);
  figure.set({ board: "2011103" });
  expect(figure.state.at).toBe(0);
});

test("an exercise says the same of any board, until it is won or the reader asks", () => {
  const said = (figure) => [...card(figure), gameNews(figure.ui)];
  const [solvable, impossible, long] = [
    "2013/0000",
    "2010/0003",
    "2011111111113/0000000000000",
  ].map((board) => game(board, "R", { spoilers: "none" }));
  expect(said(impossible)).toEqual(said(solvable));
  expect(said(long)).toEqual(said(solvable));

  solvable.model.throw("right");
  expect(card(solvable)[1]).toBe("best is 2");
  impossible.model.toggleRoute();
  expect(gameNews(impossible.ui)).toContain("No route exists");
  impossible.set({ board: "2013" });
  expect(impossible.state.secret).toBe(true);
});
