import { count, runToEnd } from "../search/card.ts";
import { expect, test } from "../support/index.ts";
import { figure, openArticle } from "./article.ts";
import { edited, excerpt, judgeText, listing, runCpp, runPython } from "./programs.ts";

/** The problem statement's boards (ICPC Japan Domestic 2006). The last two need 10 and 11 throws. */
const SAMPLE = [
  "32",
  "100210/110000/000003/000000/100001/011111",
  "112113",
  "102113",
  "201111111113",
  "2011111111113",
];

function randomBoards(count) {
  let state = 3009;
  const below = (bound) => {
    state = (state * 48271) % 2147483647;
    return state % bound;
  };
  return Array.from({ length: count }, () => {
    const [width, height, density] = [2 + below(19), 1 + below(20), 10 + below(40)];
    const cells = Array.from({ length: width * height }, () => (below(100) < density ? 1 : 0));
    const stone = below(cells.length);
    cells[stone] = 2;
    cells[(stone + 1 + below(cells.length - 1)) % cells.length] = 3;
    return cells
      .join("")
      .match(new RegExp(`.{${width}}`, "g"))
      .join("/");
  });
}

const answersTo = (page, boards) =>
  page.evaluate(async (boards) => {
    await Curling.init();
    return boards.map((board) => Curling.solve(board).throws ?? -1);
  }, boards);

for (const [name, run] of Object.entries({ "C++": runCpp, Python: runPython })) {
  test(`the ${name} listing agrees with the solver`, async ({ page }) => {
    await page.goto("tutorial/index.html");
    const boards = [
      ...SAMPLE,
      `2${"0".repeat(19)}/${`${"0".repeat(20)}/`.repeat(18)}3${"0".repeat(19)}`,
      ...randomBoards(500),
    ];
    const answers = await answersTo(page, boards);
    expect(new Set(answers).size, "the boards cover -1 and 1 to 10").toBe(11);

    const source = await listing(page, name);
    expect(run(source, judgeText(boards))).toEqual(answers);
    expect(run(source, "2 1\n3 2\n"), "without the final 0 0").toEqual([1]);

    await page.goto("tutorial/zh.html");
    expect(await listing(page, name)).toBe(source);
  });
}

test("Copy puts the listing on the clipboard", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.goto("tutorial/index.html");
  await page.getByRole("button", { name: "Copy" }).first().click();
  await expect(page.getByRole("button", { name: "Copied" })).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(
    await listing(page, "Python"),
  );
});

test("without the clipboard API, as over plain http, Copy still copies", async ({ page }) => {
  await page.addInitScript(() => {
    delete Navigator.prototype.clipboard;
    addEventListener("paste", (event) => {
      globalThis.pasted = event.clipboardData.getData("text");
    });
  });
  await page.goto("tutorial/index.html");
  await page.getByRole("button", { name: "Copy" }).last().click();
  await expect(page.getByRole("button", { name: "Copied" })).toBeVisible();
  await page.keyboard.press("ControlOrMeta+V");
  expect(await page.evaluate(() => globalThis.pasted)).toBe(await listing(page, "C++"));
});

/** The lower bounds, worked out as the prose says. */
const BOUNDS = `
def kind_stops(square):
    for dx, dy in UP, DOWN, LEFT, RIGHT:
        x, y = square[0] + dx, square[1] + dy
        while (x, y) in grid:
            if grid[x, y] == GOAL or grid.get((x + dx, y + dy)) == BLOCK: yield x, y
            x, y = x + dx, y + dy

def bounds():
    bound = {square: 0 if grid[square] == GOAL else inf for square in grid}
    stops = {square: list(kind_stops(square)) for square in grid}
    for _ in range(LIMIT):
        for square in grid:
            bound[square] = min([bound[square]] + [bound[stop] + 1 for stop in stops[square]])
    return bound
`;

/** The whole Python program, with a figure's code in place of its search. */
async function programWith(page, id) {
  const [whole, code] = [await listing(page, "Python"), await excerpt(page, id)];
  if (id !== "bounded") return edited(whole, [[await excerpt(page, "pruned"), code]]);
  const rounds = `bound = bounds()\n${code}best = allowed`.replaceAll("\n", "\n    ");
  return edited(whole, [
    ["\nnumbers =", `${BOUNDS}\nnumbers =`],
    ["search(start, 0)", rounds],
  ]);
}

test("the rounds, with the bound that the prose describes, agree with the solver", async ({
  page,
}) => {
  await page.goto("tutorial/index.html");
  const boards = [...SAMPLE, ...randomBoards(150)];
  const printed = runPython(await programWith(page, "bounded"), judgeText(boards));
  expect(printed).toEqual(await answersTo(page, boards));
});

test("each figure's code is the real program's, and makes the calls that the figure counts", async ({
  page,
}) => {
  await openArticle(page);
  const pruned = await excerpt(page, "pruned");
  const added = await page.locator("section > pre").allTextContents();
  const kept = pruned.split("\n").filter((line) => !added.some((each) => line.includes(each)));
  expect(added).toHaveLength(2);
  expect(await excerpt(page, "calls")).toBe(kept.join("\n"));

  for (const [code, id, strategy] of [
    ["calls", "calls", "plain"],
    ["pruned", "pruned", "pruned"],
    ["bounded", "bounded", "bounded"],
    ["pruned", "growth", "pruned"],
    ["bounded", "growth", "bounded"],
  ]) {
    // Each call prints its throws, and then comes the answer.
    const source = (await programWith(page, code)).replace(
      /^( *)def \w+\(stone, throws\):$/gm,
      "$&\n$1    print(throws)",
    );
    const board = await figure(page, id).getAttribute("board");
    await runToEnd(figure(page, id), { strategy });
    const calls = runPython(source, judgeText([board])).length - 1;
    expect(calls, `${code} on ${id}`).toBe(await count(figure(page, id), "positions"));
  }
});
