// The board page's tab Watch the search.
import { expect, expectAccessible, test } from "../support/index.ts";
import { at, count, endless, MIDDLE, news, routes, SMALL, set } from "./card.ts";

const panel = (page) => page.getByRole("region", { name: "About the search" });
const counts = (page) => panel(page).locator(".tried");

test("each count is that of the search that it picks, in the order that is chosen", async ({
  page,
}) => {
  await page.goto(`index.html#board=${MIDDLE}&mode=search`);
  const figure = page.locator("#board");
  await expect(counts(page)).toHaveText(["1,047", "73", "26"]);
  const order = page.getByRole("combobox", { name: "Directions in order" });
  await expect(order.getByRole("option")).toHaveCount(24);
  await order.selectOption("DRUL");
  await set(figure, { at: 1 });
  expect((await routes(figure)).stack).toEqual(["Down"]);
  await expect(panel(page)).toContainText("All three find 5 throws.");
  for (const [index, name] of ["Plain", "Pruned", "Bounded"].entries()) {
    await page.getByRole("radio", { name }).check();
    await expect(figure).toHaveJSProperty("strategy", name.toLowerCase());
    await figure.getByRole("application").press("End");
    await expect(news(figure)).toHaveText("Done: 5 throws");
    await expect(counts(page).nth(index)).toHaveText(
      (await count(figure, "positions")).toLocaleString("en"),
    );
  }
  await expect(counts(page).nth(1)).not.toHaveText("73");
});

test("an endless count says so, and gives way to the next board", async ({ page }) => {
  await page.goto(`index.html#board=${endless()}&mode=search&limit=none`);
  await expect(counts(page).first()).toContainText("+");
  await expect(panel(page)).toContainText("Still counting…");
  await page.goto(`index.html#board=${SMALL}&mode=search`);
  await expect(panel(page)).toContainText("All three find 3 throws.");
  await expect(counts(page).first()).toHaveText("5");
});

test("a visit to Draw and a reload keep the strategy and the step", async ({ page }) => {
  await page.goto(`index.html#board=${MIDDLE}&mode=search`);
  const figure = page.locator("#board");
  await page.getByRole("radio", { name: "Pruned" }).check();
  await figure.getByRole("slider").fill("130");
  await page.getByRole("tab", { name: "Draw" }).click();
  await page.getByRole("tab", { name: /search/i }).click();
  expect(await at(figure)).toBe(130);
  await page.reload();
  await expect(figure.locator(".step")).toHaveText("Step 130 / 254");
  await expect(page.getByRole("radio", { name: "Pruned" })).toBeChecked();
});

for (const locale of ["en", "zh", "ja"]) {
  test(`in ${locale}, all of it fits a laptop, and none of it is small on a projector`, async ({
    page,
  }) => {
    await page.goto(`index.html?lang=${locale}#board=${MIDDLE}&mode=search&at=130`);
    for (const radio of [0, 1, 2]) {
      await page.setViewportSize({ width: 1280, height: 720 });
      await page.getByRole("radio").nth(radio).check();
      await expect(page.locator(".search-legend li").last()).toBeInViewport({ ratio: 1 });
      expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(720);

      await page.setViewportSize({ width: 1920, height: 1080 });
      await set(page.locator("#board"), { at: 60 });
      const sizes = await page
        .locator("main :is(p, pre, label, button, li, text)")
        .filter({ visible: true })
        .evaluateAll((all) =>
          all.map(
            (each) =>
              Number.parseFloat(getComputedStyle(each).fontSize) * (each.getScreenCTM?.().a ?? 1),
          ),
        );
      expect(Math.min(...sizes)).toBeGreaterThanOrEqual(16);
    }
  });
}

test("at every size the board, the tree and the step buttons show together", async ({ page }) => {
  await page.goto(`index.html#board=${MIDDLE}&mode=search&at=130`);
  const figure = page.locator("#board");
  for (const [width, height] of [
    [390, 720],
    [640, 360],
    [768, 1024],
    [1024, 640],
    [1366, 650],
  ]) {
    await page.setViewportSize({ width, height });
    for (const name of ["board", "tree"]) {
      const shown = figure.locator(`[part=${name}]`);
      await expect(shown).toBeInViewport({ ratio: 0.99 });
      expect((await shown.boundingBox()).height, `${name} at ${width}`).toBeGreaterThan(140);
    }
    await expect(figure.getByRole("button", { name: "Step forward" })).toBeInViewport({
      ratio: 0.99,
    });
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
  }
});

for (const colorScheme of ["light", "dark"]) {
  test(`axe-core finds nothing in the search tab, in ${colorScheme}`, async ({ page }) => {
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    await page.goto("index.html#board=20/03&mode=search");
    await expect(panel(page)).toContainText("All three find no route within the limit.");
    await expectAccessible(page);
  });
}
