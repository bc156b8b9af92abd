// Prose that drives a figure, in the orders and at the moments that authors choose.
import { expect, test } from "../support/index.ts";
import { events, figure, part, press, property, recordEvents, SMALL, squareAt } from "./figures.ts";

const FIVE = "2011113";
const counts = async (page) => (await events(page, "throw")).map(({ throws }) => throws);

test.beforeEach(({ page }) => recordEvents(page));

test("a listener can pause on the throw that it hears of", async ({ page, open }) => {
  await open(`<curling-board board="${FIVE}"></curling-board>`);
  const board = await figure(page);
  await board.evaluate((element) => {
    element.addEventListener("curling-throw", () => element.pause());
    element.play();
  });
  await expect.poll(() => counts(page)).toEqual([1]);
  await expect(board.getByRole("button", { name: "Play" })).toBeVisible();
  expect(await property(board, "at")).toBe(1);
});

test("`at` forgives going below 0, plays on with autoplay, and takes throws back", async ({
  page,
  open,
}) => {
  await open(`<curling-board board="${FIVE}"></curling-board>`);
  const board = await figure(page);
  await board.evaluate((element) => element.at--);
  expect(await property(board, "at")).toBe(0);
  await board.evaluate((element) => Object.assign(element, { at: 4, autoplay: true }));
  await expect.poll(() => counts(page)).toEqual([5]);
  const left = await board.evaluate((element) => {
    element.mode = "play";
    const { route } = element.verdict;
    while (route.length > 1) element.throw(route.shift());
    element.at = 2;
    return [element.at, element.verdict.route.length];
  });
  expect(left).toEqual([2, 5]);
});

test("new content is read at once, and a blank editor can change mode", async ({ page, open }) => {
  await open(`<curling-board mode="edit"></curling-board>`);
  const board = await figure(page);
  const seen = await board.evaluate((element, text) => {
    element.mode = "play";
    const blank = element.verdict.status;
    element.textContent = text;
    return [blank, element.board];
  }, FIVE);
  expect(seen).toEqual(["impossible", FIVE]);
});

test("an unchanged error is reported once", async ({ page, open }) => {
  await open(`<curling-board board="${SMALL}"></curling-board>`);
  const board = await figure(page);
  await board.evaluate((element) => {
    element.addEventListener("curling-error", () => element.setAttribute("at", "0"));
    element.route = ["rubbish"];
  });
  await expect(part(board, "error")).toContainText('route cannot be "rubbish"');
  expect(await events(page, "error")).toHaveLength(1);
});

test("the focus stays in a figure whose controls are replaced", async ({ page, open }) => {
  await open(`<curling-board board="${SMALL}" mode="play"></curling-board>`);
  const board = await figure(page);
  await press(board, "Right");
  await board.evaluate((element) => element.setAttribute("mode", "replay"));
  await expect(part(board, "board")).toBeFocused();
});

test("a change of mode finishes a stroke, and drops a swipe", async ({ page, open }) => {
  await open(`<curling-board board="${SMALL}" mode="edit"></curling-board>`);
  const board = await figure(page);
  for (const mode of ["play", "view"]) {
    await page.mouse.move(...(await squareAt(board, 0, 1)));
    await page.mouse.down();
    await page.mouse.move(...(await squareAt(board, 1, 1)));
    await board.evaluate((element, mode) => element.setAttribute("mode", mode), mode);
    await page.mouse.up();
  }
  expect(await events(page, "change")).toMatchObject([
    { board: { rows: ["20001", "11000", "00030"] } },
  ]);
  expect(await counts(page)).toEqual([]);
});
