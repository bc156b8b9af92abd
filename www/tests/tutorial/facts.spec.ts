// Every number that the prose states about a figure is marked `data-fact`, and worked out here.
import { count, routes, runToEnd, set } from "../search/card.ts";
import { expect, test } from "../support/index.ts";
import { judgeText, listing, runPython } from "./programs.ts";

/** Each mistake that the prose describes, as an edit to the article's own Python listing. */
const MISTAKES = {
  withoutRestoring: [["grid[nx, ny] = BLOCK  # restore", "pass"]],
  width: [["width, height = next", "height, width = next"]],
  edge: [
    [
      "# fell off\n            continue",
      "\n            best = search(grid, nx - dx, ny - dy, throws + 1, best); continue",
    ],
  ],
  start: [["grid[x, y] = ICE  # the start is ice", "pass"]],
  passing: [
    ["grid.get((nx, ny)) == ICE", "grid.get((nx, ny)) in (ICE, GOAL)"],
    ["grid[nx, ny] == GOAL", "grid[nx - dx, ny - dy] == GOAL"],
  ],
};

/** Breadth-first search that marks squares, and not positions, as visited. */
function bySquares(element) {
  const queue = [[element.board, 0]];
  const seen = new Set();
  for (const [board, throws] of queue) {
    for (const direction of ["up", "down", "left", "right"]) {
      const { outcome, from, to, board: next } = Curling.step(board, direction);
      seen.add(`${from.x} ${from.y}`);
      if (outcome === "goal") return throws + 1;
      if (outcome !== "stopped" || seen.has(`${to.x} ${to.y}`)) continue;
      seen.add(`${to.x} ${to.y}`);
      queue.push([next, throws + 1]);
    }
  }
  return -1;
}

function facts(page) {
  const figure = (id) => page.locator(`curling-board#${id}`);
  const ask = (id, question) => () => figure(id).evaluate(question);
  const throws = (id) => ask(id, (element) => Curling.solve(element.board).throws ?? -1);
  const atEnd = (id, name, properties) => async () => {
    await runToEnd(figure(id), properties);
    return count(figure(id), name);
  };
  const mistaken = (id, mistake) => async () => {
    let source = await listing(page, "Python");
    for (const [right, wrong] of MISTAKES[mistake]) {
      expect(source).toContain(right);
      source = source.replace(right, wrong);
    }
    return runPython(source, judgeText([await ask(id, (element) => element.board)()]))[0];
  };
  const solution = (nth) => async () => {
    await set(figure("pruned"), { strategy: "pruned", at: 0 });
    for (let found = 0; found < nth; found++)
      await figure("pruned").getByRole("application").press("n");
    return (await routes(figure("pruned"))).best.length;
  };
  return {
    "game.throws": throws("game"),
    "direct.route": ask("direct", (element) => element.at),
    "detour.route": ask("detour", (element) => element.at),
    "detour.bySquares": ask("detour", bySquares),
    "detour.throws": throws("detour"),
    "walk.throws": throws("walk"),
    "walk.steps": atEnd("walk", "step"),
    "walk.withoutRestoring": mistaken("walk", "withoutRestoring"),
    "growth.positions15": atEnd("growth", "positions", { limit: 15 }),
    "growth.throws": throws("growth"),
    "pruned.first": solution(1),
    "pruned.second": solution(2),
    "pruned.third": solution(3),
    "pruned.plainPositions": atEnd("pruned", "positions", { strategy: "plain" }),
    "pruned.positions": atEnd("pruned", "positions", { strategy: "pruned" }),
    "bounded.bound": () => count(figure("bounded"), "bound"),
    "bounded.positions": atEnd("bounded", "positions"),
    "width.header": ask("width", (element) => Curling.format([element.board]).split("\n")[0]),
    ...Object.fromEntries(
      ["width", "edge", "start", "passing"].flatMap((id) => [
        [`${id}.throws`, throws(id)],
        [`${id}.mistaken`, mistaken(id, id)],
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

async function openArticle(page, file = "index.html") {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.goto(`tutorial/${file}`);
  await expect(page.locator("#growth-chart li")).toHaveCount(10, { timeout: 150_000 });
}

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
      for (const part of prose.querySelectorAll(
        "[data-fact], curling-board, .growth, code, footer",
      ))
        part.remove();
      return [...new Set(prose.textContent.match(/−?\d+(\.\d+)?/g))];
    });
    // The name, the judge's number, the rules, and the limit that a cue sets.
    expect(numbers.sort()).toEqual(["10", "15", "2.0", "3009", "−1"]);
  });
}

test("the Chinese article has the same figures, cues and facts", async ({ page }) => {
  const skeleton = async (file) => {
    await openArticle(page, file);
    const tags = await page
      .locator("curling-board, .cue, section")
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
  const figure = page.locator("#growth");
  await figure.scrollIntoViewIfNeeded();
  let before = 1;
  for (let limit = 1; limit <= 15; limit++) {
    if (limit <= 10) await page.getByRole("slider", { name: "Limit" }).fill(`${limit}`);
    else await runToEnd(figure, { limit });
    await expect(figure.locator(".limit b")).toHaveText(`${limit}`);
    await expect(figure.locator(".news.done")).toBeVisible();
    const positions = await count(figure, "positions");
    if (limit <= 10)
      await expect(page.locator("#growth-positions")).toHaveText(positions.toLocaleString("en"));
    expect(positions).toBeGreaterThan(2 * before);
    before = positions;
  }
});

test("paired figures show what the prose says they do", async ({ page }) => {
  await openArticle(page);
  const seen = await page.evaluate(() => {
    const ways = { U: "up", D: "down", L: "left", R: "right" };
    const after = ({ board, route }) =>
      [...route].reduce((last, letter) => Curling.step(last.board, ways[letter]), { board });
    const next = (figure) =>
      Object.values(ways).map((way) => Curling.step(after(figure).board, way).outcome);
    const [direct, detour, width, swapped, pruned, bounded] =
      "direct detour width swapped pruned bounded"
        .split(" ")
        .map((id) => document.getElementById(id));
    return {
      squares: [direct, detour].map((figure) => [figure.board, after(figure).to]),
      next: [direct, detour].map(next),
      cells: [width, swapped].map(({ board }) => board.replaceAll("/", "")),
      boards: [pruned.board, bounded.board],
    };
  });
  for (const [first, second] of [seen.squares, seen.cells, seen.boards])
    expect(second).toEqual(first);
  expect(seen.next[0]).toEqual(["fell", "fell", "fell", "blocked"]);
  expect(seen.next[1]).toContain("goal");
});
