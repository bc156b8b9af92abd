// The real storage and history. The rules of saving are tested in state/.
import { expect } from "../support/index.ts";
import {
  button,
  choose,
  dialog,
  downloadedBy,
  EMPTY,
  expectBoard,
  openFile,
  setSize,
  storedBoards,
  stroke,
  TWO_THROWS,
  tab,
  test,
  title,
  visit,
} from "./studio.ts";

const caption = (page) => page.locator(".note");

test("a drawing outlives a second tab, a link, Back and a reload, as one tile", async ({
  page,
  context,
}) => {
  await visit(page, `#board=${EMPTY}`);
  const first = await stroke(page, [2, 1], [5, 1]);
  const other = await context.newPage();
  await visit(other);
  await expectBoard(other, first);
  const second = await stroke(page, [3, 3]);
  await expect.poll(async () => (await storedBoards(other)).sort()).toEqual([first, second].sort());

  await page.goto(`index.html#board=${TWO_THROWS}`);
  await page.reload();
  await choose(page, "Open", "My drawings", "8 × 5");
  await expectBoard(page, second);
  await page.goBack();
  await expectBoard(page, TWO_THROWS);
  await page.goBack();
  await expectBoard(page, second);

  await choose(page, "Open", "My drawings");
  await expect(dialog(page).locator(".tile")).toHaveText([/8 × 5 No route/]);
  await page.getByLabel("Name").fill("<b>Wall</b>");
  await expect(title(other)).toHaveText("<b>Wall</b>");
  await button(page, "2 versions").click();
  await dialog(page).locator(".tile").last().click();
  await expectBoard(page, first);
});

test("the drawing on show can be deleted, brought back, and read from a file", async ({ page }) => {
  await visit(page, "#board=20000/00000/00030");
  await stroke(page, [4, 0]);
  await choose(page, "Open", "My drawings");
  const file = await downloadedBy(page, button(page, "Save to a file"));
  await button(page, "Delete").click();
  await button(page, "Undo delete").click();
  await expect(caption(page)).toContainText("Saved");
  await button(page, "Delete").dblclick();
  await page.reload();
  await expect(caption(page)).toContainText("Deleted");
  expect(await storedBoards(page)).toEqual([]);

  await openFile(page, file.bytes);
  await expect(dialog(page)).toContainText("Read 1 drawing");
  await expect(dialog(page).locator(".tile")).toHaveText([/2 throws/]);
  await expect(caption(page)).toContainText("Saved");
});

test("with storage blocked, everything works and a reload keeps the drawing", async ({ page }) => {
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException("Access is denied for this document.", "SecurityError");
    };
    Object.defineProperty(window, "localStorage", { get });
  });
  await visit(page, `#board=${EMPTY}`);
  const drawing = await stroke(page, [2, 1]);
  await page.reload();
  await expectBoard(page, drawing);
  await expect(caption(page)).toContainText("Not saved");
  await button(page, "Light or dark").click();
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await page.getByLabel("Language").selectOption("ja");
  await expect(tab(page, "描く")).toBeVisible();
});

test("a drawing that is cropped keeps its whole version, and Safari goes unmentioned elsewhere", async ({
  page,
}) => {
  await visit(page, `#board=${EMPTY}`);
  const whole = await stroke(page, [5, 1]);
  await setSize(page, "Width", 2);
  await page.reload();
  await choose(page, "Open", "My drawings");
  await expect(page.locator("main")).not.toContainText("Safari");
  await button(page, "2 versions").click();
  await dialog(page).locator(".tile").last().click();
  await expectBoard(page, whole);
});

test("a drawing that another tab deletes leaves this tab's list", async ({ page, context }) => {
  await visit(page, `#board=${EMPTY}`);
  await stroke(page, [5, 1]);
  await choose(page, "Open", "My drawings");
  const other = await context.newPage();
  await visit(other);
  await choose(other, "Open", "My drawings", "Delete");
  await expect(dialog(page)).toContainText("Nothing here yet");
});
