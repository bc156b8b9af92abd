import { expect, test } from "../support/index.ts";
import {
  board,
  button,
  dialog,
  EMPTY,
  expectBoard,
  headline,
  stored,
  storedBoards,
  stroke,
  TWO_THROWS,
  tab,
  visit,
} from "./studio.ts";

async function draw(page) {
  await visit(page, `#board=${EMPTY}`);
  return stroke(page, [2, 1], [5, 1]);
}

test("a drawing and its limit survive a reload and a closed tab", async ({ page, context }) => {
  const drawing = await draw(page);
  await page.getByLabel("Throw limit").selectOption("None");
  await page.reload();
  await expectBoard(page, drawing);
  await page.close();
  const next = await context.newPage();
  await visit(next);
  await expectBoard(next, drawing);
  await expect(board(next)).toHaveAttribute("limit", "none");
  expect(Object.values(await stored(next)).map((value) => JSON.parse(value))).toEqual([
    { version: 1, board: drawing, limit: "none", saved: expect.any(Number) },
  ]);
});

test("someone's link, even once edited and reloaded, leaves a way back to the drawing", async ({
  page,
  context,
}) => {
  const drawing = await draw(page);
  await page.close();
  const next = await context.newPage();
  await visit(next, `#board=${TWO_THROWS}`);
  await expect(button(next, "Back to my drawing")).toBeInViewport();
  const edited = await stroke(next, [1, 1]);
  await next.reload();
  await expectBoard(next, edited);
  await button(next, "Back to my earlier drawing").click();
  await expectBoard(next, drawing);

  await visit(next);
  await expectBoard(next, drawing);
  await button(next, "My drawings").click();
  await expect(dialog(next).locator(".tile")).toHaveCount(2);
  await dialog(next).getByRole("button", { name: "5 × 3" }).click();
  await expectBoard(next, edited);
});

test("undo returns from a challenge link in a new tab to the drawing", async ({
  page,
  context,
}) => {
  const drawing = await draw(page);
  const next = await context.newPage();
  await visit(next, `#board=${TWO_THROWS}&mode=play`);
  await next.keyboard.press("ControlOrMeta+z");
  await expectBoard(next, drawing);
  await next.keyboard.press("ControlOrMeta+y");
  await expect(board(next)).toHaveAttribute("mode", "play");
});

test("two tabs each keep their own drawing", async ({ page, context }) => {
  const drawing = await draw(page);
  const other = await context.newPage();
  await visit(other);
  await expectBoard(other, drawing);
  const theirs = await stroke(other, [2, 1], [5, 1]);
  expect(await storedBoards(other)).toContain(drawing);
  const mine = await stroke(page, [3, 3]);
  await page.reload();
  await other.reload();
  await expectBoard(page, mine);
  await expectBoard(other, theirs);
  expect((await storedBoards(page)).sort()).toEqual([mine, theirs].sort());
});

test("Clear keeps the drawing among the saved ones, and undoing it leaves no blank one", async ({
  page,
}) => {
  const drawing = await draw(page);
  await button(page, "Clear").click();
  expect((await storedBoards(page)).sort()).toEqual([EMPTY, drawing]);
  await button(page, "Undo").click();
  expect(await storedBoards(page)).toEqual([drawing]);
});

test("undoing a later visit's edits leaves the earlier drawing saved", async ({ page }) => {
  const drawing = await draw(page);
  await page.reload();
  await expectBoard(page, drawing);
  await stroke(page, [3, 3]);
  await button(page, "Undo").click();
  expect(await storedBoards(page)).toEqual([drawing]);
});

test("a saved drawing can be deleted, and brought back", async ({ page }) => {
  const drawing = await draw(page);
  await button(page, "Clear").click();
  await button(page, "My drawings").click();
  await button(page, "Delete").click();
  expect(await storedBoards(page)).toEqual([EMPTY]);
  await button(page, "Undo delete").click();
  expect(await storedBoards(page)).toContain(drawing);
});

test("corrupt and newer records are reported and never overwritten", async ({ page }) => {
  const record = (fields) =>
    JSON.stringify({ version: 1, board: "203", limit: "10", saved: 1, ...fields });
  const unreadable = {
    "curling.drawing.a": record({}).slice(0, 20),
    "curling.drawing.b": record({ version: 2 }),
    "curling.drawing.c": record({ board: "200" }),
    "curling.drawing.d": record({ saved: 1e99 }),
    "curling.drawing.e": "null",
  };
  await visit(page);
  await page.evaluate((records) => Object.assign(localStorage, records), unreadable);
  await page.goto("about:blank");
  await visit(page);
  await expect(headline(page)).toHaveText("6 throws");
  const drawing = await stroke(page, [5, 0]);
  await button(page, "My drawings").click();
  await expect(dialog(page)).toContainText("Left untouched: 5 records");
  expect(await stored(page)).toMatchObject(unreadable);
  await page.goto("about:blank");
  await visit(page);
  await expectBoard(page, drawing);
});

test("full storage is reported, costs no older drawing, and saving resumes when there is room", async ({
  page,
}) => {
  const drawing = await draw(page);
  await page.evaluate(() => {
    for (let size = 2 ** 22, key = 0; size >= 1; key++) {
      try {
        localStorage.setItem(`${key}`, "x".repeat(size));
      } catch {
        size /= 2;
      }
    }
  });
  await page.reload();
  await expectBoard(page, drawing);
  const unsaved = await stroke(page, [3, 3]);
  await expect(page.locator(".caption")).toContainText("Not saved");
  expect(await storedBoards(page)).toEqual([drawing]);
  await page.reload();
  await expectBoard(page, unsaved);
  await expect(page.locator(".caption")).toContainText("Not saved");

  await page.evaluate(() => localStorage.removeItem("0"));
  const saved = await stroke(page, [4, 3]);
  await expect(page.locator(".caption")).toContainText("Saved in this browser");
  expect(await storedBoards(page)).toContain(saved);
});

test("with storage blocked, everything works and a reload keeps the drawing", async ({ page }) => {
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException("Access is denied for this document.", "SecurityError");
    };
    Object.defineProperty(window, "localStorage", { get });
  });
  const drawing = await draw(page);
  await expect(page.locator(".caption")).toContainText("Not saved");
  await page.reload();
  await expectBoard(page, drawing);
  await button(page, "Light or dark").click();
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await page.getByLabel("Language").selectOption("ja");
  await expect(tab(page, "描く")).toBeVisible();
});
