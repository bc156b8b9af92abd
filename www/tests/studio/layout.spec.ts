// A laptop's window, where height is short.
import { expect } from "../support/index.ts";
import {
  button,
  canvas,
  headline,
  judgeText,
  paste,
  stroke,
  TWO_THROWS,
  tab,
  test,
  visit,
} from "./studio.ts";

test.use({ viewport: { width: 1280, height: 720 } });

test("the buttons are in view, and stay put while the verdict changes", async ({ page }) => {
  await visit(page, `#board=${TWO_THROWS}`);
  const share = button(page, "Share or embed");
  await expect(share).toBeInViewport({ ratio: 1 });
  const before = await share.boundingBox();
  await stroke(page, [4, 0]);
  await expect(headline(page)).toHaveText("No route exists");
  expect(await share.boundingBox()).toEqual(before);
});

test("the verdict's card holds a long route and what-if whole", async ({ page }) => {
  await visit(page);
  await button(page, "Examples").click();
  await page.getByRole("button", { name: "Marathon" }).click();
  await button(page, "What if").click();
  const card = page.locator("#board [part=status]");
  await expect(card).toContainText("Add or remove a block");
  expect(await card.evaluate((card) => card.scrollHeight - card.clientHeight)).toBe(0);
});

test("the strategies are in view, clear of the board", async ({ page }) => {
  await visit(page);
  await tab(page, "Watch the search").click();
  const card = page.locator(".compare");
  await expect(card).toContainText("All three find");
  await expect(card).toBeInViewport({ ratio: 1 });
  const { y, height } = await canvas(page).first().boundingBox();
  expect((await card.boundingBox()).y).toBeGreaterThan(y + height);
});

test("a list of boards does not push the search's controls out of view", async ({ page }) => {
  await visit(page);
  await paste(page, judgeText(...Array(6).fill(TWO_THROWS)));
  await expect(page.getByRole("option", { name: "Board 6" })).toBeVisible();
  await tab(page, "Watch the search").click();
  await expect(page.locator("#board [part=controls]")).toBeInViewport({ ratio: 1 });
  await expect(page.locator(".compare")).toBeInViewport({ ratio: 1 });
});
