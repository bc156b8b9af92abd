import { examples } from "../../app/studio/state/examples.ts";
import { expect, test } from "../support/index.ts";
import {
  board,
  button,
  dialog,
  expectBoard,
  headline,
  storedBoards,
  stroke,
  THREE_THROWS,
  TWO_THROWS,
  tab,
  visit,
} from "./studio.ts";

const verdictOf = (page) => board(page).evaluate((element) => element.verdict);

test("playing hides the route, celebrates a win and never changes the drawing", async ({
  page,
}) => {
  await visit(page, "#board=20000/00000/00030");
  await stroke(page, [4, 0]);
  await tab(page, "Play").click();
  await expect(board(page)).toContainText("best is 2");
  await expect(button(page, "1: Right")).toBeHidden();
  await page.keyboard.press("ArrowRight");
  await expect(headline(page)).toHaveText("1 throw");
  await page.keyboard.press("ControlOrMeta+z");
  await expect(headline(page)).toHaveText("0 throws");
  await page.keyboard.press("ControlOrMeta+z");
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("ArrowDown");
  await expect(page.locator("#board [part=status]")).toContainText("Perfect!");
  await tab(page, "Draw").click();
  await expectBoard(page, TWO_THROWS);
  await expect(button(page, "1: Right")).toBeVisible();
  expect(await storedBoards(page)).toEqual([TWO_THROWS]);
});

test("every example has the answer that its tile gives", async ({ page }) => {
  expect(examples.map(({ throws }) => throws)).toEqual([1, 2, 3, 4, 5, 6, 7, 9, 10, 14, 23, null]);
  await visit(page);
  await button(page, "Examples").click();
  const badges = await dialog(page).locator(".badge").allTextContents();
  await dialog(page).getByRole("button", { name: "First throw" }).click();
  const unusual = {
    "14 throws": "Needs 14 throws, and the limit is 10",
    "No route": "No route exists",
  };
  for (const [index, example] of examples.entries()) {
    await expectBoard(page, example.board);
    await expect(headline(page)).toHaveText(unusual[badges[index]] ?? badges[index]);
    await button(page, "Next example").click();
  }
  await expectBoard(page, examples[0].board);
});

test("one new block solves the impossible example, as its lesson says", async ({ page }) => {
  await visit(page, `#board=${examples.at(-1).board}`);
  await expect(page.locator(".caption")).toContainText("One new block");
  await stroke(page, [5, 5]);
  await expect(headline(page)).toHaveText("2 throws");
});

test("New puzzle opens in Play, as hard as was asked", async ({ page }) => {
  await visit(page);
  for (const level of ["Easy", "Medium", "Hard", "Expert"]) {
    await button(page, "New puzzle").click();
    const tile = dialog(page).getByRole("button", { name: level });
    const [least, most] = (await tile.innerText()).match(/\d+/g).map(Number);
    await tile.click();
    await expect(dialog(page)).toBeHidden();
    await expect(tab(page, "Play")).toHaveAttribute("aria-selected", "true");
    await expect.poll(() => verdictOf(page)).toMatchObject({ status: "solved" });
    const { throws } = await verdictOf(page);
    expect(throws).toBeGreaterThanOrEqual(least);
    expect(throws).toBeLessThanOrEqual(most);
  }
});

test("the search tab compares the strategies, and shows the one picked", async ({ page }) => {
  await visit(page, `#board=${THREE_THROWS}`);
  await expect(page.locator(".compare")).toBeHidden();
  await tab(page, "Watch the search").click();
  await expect(board(page)).toHaveAttribute("mode", "search");
  await page.locator(".compare-row").last().click();
  await expect(board(page)).toHaveAttribute("strategy", "bounded");
  await expect(page.locator(".compare-row").last()).toHaveAttribute("aria-pressed", "true");
});
