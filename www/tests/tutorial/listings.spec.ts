import { expect, test } from "../support/index.ts";
import { judgeText, listing, runCpp, runPython } from "./programs.ts";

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

for (const [name, run] of Object.entries({ "C++": runCpp, Python: runPython })) {
  test(`the ${name} listing agrees with the solver`, async ({ page }) => {
    await page.goto("tutorial/index.html");
    const boards = [
      ...SAMPLE,
      `2${"0".repeat(19)}/${`${"0".repeat(20)}/`.repeat(18)}3${"0".repeat(19)}`,
      ...randomBoards(500),
    ];
    const answers = await page.evaluate(async (boards) => {
      await Curling.init();
      return boards.map((board) => Curling.solve(board).throws ?? -1);
    }, boards);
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
  await page.getByRole("button", { name: "Copy" }).last().click();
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
  await page.getByRole("button", { name: "Copy" }).first().click();
  await expect(page.getByRole("button", { name: "Copied" })).toBeVisible();
  await page.keyboard.press("ControlOrMeta+V");
  expect(await page.evaluate(() => globalThis.pasted)).toBe(await listing(page, "C++"));
});
