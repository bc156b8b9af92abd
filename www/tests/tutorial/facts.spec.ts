// Every number that the prose states about a figure is marked `data-fact`, and worked out here.
import { count, news, routes, runToEnd, set } from "../search/card.ts";
import { expect, test } from "../support/index.ts";
import { figure as figureIn, openArticle, slider } from "./article.ts";
import { edited, judgeText, listing, runPython } from "./programs.ts";

/** Each mistake that the prose describes, as an edit to the article's own Python listing. */
const MISTAKES = {
  detour: [
    ["    best = inf", "    best, visited = inf, set()"],
    ["    for way in", "    if stone in visited: return\n    visited.add(stone)\n    for way in"],
  ],
  forgetful: [["grid[hit] = BLOCK  # restore", "pass"]],
  width: [["width, height = next", "height, width = next"]],
  edge: [["not in grid: continue", "not in grid: search(stop, throws + 1); continue"]],
  start: [["grid[start] = ICE  # the start is ice", "pass"]],
  passing: [
    ["y + dy)) == ICE", "y + dy)) in (ICE, GOAL)"],
    ["grid[hit] == GOAL", "grid[stop] == GOAL"],
  ],
};

function facts(page) {
  const figure = (id) => figureIn(page, id);
  const ask = (id, question) => () => figure(id).evaluate(question);
  const throws = (id) => ask(id, (element) => Curling.solve(element.board).throws ?? -1);
  const atEnd = (id, properties) => async () => {
    await runToEnd(figure(id), properties);
    return count(figure(id), "positions");
  };
  const bound = (id) => async () => {
    await set(figure(id), { mode: "search", strategy: "bounded", at: 0 });
    return count(figure(id), "bound");
  };
  const mistaken = (id) => async () => {
    const source = edited(await listing(page, "Python"), MISTAKES[id]);
    return runPython(source, judgeText([await ask(id, (element) => element.board)()]))[0];
  };
  const best = (id) => async () => (await routes(figure(id))).best.length;
  const solution = (id, nth) => async () => {
    await set(figure(id), { at: 0 });
    for (let found = 0; found < nth; found++) await figure(id).getByRole("application").press("n");
    return best(id)();
  };
  const saved = async () => {
    await runToEnd(figure("pruned"));
    const heap = figure("pruned").getByTitle("Plain search would try");
    return Number((await heap.getAttribute("title")).match(/\d+/)[0]);
  };
  const sum = async () => {
    await figure("bounded").locator("[data-fact='bounded.sum']").click();
    await expect(news(figure("bounded"))).toContainText("too high");
    return (await news(figure("bounded")).textContent()).split(": ")[1];
  };
  return {
    "game.throws": throws("game"),
    "direct.route": ask("direct", (element) => element.at),
    "detour.route": ask("detour", (element) => element.at),
    "calls.first": solution("calls", 1),
    "whole.second": solution("whole", 2),
    "whole.positions": atEnd("whole"),
    "growth.throws": throws("growth"),
    "growth.plain": atEnd("growth"),
    "growth.pruned": atEnd("growth", { strategy: "pruned" }),
    "growth.bounded": atEnd("growth", { strategy: "bounded" }),
    "growth.positions15": atEnd("growth", { strategy: "plain", limit: 15 }),
    "pruned.best": solution("pruned", 2),
    "pruned.saved": saved,
    "pruned.positions": atEnd("pruned"),
    "bounded.bound": bound("bounded"),
    "bounded.sum": sum,
    "cut.limit": ask("cut", (element) => element.limit),
    "cut.best": best("cut"),
    "optimist.throws": throws("optimist"),
    "optimist.bound": bound("optimist"),
    "width.header": ask("width", (element) => Curling.format([element.board]).split("\n")[0]),
    ...Object.fromEntries(
      ["detour", "width", "edge", "start", "passing", "forgetful"].flatMap((id) => [
        [`${id}.throws`, throws(id)],
        [`${id}.mistaken`, mistaken(id)],
      ]),
    ),
  };
}

const stated = (page) =>
  page
    .locator("[data-fact]")
    .evaluateAll((marks) =>
      Object.fromEntries(marks.map((mark) => [mark.dataset.fact, mark.textContent])),
    );

test("every stated number is true", async ({ page }) => {
  await openArticle(page);
  const found = {};
  for (const [name, find] of Object.entries(facts(page))) {
    found[name] = (await find()).toLocaleString("en").replace("-", "−");
  }
  expect(await stated(page)).toEqual(found);
});

for (const file of ["index.html", "zh.html"]) {
  test(`${file} has no unmarked number but the problem's own`, async ({ page }) => {
    await openArticle(page, file);
    const numbers = await page.locator("article").evaluate((article) => {
      const prose = article.cloneNode(true);
      for (const part of prose.querySelectorAll("[data-fact], .growth, code, h2 span, footer"))
        part.remove();
      return [...new Set(prose.textContent.match(/−?\d+(\.\d+)?/g))];
    });
    // The name, the judge's number, and the rules.
    expect(numbers.sort()).toEqual(["10", "2.0", "3009", "−1"]);
  });
}

test("the Chinese article has the same figures, notes and facts", async ({ page }) => {
  const skeleton = async (file) => {
    await openArticle(page, file);
    const tags = await page
      .locator("curling-board, [data-at], [data-lines], section")
      .evaluateAll((all) => all.map((each) => each.cloneNode().outerHTML + (each.board ?? "")));
    return { tags, facts: await stated(page) };
  };
  expect(await skeleton("zh.html")).toEqual(await skeleton("index.html"));
  expect(await page.locator("curling-board").count()).toBeGreaterThanOrEqual(7);
});

test("the chart counts what the figure counts, and each throw more than doubles it", async ({
  page,
}) => {
  await openArticle(page);
  const growth = figureIn(page, "growth");
  await growth.scrollIntoViewIfNeeded();
  let before = 1;
  for (let limit = 1; limit <= 15; limit++) {
    await slider(page).fill(`${limit}`);
    await expect(growth.locator(".limit b")).toHaveText(`${limit}`);
    await expect(growth.locator(".news.done")).toBeVisible();
    const positions = await count(growth, "positions");
    const written = positions.toLocaleString("en");
    await expect(page.locator(".growth output b")).toHaveText([`${limit}`, written]);
    await expect(page.locator(".growth .chosen")).toHaveText(`${limit}`);
    expect(positions).toBeGreaterThan(2 * before);
    before = positions;
  }
});

test("it is a ten-minute read, at 200 words a minute", async ({ page }) => {
  await openArticle(page);
  const words = await page.locator("article").evaluate((article) => {
    for (const part of article.querySelectorAll("nav, pre, .growth")) part.remove();
    return article.textContent.match(/\S+/g).length;
  });
  expect(words).toBeLessThanOrEqual(2000);
});

test("paired figures show what the prose says they do", async ({ page }) => {
  await openArticle(page);
  const seen = await page.evaluate(() => {
    const ways = { U: "up", D: "down", L: "left", R: "right" };
    const after = ({ board, route }) =>
      [...route].reduce((last, letter) => Curling.step(last.board, ways[letter]), { board });
    const next = (figure) =>
      Object.values(ways).map((way) => Curling.step(after(figure).board, way).outcome);
    const [direct, detour, width, swapped, ...trees] =
      "direct detour width swapped calls whole pruned ones twos bounded"
        .split(" ")
        .map((id) => document.getElementById(id));
    return {
      squares: [direct, detour].map((figure) => [figure.board, after(figure).to]),
      next: [direct, detour].map(next),
      cells: [width, swapped].map(({ board }) => board.replaceAll("/", "")),
      boards: new Set(trees.map(({ board }) => board)).size,
    };
  });
  for (const [first, second] of [seen.squares, seen.cells]) expect(second).toEqual(first);
  expect(seen.boards).toBe(1);
  expect(seen.next[0]).toEqual(["fell", "fell", "fell", "blocked"]);
  expect(seen.next[1]).toContain("goal");
});

test("the squares marked 1 are those whose bound is 1, and the arrows cross one", async ({
  page,
}) => {
  await openArticle(page);
  const [ones, twos] = [figureIn(page, "ones"), figureIn(page, "twos")];
  const board = await ones.getAttribute("board");
  const marks = [];
  for (const { index } of board.matchAll(/0/g)) {
    const moved = [...board.replace("2", "0")].with(index, "2").join("");
    await set(figureIn(page, "bounded"), { board: moved });
    if ((await count(figureIn(page, "bounded"), "bound")) === 1)
      marks.push(`${index % 7},${Math.floor(index / 7)}:1`);
  }
  expect((await ones.getAttribute("marks")).split(" ").sort()).toEqual(marks.sort());

  const { from, to, broken } = await twos.evaluate(({ board }) => Curling.step(board, "down"));
  const [start, stop, block] = [from, to, broken].map(({ x, y }) => `${x},${y}`);
  await expect(twos).toHaveAttribute("marks", `${start}>${stop} ${stop}>5,2 ${block}`);
  expect(marks).toContain(`${stop}:1`);
});
