import { expect } from "../support/index.ts";
import {
  board,
  button,
  canvas,
  choose,
  dialog,
  expectBoard,
  headline,
  lineOf,
  setSize,
  settle,
  showsStone,
  storedBoards,
  stroke,
  TWO_THROWS,
  tab,
  test,
  title,
  visit,
} from "./studio.ts";

test("opens on a solved example, with about two dozen controls and the rules in view", async ({
  page,
}) => {
  await visit(page);
  await expect(headline(page)).toHaveText("6 throws");
  expect(
    await page.locator("a, button, input, select, summary").filter({ visible: true }).count(),
  ).toBeLessThan(27);
  expect(await storedBoards(page)).toEqual([]);
  await stroke(page, [0, 0]);
  await expect(page.getByText("Cracks show")).toBeInViewport();
});

test("a blank board invites a block; the route is played once, and the drawing comes back", async ({
  page,
}) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await visit(page);
  await choose(page, "New", "Blank board");
  await expect(headline(page)).toHaveText("Add a first block");
  await board(page).evaluate((element) => {
    globalThis.steps = [];
    element.addEventListener("curling-step", ({ detail }) => steps.push(detail.at));
  });
  await stroke(page, [6, 5], [5, 6]);
  await stroke(page, [6, 2]);
  await expect(headline(page)).toHaveText("2 throws");
  await expect.poll(() => page.evaluate(() => steps.slice(-3))).toEqual([1, 2, 0]);
  expect(await canvas(page).evaluate(showsStone, { x: 1, y: 2, rows: 7 })).toBe(true);
});

test("one control steps through the route, and a press then only brings the drawing back", async ({
  page,
}) => {
  await visit(page, `#board=${TWO_THROWS}`);
  await button(page, "1: Right").click();
  await page.keyboard.press("ArrowRight");
  await expect(button(page, "2: Down")).toBeFocused();
  await expect(board(page)).toHaveJSProperty("at", 2);
  expect(await stroke(page, [3, 2], [1, 2])).toBe(TWO_THROWS);
  await expect(board(page)).toHaveJSProperty("at", 0);
  expect(await stroke(page, [3, 2], [1, 2])).toBe("20001/00000/03000");
});

test("a size takes effect as it is typed, loses nothing on the way, and refuses what is no board", async ({
  page,
}) => {
  const drawn = "21001/01000/00003";
  await visit(page, `#board=${drawn}`);
  await setSize(page, "Width", 3);
  await expectBoard(page, "210/010/003");
  for (const bad of [65, 0, 2.5]) {
    await setSize(page, "Height", bad);
    await expect(board(page)).toContainText("Use 1 to 64");
  }
  await expectBoard(page, "210/010/003");
  await setSize(page, "Width", "");
  await page.keyboard.type("15");
  await setSize(page, "Width", 5);
  await expectBoard(page, drawn);
  expect(await stroke(page, [0, 1])).toBe("21001/11000/00003");
  await expect(page.getByRole("spinbutton", { name: "Width" })).toBeHidden();
});

test("undo and redo cover the edits of one drawing, wherever the focus is", async ({ page }) => {
  await visit(page);
  await stroke(page, [0, 0]);
  await page.goto(`index.html#board=${TWO_THROWS}`);
  const seen = [TWO_THROWS];
  const changes = [
    () => stroke(page, [1, 1], [2, 1]),
    () => button(page, "Make it harder").click(),
    () => setSize(page, "Width", 6),
    () => button(page, "Remove all blocks").click(),
  ];
  for (const change of changes) {
    await change();
    await expect.poll(() => lineOf(page)).not.toBe(seen.at(-1));
    seen.push(await lineOf(page));
  }
  await tab(page, "Play").click();
  await tab(page, "Draw").click();
  for (const [index, earlier] of seen.slice(0, -1).reverse().entries()) {
    await (index % 2 ? button(page, "Undo").click() : page.keyboard.press("ControlOrMeta+z"));
    await expectBoard(page, earlier);
  }
  await expect(button(page, "Undo")).toBeDisabled();
  for (const [index, later] of seen.slice(1).entries()) {
    await page.keyboard.press(index % 2 ? "ControlOrMeta+y" : "ControlOrMeta+Shift+z");
    await expectBoard(page, later);
  }
  await expect(button(page, "Redo")).toBeDisabled();
});

test("a double click on an example only opens it, and the backdrop closes a dialog", async ({
  page,
}) => {
  await visit(page);
  await choose(page, "Open");
  await dialog(page).getByRole("button", { name: "Open a lane" }).dblclick();
  await settle(page);
  await expect(title(page)).toHaveText("Open a lane");
  expect(await storedBoards(page)).toEqual([]);
  await choose(page, "New");
  await page.mouse.click(5, 300);
  await expect(dialog(page)).toBeHidden();
});
