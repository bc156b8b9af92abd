import { expect, test } from "../support/index.ts";
import { figure, part, picture, press, property, SMALL, squareAt, TUNNEL } from "./figures.ts";

const game = (board: string, more = "") =>
  `<curling-board board="${board}" mode="play" ${more}></curling-board>`;

test("a click in line throws, and a win is compared with the best", async ({ page, open }) => {
  await open(game(SMALL));
  const board = await figure(page);
  await expect(part(board, "status")).toContainText("best is 2");
  await page.mouse.click(...(await squareAt(board, 2, 1)));
  expect(await property(board, "at")).toBe(0);
  await page.mouse.click(...(await squareAt(board, 1, 0)));
  await page.mouse.click(...(await squareAt(board, 3, 1)));
  await expect(part(board, "status")).toContainText("Perfect!");
  await expect.poll(() => picture(board)).toBe("...../...../...S.");
  expect(await property(board, "board")).toBe(SMALL);
  await press(board, "Restart");
  await expect.poll(() => picture(board)).toBe("S...#/...../...G.");
});

test("the route shows only when asked for, and the game is kept", async ({ page, open }) => {
  await open(game(SMALL));
  const board = await figure(page);
  await press(board, "Right");
  await press(board, "Show the best route");
  await expect.poll(() => picture(board)).toBe("...../...../...S.");
  await press(board, "Back to my game");
  await expect.poll(() => picture(board)).toBe("...S./...../...G.");
});

test("a held arrow throws once", async ({ page, open }) => {
  await open(game(TUNNEL));
  const board = await figure(page);
  await part(board, "board").focus();
  for (const _ of [1, 2, 3]) await page.keyboard.down("ArrowRight");
  expect(await property(board, "at")).toBe(1);
  await expect(part(board, "status")).toContainText("Needs 11 throws, and the limit is 10");
});
