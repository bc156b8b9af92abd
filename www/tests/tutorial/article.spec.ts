import { at, count, news, press, routes } from "../search/card.ts";
import { advance, holdClock } from "../support/clock.ts";
import { expect, expectAccessible, fileUrl, test } from "../support/index.ts";
import { figure, openArticle, slider } from "./article.ts";

const WIDTHS = [320, 360, 412, 600, 719, 720, 860, 1280];

for (const file of ["index.html", "zh.html"]) {
  test(`${file} fits every width, and is laid out the same before its figures arrive`, async ({
    page,
  }) => {
    const layouts = async () => {
      const all = {};
      for (const width of WIDTHS) {
        await page.setViewportSize({ width, height: 800 });
        await advance(page);
        all[width] = await page
          .locator("section, curling-board, article footer")
          .evaluateAll((parts) =>
            parts.map((part) => `${part.id} ${part.offsetTop}+${part.offsetHeight}`),
          );
        expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
        const clipped = await page
          .getByRole("tree")
          .evaluateAll((trees) =>
            trees.filter((t) => t.scrollWidth > t.clientWidth || t.scrollHeight > t.clientHeight),
          );
        if (width >= 360) expect(clipped, `trees that scroll at ${width} px`).toEqual([]);
      }
      return all;
    };
    await holdClock(page);
    await page.route("**/curling-board.js", (route) => route.abort(), { times: 1 });
    await page.goto(`tutorial/${file}`);
    await expect(page.locator("curling-board:defined")).toHaveCount(0);
    const before = await layouts();
    await openArticle(page, file);
    await expect(page.getByRole("tree")).toHaveCount(5);
    expect(await layouts()).toEqual(before);
  });
}

test("a link to a section lands on it", async ({ page }) => {
  await page.goto("tutorial/index.html#traps");
  await expect(figure(page, "edge").locator("canvas")).toBeVisible();
  const top = async () => Math.round((await page.locator("#traps").boundingBox()).y);
  await expect.poll(top).toBe(12);
});

test("on a phone, each note is seen together with its board and its whole tree", async ({
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await openArticle(page);
  for (const id of ["whole", "limited", "pruned", "bounded"]) {
    const tree = figure(page, id).getByRole("tree");
    for (const note of await figure(page, id).locator("[data-at]").all()) {
      await note.evaluate((note) => note.scrollIntoView({ block: "end" }));
      await note.click();
      await expect(note).toHaveAttribute("aria-current", "step");
      for (const part of [note, tree, figure(page, id).locator("canvas")])
        await expect(part).toBeInViewport({ ratio: 0.99 });
    }
  }
});

test("each answer is behind a click or a key, which also takes its figure there", async ({
  page,
}) => {
  await openArticle(page);
  const answers = page.locator("#exercises details p");
  const buttons = page.locator("#exercises summary");
  await expect(answers).toHaveCount(3);
  await expect(answers.filter({ visible: true })).toHaveCount(0);
  await expect(figure(page, "optimist")).not.toContainText("best is");

  await buttons.nth(0).click();
  await buttons.nth(1).press("Enter");
  await buttons.nth(2).press("Space");
  await expect(answers.filter({ visible: true })).toHaveCount(3);
  expect([await at(figure(page, "cut")), await at(figure(page, "forgetful"))]).toEqual([18, 13]);
});

test("without the limit the search is lost in the depths, and the slider brings it back", async ({
  page,
}) => {
  await openArticle(page);
  const growth = figure(page, "growth");
  await growth.scrollIntoViewIfNeeded();
  await slider(page).press("End");
  await expect(page.locator(".growth p:visible")).toContainText("no limit");
  await expect(page.locator(".growth .chosen")).toContainText("∞");
  await expect.poll(() => count(growth, "positions")).toBeGreaterThan(2_000_000);
  await press(growth, "Pause");
  await expect(news(growth)).not.toContainText(/Searching|Done/);
  expect((await routes(growth)).stack.length).toBeGreaterThan(15);

  await slider(page).fill("10");
  await expect(news(growth)).toContainText("Done");
  await expect(page.locator(".growth p:visible")).toContainText("29,656");
  expect(await count(growth, "positions")).toBe(29_656);
});

test("the slider works before the figure has arrived", async ({ page, server }) => {
  await page.route("**/curling-board.js", (route) => route.abort(), { times: 1 });
  await page.goto("tutorial/index.html");
  await slider(page).fill("4");
  await expect(page.locator("#growth-positions")).toHaveText("99");
  await page.addScriptTag({ url: server.url("curling-board.js") });
  await expect(figure(page, "growth").locator(".positions b")).toHaveText("99");
});

test("a reader of the Japanese pages is told that it is in English", async ({ page }) => {
  const notice = page.getByText("このチュートリアルは英語です");
  await page.goto("tutorial/index.html");
  await expect(notice).toBeHidden();
  await page.goto("index.html?lang=ja");
  await page.getByRole("link", { name: "チュートリアル（英語）" }).click();
  await expect(notice).toBeVisible();
});

test("it works from disk, and the switch leads to the Chinese article", async ({ page }) => {
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await page.goto(fileUrl("site/tutorial/index.html"));
  await page.getByRole("combobox", { name: "Language" }).selectOption("zh");
  await expect(page.getByText("机器翻译")).toBeVisible();
  await expect(figure(page, "whole").getByRole("button", { name: "运行到底" })).toBeVisible();
  await expect(page.locator('[part="error"]')).toHaveCount(0);
  expect(requests.filter((url) => !url.startsWith("file:"))).toEqual([]);
});

for (const [file, colorScheme, width] of [
  ["index.html", "light", 1280],
  ["zh.html", "dark", 360],
]) {
  test(`axe-core finds nothing in ${file}, ${colorScheme}, at ${width} px`, async ({ page }) => {
    await page.setViewportSize({ width, height: 800 });
    await page.emulateMedia({ colorScheme });
    await openArticle(page, file);
    await expectAccessible(page);
  });
}
