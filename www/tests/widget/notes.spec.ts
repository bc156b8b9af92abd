import { advance, holdClock } from "../support/clock.ts";
import { expect, expectAccessible, test } from "../support/index.ts";
import { events, figure, heard, part, press, property, recordEvents, SMALL } from "./figures.ts";

const NOTES = `<ol>
  <li data-at="1" data-marks="4,0">Right, see <a href="#more">more</a>.
  <li data-at="2" data-marks="3,0>3,2">Down: <code>g[2][3]</code>.
</ol>`;
const current = (page) => page.locator('[aria-current="step"]');

test("notes follow the figure and lead it, and nothing jumps", async ({ page, open }) => {
  await open(
    `<main><h1>Notes</h1><curling-board axes="0" marks="0,1:a">${SMALL}${NOTES}</curling-board></main>`,
  );
  const board = await figure(page);
  const box = await board.boundingBox();
  await expect(current(page)).toHaveCount(0);
  await press(board, "Step forward");
  await expect(current(page)).toContainText("Right");
  await expect(part(board, "board")).toHaveAccessibleDescription(
    /^“a”: column 0, row 1\. Ring: column 4, row 0\./,
  );
  await page.locator("li code").click();
  expect(await property(board, "at")).toBe(2);
  await expect(part(board, "board")).toHaveAccessibleDescription(
    /Arrow: column 3, row 0 → column 3, row 2/,
  );
  await page.getByRole("link").click();
  expect([page.url().endsWith("#more"), await property(board, "at")]).toEqual([true, 2]);
  await page.locator('[data-at="1"]').press("Enter");
  await expect(current(page)).toContainText("Right");
  await expect(current(page)).not.toHaveCSS("background-color", "rgba(0, 0, 0, 0)");
  expect(await board.boundingBox()).toEqual(box);
  await expectAccessible(page);
});

test("a bad note is quoted while the prose stays, and mending it mends the figure", async ({
  page,
  open,
}) => {
  await open(
    `<curling-board board="${SMALL}" mode="search">${NOTES.replace("4,0", "9,9")}</curling-board>`,
  );
  const board = await figure(page);
  await expect(part(board, "error")).toContainText('data-marks cannot be "9,9"');
  await expect(page.getByRole("link")).toBeVisible();
  await page.locator('[data-at="1"]').evaluate((note) => note.setAttribute("data-marks", "0,0"));
  await page.locator('[data-at="2"]').click();
  await expect(board).toHaveJSProperty("at", 2);
});

test("a reader who makes a marked drawing smaller keeps the editor", async ({ page, open }) => {
  await open(`<curling-board board="${SMALL}" mode="edit" marks="4,2">${NOTES}</curling-board>`);
  const board = await figure(page);
  await board.locator("summary").click();
  await board.getByLabel("Width").fill("3");
  await press(board, "Undo");
  expect(await property(board, "board")).toBe(SMALL);
  await expect(part(board, "error")).toHaveCount(0);
});

test("curling-step tells of every change of `at`, once a frame", async ({ page, open }) => {
  await holdClock(page);
  await recordEvents(page);
  await open(`<curling-board board="2011113" mode="play"></curling-board>`);
  const board = page.locator("curling-board");
  await advance(page);
  for (const move of [
    () => board.evaluate((element) => [1, 2, 3].map(() => element.throw("right"))),
    () => press(board, "Undo"),
    () => press(board, "Restart"),
    () => board.evaluate((element) => Object.assign(element, { mode: "search", at: 7 })),
    () => press(board, "Step back"),
    () => board.evaluate((element) => element.setAttribute("theme", "dark")),
  ]) {
    await move();
    await advance(page);
  }
  expect((await events(page, "step")).map(({ at }) => at)).toEqual([3, 2, 0, 7, 6]);
});

test("an exercise hides even that there is no route, until asked", async ({ page, open }) => {
  const exercise = (board) =>
    `<curling-board board="${board}" mode="play" spoilers="none"></curling-board>`;
  await open(exercise("2013/0000") + exercise("2010/0003"));
  const [solvable, impossible] = await page.locator("curling-board").all();
  expect(await part(impossible, "status").ariaSnapshot()).toBe(
    await part(solvable, "status").ariaSnapshot(),
  );
  await press(impossible, "Show the answer");
  await expect(part(impossible, "status")).toContainText("No route exists");
  await expect(heard(impossible)).toContainText("No route exists");
});
