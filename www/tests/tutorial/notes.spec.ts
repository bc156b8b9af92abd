// What each note and each answer says of its figure is what the figure then shows.
import { at, expectLines, news, routes, set } from "../search/card.ts";
import { advance, holdClock } from "../support/clock.ts";
import { expect, test } from "../support/index.ts";
import { figure, openArticle } from "./article.ts";

const letters = (route) => route.map((way) => way[0].toUpperCase()).join("");

/** For every note: words of it, the card's line, the stack, and the lines of code that are marked. */
const STORIES = {
  calls: [
    ["no throws", "Start", "", ["def search(stone, throws):"]],
    ["Up falls off", "Up: fell", "", ["if hit not in grid: continue"]],
    ["Down breaks", "Down: broke", "D", ["grid[hit] = ICE    # break", "search(stop, throws + 1)"]],
    ["left is blocked", "Left: blocked", "D", ["elif stop != stone:"]],
    ["Two calls deeper", "goal!", "DRL", ["if grid[hit] == GOAL:", "best = min(best, throws + 1)"]],
    ["block comes back", "Backtrack", "DR", ["grid[hit] = BLOCK  # restore"]],
  ],
  whole: [
    ["S is the start", "Start", ""],
    ["The win that we just saw", "goal!", "DRL"],
    ["a shorter route", "goal!", "DR"],
    ["Another route", "Down: broke", "RRD"],
    ["Done", "Done", ""],
  ],
  pruned: [
    ["No route is known", "Start", ""],
    ["grows as before", "goal!", "DR"],
    ["Two throws are made", "No better", "RR", ["if throws + 1 >= best: return  # prune"]],
    ["the same answer", "Done: 3 throws", ""],
  ],
  bounded: [
    ["the first round", "Start", "", ["if wins(start, 0): break"]],
    ["needs one more", "2 + 1 > 2", "DR", ["if throws + bound[stone] > allowed:", "return False"]],
    ["has ∞", "1 + ∞ > 2", "R"],
    ["Allow one more", "New round: 3", "", ["if wins(start, 0): break"]],
    ["The first route found", "goal!", "DR", ["if grid[hit] == GOAL: return True"]],
  ],
  cut: [["Answer", "No better", "UR"]],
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
    if (id !== "cut") expect(await at(figure(page, id)), `${id} opens at its start`).toBe(0);
    for (const [index, [words, said, stack, lines]] of story.entries()) {
      await notes.nth(index).click();
      await expect(news(figure(page, id)), words).toContainText(said);
      expect(letters((await routes(figure(page, id))).stack), words).toBe(stack);
      if (lines) await expectLines(figure(page, id), lines);
    }
  }
});

test("the rules' notes follow the throws that they name", async ({ page }) => {
  await holdClock(page);
  await openArticle(page);
  const rules = figure(page, "throws");
  await expect(rules.locator("[aria-current=step]")).toContainText("falls off");
  for (const [throws, words] of ["cannot move", "hits a block", "enters the goal"].entries()) {
    await rules.getByRole("application").press("ArrowRight");
    await advance(page, 2000);
    await expect(rules.locator("[aria-current=step]")).toContainText(words);
    await expect(rules.locator("[part=controls]")).toContainText(`${throws} / 2`);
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
    ["calls", "DRLR", ["1,3", "3,2", "0,2", "goal"], "1,3"],
    ["whole", "RRD", ["3,0", "4,0", "3,2"], "3,2"],
    ["edge", "R", ["fell"]],
    ["start", "RLL", ["5,1", "1,1", "goal"]],
    ["passing", "R", ["goal"]],
    ["cut", "UD", ["3,1", "fell"]],
    ["cut", "UL", ["3,1", "fell"]],
    ["dead-end", "UL", ["5,0", "2,1"], "2,1"],
    ["spoilt", "LU", ["1,4", "fell"], "2,1"],
    ["forgetful", "LUR", ["1,4", "2,1", "goal"]],
    ["optimist", "LRR", ["0,2", "4,2", "goal"]],
  ]) {
    expect(await outcomes(figure(page, id), route), `${id} ${route}`).toEqual(ends);
    const html = await figure(page, id).evaluate((element) => element.outerHTML);
    if (ring) expect(html).toMatch(new RegExp(`marks="([^"]* )?${ring}"`));
  }
  for (const way of "UDLR")
    expect((await outcomes(figure(page, "dead-end"), `UL${way}`)).at(-1)).toBe("fell");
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
