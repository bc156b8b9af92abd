import { expect, test } from "../support/index.ts";
import {
  figure,
  part,
  picture,
  press,
  property,
  SMALL,
  squareAt,
  swipe,
  TUNNEL,
} from "./figures.ts";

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

test("a longer win says by how much", async ({ page, open }) => {
  await open(game("10203"));
  const board = await figure(page);
  await press(board, "Left");
  await press(board, "Right");
  await expect(part(board, "status")).toContainText("It can be done in 1 fewer");
});

test("a blocked throw does not count, and a fall can be undone", async ({ page, open }) => {
  await open(game("12001/00030"));
  const board = await figure(page);
  await part(board, "board").press("ArrowLeft");
  await expect(part(board, "status")).toContainText("A block touches it");
  await expect(part(board, "headline")).toHaveText("0 throws");
  await page.keyboard.press("ArrowUp");
  await expect(part(board, "status")).toContainText("The stone fell off.");
  await page.keyboard.press("ArrowRight");
  await expect(part(board, "headline")).toHaveText("1 throw");
  await page.keyboard.press("z");
  await expect.poll(() => picture(board)).toBe("#S..#/...G.");
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("ArrowDown");
  await expect(part(board, "status")).toContainText("Perfect!");
});

test("a hint is for the present position", async ({ page, open }) => {
  await open(game("20001/00000/00030/10000"));
  const board = await figure(page);
  await press(board, "Right");
  await press(board, "Hint");
  await expect(part(board, "status")).toContainText("Throw down: 1 to go.");
  await press(board, "Undo");
  await press(board, "Down");
  await press(board, "Hint");
  await expect(part(board, "status")).toContainText("Throw right: 1 to go.");
});

test("a hint says when the game is lost, for good or to the limit", async ({ page, open }) => {
  await open(
    game("102001/000030") + game("10203", 'limit="1" id="tight"') + game(TUNNEL, 'id="long"'),
  );
  const [dead, tight, long] = await page.locator("curling-board").all();
  await press(dead, "Left");
  await press(dead, "Hint");
  await expect(part(dead, "status")).toContainText("Throw right: 2 to go.");
  await dead.evaluate((element) => element.setAttribute("board", "200001/000030/000000/100000"));
  await press(dead, "Down");
  await press(dead, "Hint");
  await expect(part(dead, "status")).toContainText("can’t be won from here.");
  await press(tight, "Left");
  await press(tight, "Hint");
  await expect(part(tight, "status")).toContainText("can’t be won from here within 1 throw.");
  await press(long, "Hint");
  await expect(part(long, "status")).toContainText("Throw right: 11 to go.");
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

test.describe("on a phone", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 360, height: 640 } });

  test("a finger scrolls past until a tap, and then swipes", async ({ page, open }) => {
    await open(`<div style="height:200px"></div>${game(SMALL)}<div style="height:2000px"></div>`);
    const board = await figure(page);
    await swipe(page, await squareAt(board, 2, 1), 0, -80);
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(20);
    expect(await property(board, "at")).toBe(0);

    await page.waitForTimeout(500);
    await page.touchscreen.tap(...(await squareAt(board, 1, 1)));
    await expect(part(board, "board")).toBeFocused();
    const scrolled = await page.evaluate(() => scrollY);
    await swipe(page, await squareAt(board, 1, 1), 80, 5);
    await swipe(page, await squareAt(board, 1, 1), 5, 80);
    await expect(part(board, "status")).toContainText("Perfect!");
    expect(await page.evaluate(() => scrollY)).toBe(scrolled);
  });
});

test("a game outlasts a visit to another mode, but not a new board", async ({ page, open }) => {
  await open(game(SMALL));
  const board = await figure(page);
  await press(board, "Right");
  for (const mode of ["edit", "play"]) {
    await board.evaluate((element, mode) => element.setAttribute("mode", mode), mode);
  }
  await expect.poll(() => picture(board)).toBe("...S./...../...G.");
  await board.evaluate((element, text) => element.setAttribute("board", text), TUNNEL);
  await expect(part(board, "headline")).toHaveText("0 throws");
  await expect(part(board, "status")).toContainText("Needs 11 throws, and the limit is 10");
});
