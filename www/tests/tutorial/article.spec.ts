import { count, news, press, routes } from "../search/card.ts";
import { expect, expectAccessible, fileUrl, test } from "../support/index.ts";

const cue = (page, name) => page.getByRole("button", { name, exact: true });

test("each phrase takes a search to what it says", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.setViewportSize({ width: 360, height: 700 });
  await page.goto("tutorial/index.html");
  for (const [phrase, said, stack] of [
    ["breaks a block", "Up: broke", 1],
    ["breaks another", "Left: broke", 2],
    ["every throw falls off", "Right: fell off", 2],
    ["the block comes back", "Backtrack", 1],
    ["so does the first", "Backtrack", 0],
    ["needs that same block", "Up: broke", 2],
    ["wins", "goal", 2],
    ["7 throws", "goal", 6],
    ["one of 6", "goal", 5],
    ["one of 5", "goal", 4],
    ["branches end sooner", "No better", 4],
    ["Without pruning", "Done", 0],
    ["With it", "Done", 0],
    ["turn back", "Lower bound too high", 2],
    ["allow one more", "New round: 5", 0],
    ["first route found", "goal", 4],
    ["allow only that many", "Start", 0],
  ]) {
    await cue(page, phrase).click();
    const figure = page.locator(`#${await cue(page, phrase).getAttribute("aria-controls")}`);
    await expect(news(figure), phrase).toContainText(said);
    expect((await routes(figure)).stack, phrase).toHaveLength(stack);
    await expect(figure.locator("canvas")).toBeInViewport({ ratio: 0.99 });
    await expect(cue(page, phrase)).toBeInViewport();
  }
});

test("each phrase plays the throws that it names", async ({ page }) => {
  await page.goto("tutorial/index.html");
  await page.evaluate(() => {
    addEventListener("curling-throw", ({ detail }) => outcomes.push(detail.throw.outcome));
  });
  for (const [phrase, outcomes] of [
    ["hits a block", ["stopped"]],
    ["falls off the edge", ["fell"]],
    ["cannot move", ["blocked"]],
    ["enters the goal", ["stopped", "goal"]],
    ["Watch two routes", ["stopped", "stopped", "stopped", "stopped"]],
    ["keeps going", ["fell"]],
    ["slide back onto it", ["stopped", "stopped", "goal"]],
    ["entering the goal", ["goal"]],
  ]) {
    await page.evaluate(() => Object.assign(globalThis, { outcomes: [] }).outcomes);
    await cue(page, phrase).click();
    await expect.poll(() => page.evaluate(() => globalThis.outcomes), phrase).toEqual(outcomes);
  }
});

test("without the limit the search is lost in the depths, until it is paused", async ({ page }) => {
  await page.goto("tutorial/index.html");
  const figure = page.locator("#growth");
  await cue(page, "take the limit away").click();
  await expect
    .poll(() => count(figure, "positions"), { timeout: 120_000 })
    .toBeGreaterThan(3_000_000);
  await press(figure, "Pause");
  await expect(news(figure)).not.toContainText(/Searching|Done/);
  expect((await routes(figure)).stack.length).toBeGreaterThan(15);
});

test("it works from disk, and the switch leads to the Chinese article", async ({ page }) => {
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await page.goto(fileUrl("site/tutorial/index.html"));
  await page.getByRole("combobox", { name: "Language" }).selectOption("zh");
  await expect(page.getByText("机器翻译")).toBeVisible();
  await expect(news(page.locator("#walk"))).toHaveText("搜索开始");
  await expect(page.locator('[part="error"]')).toHaveCount(0);
  expect(requests.filter((url) => !url.startsWith("file:"))).toEqual([]);
});

for (const [file, colorScheme, width] of [
  ["index.html", "light", 1280],
  ["index.html", "dark", 360],
  ["zh.html", "dark", 1280],
  ["zh.html", "light", 360],
]) {
  test(`${file} fits ${width} px, and axe-core finds nothing in ${colorScheme}`, async ({
    page,
  }) => {
    await page.setViewportSize({ width, height: 800 });
    await page.emulateMedia({ colorScheme });
    await page.goto(`tutorial/${file}`);
    await expect(page.locator("#growth-chart li")).toHaveCount(10, { timeout: 150_000 });
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(
      width,
    );
    await expectAccessible(page);
  });
}
