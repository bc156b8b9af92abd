import { expect, expectAccessible, test } from "../support/index.ts";
import { frames } from "../widget/figures.ts";
import { count, endless, MIDDLE, news, press, SMALL } from "./card.ts";

const card = (page) => page.getByRole("region", { name: "Positions tried on this board" });
const counts = (page) => card(page).locator(".compare-count");
const plainCount = async (page) =>
  Number((await counts(page).first().textContent()).replace(/\D/g, ""));

test("each count is that of the search that it picks", async ({ page }) => {
  await page.goto(`index.html#board=${MIDDLE}&mode=search`);
  await expect(card(page)).toContainText("All three find 5 throws.");
  const figure = page.locator("#board");
  for (const [index, name] of ["Plain", "Pruned", "Bounded"].entries()) {
    await card(page).getByRole("button", { name }).click();
    await expect(card(page).getByRole("button", { pressed: true })).toContainText(name);
    await expect(figure).toHaveJSProperty("strategy", name.toLowerCase());
    await press(figure, "Run to end");
    await expect(news(figure)).toHaveText("Done: 5 throws");
    await expect(counts(page).nth(index)).toHaveText(
      (await count(figure, "positions")).toLocaleString("en"),
    );
  }
});

test("an endless count can be stopped and continued, and gives way to the next board", async ({
  page,
}) => {
  await page.goto(`index.html#board=${endless()}&mode=search&limit=none`);
  await expect(counts(page).first()).toContainText("+");
  await press(card(page), "Stop");
  await expect(card(page)).toContainText("Stopped before the end");
  const stopped = await plainCount(page);
  await frames(page, 10);
  expect(await plainCount(page)).toBe(stopped);
  await press(card(page), "Go on");
  await expect.poll(() => plainCount(page)).toBeGreaterThan(stopped);

  await page.goto(`index.html#board=${SMALL}&mode=search`);
  await expect(card(page)).toContainText("All three find 3 throws.");
  expect(await plainCount(page)).toBe(5);
  await expect(card(page).getByRole("button", { name: "Stop" })).toBeHidden();
});

for (const colorScheme of ["light", "dark"]) {
  test(`axe-core finds nothing in the search tab, in ${colorScheme}`, async ({ page }) => {
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    await page.goto("index.html#board=20/03&mode=search");
    await expect(card(page)).toContainText("All three find no route within the limit.");
    await expectAccessible(page);
  });
}
