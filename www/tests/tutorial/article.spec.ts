import { at, count, news, press, routes } from "../search/card.ts";
import { advance, holdClock } from "../support/clock.ts";
import { expect, expectAccessible, fileUrl, test } from "../support/index.ts";
import { figure, openArticle, slider } from "./article.ts";

const WIDTHS = [320, 360, 767, 768, 1280, 1920];

/** The page leaves out sections that are far from the screen. */
const layOutAll = (page) =>
  page.addStyleTag({ content: "section { content-visibility: visible }" });

for (const file of ["index.html", "zh.html"]) {
  test(`${file} fits every width, and is laid out the same before its figures arrive`, async ({
    page,
  }) => {
    const layouts = async () => {
      const all = {};
      await layOutAll(page);
      for (const width of WIDTHS) {
        await page.setViewportSize({ width, height: width > 1280 ? 1080 : 800 });
        await advance(page);
        all[width] = await page
          .locator("section, curling-board, article footer")
          .evaluateAll((parts) =>
            parts.map((part) => `${part.id} ${part.offsetTop}+${part.offsetHeight}`),
          );
        expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
        const clipped = await page
          .locator(".search :is(.scroller, [part=code]), .search > pre")
          .evaluateAll((boxes) =>
            boxes.filter((b) => b.scrollWidth > b.clientWidth || b.scrollHeight > b.clientHeight),
          );
        if (width >= 360) expect(clipped, `trees and code that scroll at ${width} px`).toEqual([]);
      }
      return all;
    };
    await holdClock(page);
    await page.route("**/curling-board.js", (route) => route.abort(), { times: 1 });
    await page.goto(`tutorial/${file}`);
    await expect(page.locator("curling-board:defined")).toHaveCount(0);
    const before = await layouts();
    await openArticle(page, file);
    await expect(page.getByRole("tree")).toHaveCount(4);
    expect(await layouts()).toEqual(before);
  });
}

test("a link to a section lands on it", async ({ page }) => {
  await page.goto("tutorial/index.html#traps");
  await expect(figure(page, "edge").locator("canvas")).toBeVisible();
  const top = async () => Math.round((await page.locator("#traps").boundingBox()).y);
  await expect.poll(top).toBe(12);

  await page.getByRole("link", { name: "Why the limit matters" }).click();
  await expect(figure(page, "growth").locator(".news.done")).toBeVisible();
  expect(Math.round((await page.locator("#limit").boundingBox()).y)).toBe(12);
});

test("on a phone, a board and its tree or code stay in sight, and leave half the screen for notes", async ({
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 660 });
  await openArticle(page);
  for (const id of ["calls", "whole", "pruned", "bounded"]) {
    const under = figure(page, id).locator(id === "calls" ? "[part=code]" : "[part=tree]");
    for (const note of await figure(page, id).locator("[data-at]").all()) {
      await note.evaluate((note) => note.scrollIntoView({ block: "start" }));
      await note.click();
      await expect(note).toHaveAttribute("aria-current", "step");
      await note.evaluate((note) => note.scrollIntoView({ block: "end" }));
      for (const part of [note, under, figure(page, id).locator("canvas")])
        await expect(part).toBeInViewport({ ratio: 0.99 });
    }
    await figure(page, id)
      .locator("[part=controls]")
      .evaluate((row) => row.scrollIntoView());
    const { y, height } = await under.boundingBox();
    expect(y + height).toBeLessThanOrEqual(330);
  }
});

test("on a projector, no text is under 16 px", async ({ page }) => {
  await page.setViewportSize({ width: 1920, height: 1080 });
  await openArticle(page);
  const small = await page.locator("article *").evaluateAll((all) => {
    const hasText = ({ childNodes }) => [...childNodes].some((child) => child.data?.trim());
    const sizeOf = (each) =>
      Number.parseFloat(getComputedStyle(each).fontSize) * (each.getScreenCTM?.().a ?? 1);
    return all
      .filter((each) => hasText(each) && each.checkVisibility() && sizeOf(each) < 16)
      .map((each) => `${each.textContent}: ${sizeOf(each)}`);
  });
  expect(small).toEqual([]);
});

test("its link to the board page opens the crowded board's search", async ({ page }) => {
  await openArticle(page);
  const board = await figure(page, "growth").getAttribute("board");
  await page.getByRole("link", { name: "Compare the three searches" }).click();
  await expect(page.locator("curling-board")).toHaveJSProperty("mode", "search");
  await expect(page.locator("curling-board")).toHaveJSProperty("board", board);
});

test("each answer is behind a click or a key, and is then drawn", async ({ page }) => {
  await openArticle(page);
  const answers = page.locator("#exercises details > p");
  const buttons = page.locator("#exercises summary");
  await expect(answers).toHaveCount(3);
  await expect(answers.filter({ visible: true })).toHaveCount(0);
  await expect(figure(page, "optimist")).not.toContainText("best is");

  await buttons.nth(0).click();
  await buttons.nth(1).press("Enter");
  await buttons.nth(2).press("Space");
  await expect(answers.filter({ visible: true })).toHaveCount(3);
  expect(await at(figure(page, "cut"))).toBe(18);
  await expect(figure(page, "dead-end").locator("canvas")).toBeVisible();
});

test("without the limit the search is lost in the depths, and the slider brings it back", async ({
  page,
}) => {
  await openArticle(page);
  const growth = figure(page, "growth");
  await growth.scrollIntoViewIfNeeded();
  await slider(page).press("End");
  await expect(page.locator(".growth output")).toHaveText("Limit ∞ · Positions ?");
  await expect(page.locator(".growth .chosen")).toContainText("∞");
  await expect.poll(() => count(growth, "positions")).toBeGreaterThan(2_000_000);
  await press(growth, "Pause");
  await expect(news(growth)).not.toContainText(/Searching|Done/);
  expect((await routes(growth)).stack.length).toBeGreaterThan(15);

  await slider(page).fill("10");
  await expect(news(growth)).toContainText("Done");
  await expect(page.locator(".growth output")).toContainText("29,656");
  expect(await count(growth, "positions")).toBe(29_656);
});

test("the slider works before the figure has arrived", async ({ page, server }) => {
  await page.route("**/curling-board.js", (route) => route.abort(), { times: 1 });
  await page.goto("tutorial/index.html");
  await slider(page).fill("4");
  await expect(page.locator(".growth output")).toContainText("Positions 99");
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
  await expect(figure(page, "growth").getByRole("button", { name: "运行到底" })).toBeVisible();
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
    await layOutAll(page);
    await expectAccessible(page);
  });
}
