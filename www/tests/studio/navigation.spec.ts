import { expect, test } from "../support/index.ts";
import {
  board,
  button,
  dialog,
  EMPTY,
  expectBoard,
  headline,
  storedBoards,
  stroke,
  THREE_THROWS,
  TWO_THROWS,
  tab,
  visit,
} from "./studio.ts";

test("Back and Forward walk the opened boards, each as it was left", async ({ page }) => {
  await visit(page, `#board=${EMPTY}`);
  const drawing = await stroke(page, [2, 2]);
  await button(page, "Examples").click();
  await dialog(page).getByRole("button", { name: "Too close" }).click();
  expect(new URL(page.url()).hash).toBe(`#board=${THREE_THROWS}`);
  await page.goto(`index.html#board=${TWO_THROWS}&mode=play`);
  await expectBoard(page, TWO_THROWS);

  await page.goBack();
  await expectBoard(page, THREE_THROWS);
  await expect(board(page)).toHaveAttribute("mode", "edit");
  await page.goBack();
  await expectBoard(page, drawing);
  await page.goForward();
  await page.goForward();
  await expectBoard(page, TWO_THROWS);
  await expect(board(page)).toHaveAttribute("mode", "play");
  expect(await storedBoards(page)).toEqual([drawing]);
});

test("painting and switching tabs add nothing to the history", async ({ page }) => {
  await visit(page, `#board=${EMPTY}`);
  const length = await page.evaluate(() => history.length);
  for (let x = 1; x < 6; x++) await stroke(page, [x, 2]);
  await tab(page, "Play").click();
  expect(await page.evaluate(() => history.length)).toBe(length);
  expect(new URL(page.url()).hash).toBe("");
});

test("a damaged link gets a message, and the board stays", async ({ page }) => {
  await visit(page, "#board=20001/00000/000");
  await expect(page.getByRole("alert")).toContainText("This link is damaged");
  await expect(headline(page)).toHaveText("6 throws");
  const drawing = await stroke(page, [5, 0]);
  const damaged = {
    "#board=": "board",
    "#mode=play": "board",
    "#board=%E0%A4%A": "board",
    "#board=203&mode=pl": "mode",
    "#board=203&limit=-1": "limit",
    "#board=203&limit=99999999999": "limit",
    "#board=203&route=RX": "route",
  };
  for (const [hash, part] of Object.entries(damaged)) {
    await page.goto(`index.html${hash}`);
    await expect(page.getByRole("alert"), hash).toContainText(`Its ${part}`);
    await expectBoard(page, drawing);
    await button(page, "Close").click();
  }
});

test("a link that was escaped, or has fields from a later release, still opens", async ({
  page,
}) => {
  await visit(page, `#board=${encodeURIComponent(TWO_THROWS)}&sparkle=1`);
  await expectBoard(page, TWO_THROWS);
  await expect(page.getByRole("alert")).toBeHidden();
});
