import { expect } from "../support/index.ts";
import {
  board,
  button,
  choose,
  dialog,
  expectBoard,
  headline,
  lineOf,
  setLimit,
  status,
  storedBoards,
  stroke,
  THREE_THROWS,
  TWO_THROWS,
  tab,
  test,
  visit,
} from "./studio.ts";

test("a game outlives dialogs, tabs and a reload, and never changes the drawing", async ({
  page,
}) => {
  await visit(page, "#board=20000/00000/00030");
  await stroke(page, [4, 0]);
  await setLimit(page, 5);
  await tab(page, "Play").click();
  await expect(button(page, "Try a fresh puzzle")).toBeVisible();
  await expect(button(page, "1: Right")).toBeHidden();
  await page.keyboard.press("ControlOrMeta+z");
  await page.keyboard.press("ArrowRight");
  await expect(headline(page)).toHaveText("1 throw");

  await tab(page, "Draw").click();
  await expectBoard(page, TWO_THROWS);
  await tab(page, "Play").click();
  await page.reload();
  await expect(headline(page)).toHaveText("1 throw");
  await page.keyboard.press("ControlOrMeta+z");
  await expect(headline(page)).toHaveText("0 throws");

  await choose(page, "New");
  await page.keyboard.press("Escape");
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("ArrowRight");
  await expect(status(page)).toContainText("fell off. Undo takes");
  await expect(board(page)).toHaveAttribute("limit", "5");
  expect(await storedBoards(page)).toEqual([TWO_THROWS]);
});

test("after a win the next puzzle has the focus, and is of the same level", async ({ page }) => {
  await visit(page);
  await choose(page, "New", "Medium");
  await expect(dialog(page)).toBeHidden();
  const first = await lineOf(page);
  for (const _ of ["once", "twice"]) {
    await expect(page.locator(".next button")).toBeHidden();
    const { route } = await board(page).evaluate(({ verdict }) => verdict);
    for (const way of route)
      await page.keyboard.press(`Arrow${way[0].toUpperCase()}${way.slice(1)}`);
    await expect(button(page, "Next puzzle")).toBeFocused();
    await page.keyboard.press("Enter");
    await expect(headline(page)).toHaveText("0 throws");
  }
  expect(await lineOf(page)).not.toBe(first);
  expect(await lineOf(page)).toHaveLength(first.length);
});

test("a challenge asks before another tab gives its answer away, and only once", async ({
  page,
}) => {
  await visit(page, `#board=${THREE_THROWS}&mode=play`);
  await tab(page, "Watch the search").click();
  await button(page, "Keep playing").click();
  await page.reload();
  await tab(page, "Draw").click();
  await expect(board(page)).toHaveAttribute("mode", "play");
  await button(page, "Show it").click();
  await expect(headline(page)).toHaveText("3 throws");
  await tab(page, "Play").click();
  await tab(page, "Draw").click();
  await expect(board(page)).toHaveAttribute("mode", "edit");
});
