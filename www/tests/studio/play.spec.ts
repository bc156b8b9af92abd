import { expect } from "../support/index.ts";
import {
  board,
  button,
  dialog,
  expectBoard,
  headline,
  lineOf,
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
  await tab(page, "Play").click();
  await expect(page.locator(".keys")).toContainText("Z undo");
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

  await button(page, "Rules").click();
  await page.keyboard.press("Escape");
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("ArrowRight");
  await button(page, "Share or embed").click();
  await expect(page.getByLabel("Replay link")).toHaveValue(/&route=RR&/);
  await expect(page.getByLabel("Challenge link")).not.toHaveValue(/route/);
  expect(await storedBoards(page)).toEqual([TWO_THROWS]);
});

test("winning a puzzle offers another of its level, and an example the next one", async ({
  page,
}) => {
  const win = async () => {
    await expect.poll(() => board(page).evaluate(({ verdict }) => verdict?.status)).toBe("solved");
    await expect(button(page, "Next puzzle →")).toBeHidden();
    const { route } = await board(page).evaluate(({ verdict }) => verdict);
    for (const way of route)
      await page.keyboard.press(`Arrow${way[0].toUpperCase()}${way.slice(1)}`);
    await button(page, "Next puzzle →").click();
    await expect(headline(page)).toHaveText("0 throws");
  };
  await visit(page, `#board=${THREE_THROWS}&mode=play`);
  await win();
  await expect(page.locator("#title")).toHaveText("Digging");

  await button(page, "New puzzle").click();
  await dialog(page).getByRole("button", { name: "Medium" }).click();
  await expect(dialog(page)).toBeHidden();
  const first = await lineOf(page);
  await win();
  expect(await lineOf(page)).not.toBe(first);
  expect(await lineOf(page)).toHaveLength(first.length);
});
