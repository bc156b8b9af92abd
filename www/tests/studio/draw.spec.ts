import { expect } from "../support/index.ts";
import {
  board,
  button,
  canvas,
  dialog,
  EMPTY,
  expectBoard,
  headline,
  judgeText,
  paste,
  setSize,
  settle,
  showsStone,
  storedBoards,
  stroke,
  THREE_THROWS,
  TWO_THROWS,
  test,
  visit,
} from "./studio.ts";

test("opens on a solved example, with the rules a click away", async ({ page }) => {
  await visit(page);
  await expect(headline(page)).toHaveText("6 throws");
  await button(page, "Rules").click();
  await expect(dialog(page)).toContainText("even in passing");
  await expect(dialog(page).locator("canvas")).toHaveCount(4);
  await page.mouse.click(5, 300);
  await expect(dialog(page)).toBeHidden();
  expect(await storedBoards(page)).toEqual([]);
});

test("a board drawn with the mouse is solved, and the animation ends on the goal", async ({
  page,
}) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await visit(page, `#board=${EMPTY}`);
  await expect(headline(page)).toHaveText("No route exists");
  await stroke(page, [7, 4], [5, 3]);
  await stroke(page, [0, 0], [1, 1]);
  await stroke(page, [6, 1]);
  await expectBoard(page, "00000000/02000010/00000000/00000300/00000000");
  await expect(headline(page)).toHaveText("2 throws");
  await expect(page.locator("#board [part=controls]")).toContainText("2 / 2");
  await expect.poll(() => canvas(page).evaluate(showsStone, { x: 5, y: 3, rows: 5 })).toBe(true);
  expect(await canvas(page).evaluate(showsStone, { x: 5, y: 1, rows: 5 })).toBe(false);
});

test("resizing keeps what fits, the stone and the goal, and refuses what is no board", async ({
  page,
}) => {
  await visit(page, "#board=21001/01000/00003");
  await setSize(page, "Width", 3);
  await expectBoard(page, "210/010/003");
  for (const bad of [65, 0, "", 2.5]) {
    await setSize(page, "Height", bad);
    await expect(page.getByRole("alert")).toContainText("from 1 to 64");
    await expect(page.getByRole("spinbutton", { name: "Height" })).toHaveValue("3");
  }
  await expectBoard(page, "210/010/003");
  await setSize(page, "Height", 64);
  await expectBoard(page, `210/010/003${"/000".repeat(61)}`);
  await expect(page.getByRole("alert")).toBeHidden();
  // Stepping back loses nothing, and a typed size is kept when the next click is on the board.
  await setSize(page, "Height", 3);
  await page.getByRole("spinbutton", { name: "Width" }).fill("5");
  await stroke(page, [1, 1]);
  await expectBoard(page, "21001/01000/00003");
});

test("undo and redo cover a stroke, a resize, a limit, a clear, an import and a link", async ({
  page,
}) => {
  await visit(page, `#board=${TWO_THROWS}`);
  const look = () => board(page).evaluate((element) => `${element.board} ${element.limit}`);
  const seen = [await look()];
  const changes = [
    () => stroke(page, [1, 1], [2, 1]),
    () => setSize(page, "Width", 6),
    () => page.getByLabel("Throw limit").selectOption("None"),
    () => button(page, "Clear").click(),
    () => paste(page, judgeText(THREE_THROWS)),
    () => page.goto("index.html#board=203"),
  ];
  for (const change of changes) {
    await change();
    await expect.poll(look).not.toBe(seen.at(-1));
    seen.push(await look());
  }
  for (const [index, earlier] of seen.slice(0, -1).reverse().entries()) {
    await (index % 2 ? button(page, "Undo").click() : page.keyboard.press("ControlOrMeta+z"));
    expect(await look()).toBe(earlier);
  }
  await expect(button(page, "Undo")).toBeDisabled();
  for (const [index, later] of seen.slice(1).entries()) {
    await page.keyboard.press(index % 2 ? "ControlOrMeta+y" : "ControlOrMeta+Shift+z");
    expect(await look()).toBe(later);
  }
  await expect(button(page, "Redo")).toBeDisabled();
});

test("a double click on an example only opens it, and Next and Undo stay put", async ({ page }) => {
  await visit(page);
  await button(page, "Examples").click();
  await dialog(page).getByRole("button", { name: "Round the rink" }).dblclick();
  await settle(page);
  expect(await storedBoards(page)).toEqual([]);

  const titles = [];
  for (const name of ["Next example", "Undo"]) {
    await button(page, name).hover();
    for (let click = 0; click < 6; click++) {
      await page.mouse.down();
      await page.mouse.up();
      await settle(page);
    }
    titles.push(await page.locator("#title").textContent());
  }
  expect(titles).toEqual(["Out of reach", "Round the rink"]);
});
