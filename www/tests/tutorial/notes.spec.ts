// What each note and each answer says of its figure is what the figure then shows.
import { news, routes, set } from "../search/card.ts";
import { advance, holdClock } from "../support/clock.ts";
import { expect, test } from "../support/index.ts";
import { figure, openArticle } from "./article.ts";

const letters = (route) => route.map((way) => way[0].toUpperCase()).join("");

/** For every note: words of it, the card's line, and the stack. */
const STORIES = {
  whole: [
    ["Down breaks a block", "Down: broke", "D"],
    ["wins in", "goal!", "DDLL"],
    ["its block comes back", "Backtrack", "DDL"],
    ["a shorter route", "goal!", "DD"],
    ["Another route", "Left: broke", "L"],
    ["Done", "Done", ""],
  ],
  limited: [
    ["turns back", "Limit reached", "DDLL"],
    ["The other deep branch", "Limit reached", "LRDD"],
    ["the same answer", "Done: 3 throws", ""],
  ],
  pruned: [
    ["gives a route", "goal!", "DD"],
    ["Two throws are made", "No better", "LD"],
    ["Cut again", "No better", "LR"],
    ["Done", "Done: 3 throws", ""],
  ],
  bounded: [
    ["allow only that many", "Start", ""],
    ["come to more", "Lower bound too high: 1 + 2 > 2", "D"],
    ["Allow one more", "New round: 3", ""],
    ["The first route found", "goal!", "DD"],
    ["Done", "Done: 3 throws", ""],
  ],
  cut: [["Answer", "No better", "UR"]],
  forgetful: [["Answer", "Left: broke", "L"]],
};

/** How each of a route's throws ends, and the square of the block that it breaks. */
const outcomes = (board, route) =>
  board.evaluate(({ board }, route) => {
    const ways = { U: "up", D: "down", L: "left", R: "right" };
    return [...route].map((letter) => {
      const { outcome, broken, board: next = board } = Curling.step(board, ways[letter]);
      board = next;
      return broken ? `${broken.x},${broken.y}` : outcome;
    });
  }, route);

test("each note takes its search to what it says", async ({ page }) => {
  await openArticle(page);
  for (const [id, story] of Object.entries(STORIES)) {
    const notes = figure(page, id).locator("[data-at]");
    await expect(notes).toContainText(story.map(([words]) => words));
    await expect(notes).toHaveCount(story.length);
    for (const [index, [words, said, stack]] of story.entries()) {
      await notes.nth(index).click();
      await expect(news(figure(page, id)), words).toContainText(said);
      expect(letters((await routes(figure(page, id))).stack), words).toBe(stack);
    }
  }
});

test("the rules' notes follow the throws that they name", async ({ page }) => {
  await holdClock(page);
  await openArticle(page);
  const rules = figure(page, "throws");
  await expect(rules.locator("[aria-current=step]")).toContainText("falls off");
  for (const words of ["cannot move", "hits a block", "enters the goal"]) {
    await rules.getByRole("application").press("ArrowRight");
    await advance(page, 2000);
    await expect(rules.locator("[aria-current=step]")).toContainText(words);
  }
  expect(await outcomes(rules, "L")).toEqual(["fell"]);
  expect(await outcomes(rules, await rules.getAttribute("route"))).toEqual([
    "blocked",
    await rules.getByText("hits a block").getAttribute("data-marks"),
    "goal",
  ]);
});

test("the routes that the prose names go as it says, and break the ringed blocks", async ({
  page,
}) => {
  await openArticle(page);
  for (const [id, route, ends, ring] of [
    ["detour", "LDRR", ["0,0", "1,4", "4,3", "goal"], "4,3"],
    ["whole", "U", ["fell"]],
    ["whole", "DDLLR", ["4,2", "4,3", "1,2", "0,2", "goal"], "4,2"],
    ["whole", "LD", ["0,0", "1,2"], "1,2"],
    ["edge", "R", ["fell"]],
    ["start", "RLL", ["5,1", "1,1", "goal"]],
    ["passing", "R", ["goal"]],
    ["cut", "UD", ["3,1", "fell"]],
    ["cut", "UL", ["3,1", "fell"]],
    ["forgetful", "UL", ["5,0", "2,1"], "2,1"],
    ["forgetful", "LUR", ["1,4", "2,1", "goal"]],
    ["optimist", "LRR", ["0,2", "4,2", "goal"]],
  ]) {
    expect(await outcomes(figure(page, id), route), `${id} ${route}`).toEqual(ends);
    const html = await figure(page, id).evaluate((element) => element.outerHTML);
    if (ring) expect(html).toMatch(new RegExp(`marks="([^"]* )?${ring}"`));
  }
  for (const way of "UDLR")
    expect((await outcomes(figure(page, "forgetful"), `UL${way}`)).at(-1)).toBe("fell");
});

test("the exercise's answer is the very next cut", async ({ page }) => {
  await openArticle(page);
  const cut = figure(page, "cut");
  const said = [];
  const from = Number(await cut.getAttribute("at")) - 1;
  const to = Number(await cut.locator("summary").getAttribute("data-at"));
  for (let at = from; at <= to; at++) {
    await set(cut, { at });
    said.push(await news(cut).textContent());
  }
  expect(said.join()).toMatch(
    /^Right: goal!,Backtrack.*,Down: fell off,Left: fell off,Right: broke.*,No better/,
  );
});
