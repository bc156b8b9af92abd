// What a finger does on a figure in the middle of a long page.
import { expect, test } from "../support/index.ts";
import {
  figure,
  frames,
  part,
  picture,
  property,
  SMALL,
  squareAt,
  swipe,
  touch,
} from "./figures.ts";

test.use({ hasTouch: true, isMobile: true, viewport: { width: 360, height: 640 } });

const article = (attributes) =>
  `<div style="height:150px"></div><curling-board ${attributes}></curling-board><div style="height:2000px"></div>`;
const label = (board) => board.locator(".finger");
const scrolled = (page) => page.evaluate(() => scrollY);

async function scrollPast(page, board) {
  const before = await scrolled(page);
  await swipe(page, await squareAt(board, 2, 2), 0, -60);
  await expect.poll(() => scrolled(page)).toBeGreaterThan(before + 20);
  // A tap that stops a fling is no tap.
  for (let last = -1; last !== (await scrolled(page)); await frames(page, 6))
    last = await scrolled(page);
}

test("a game says what a finger will do: scroll until a tap, and then throw", async ({
  page,
  open,
}) => {
  await open(article(`board="${SMALL}" mode="play"`));
  const board = await figure(page);
  await expect(label(board)).toHaveText("Tap to use the board");
  await expect(part(board, "status")).toContainText("Tap the board to swipe");
  await scrollPast(page, board);
  expect(await property(board, "at")).toBe(0);

  // In line with the stone, where any later tap would throw it.
  await page.touchscreen.tap(...(await squareAt(board, 2, 0)));
  await expect(label(board)).toHaveText("Scroll from outside the board");
  expect(await property(board, "at")).toBe(0);
  await expect(part(board, "status")).toContainText("Swipe the board");
  const before = await scrolled(page);
  await swipe(page, await squareAt(board, 1, 1), 80, 5);
  await swipe(page, await squareAt(board, 1, 1), 5, 80);
  await expect(part(board, "status")).toContainText("Perfect!");
  expect(await scrolled(page)).toBe(before);
});

test("after a tap on a button, scrolling past never edits", async ({ page, open }) => {
  await open(article(`board="${SMALL}" mode="edit"`));
  const board = await figure(page);
  await page.touchscreen.tap(...(await squareAt(board, 0, 2)));
  await expect(label(board)).toHaveText("Scroll from outside the board");
  await board.getByRole("button", { name: "Block" }).tap();
  await expect(label(board)).toHaveText("Tap to use the board");
  await scrollPast(page, board);
  expect(await property(board, "board")).toBe(SMALL);
});

test("a page may give the board every touch, and the first only brings the drawing back", async ({
  page,
  open,
}) => {
  const head = "<style>curling-board::part(board){touch-action:none}</style>";
  await open(article(`board="${SMALL}" mode="edit" at="2"`), { head });
  const board = await figure(page);
  await expect(label(board)).toBeHidden();
  expect(await picture(board)).toMatch(/S\.$/);
  await swipe(page, await squareAt(board, 3, 2), -112, 0);
  expect(await property(board, "board")).toBe(SMALL);
  await swipe(page, await squareAt(board, 3, 2), -112, 0);
  expect(await property(board, "board")).toBe("20001/00000/03000");
});

test("the tap that follows typing a size is not lost", async ({ page, open }) => {
  await open(article(`board="${SMALL}" mode="edit"`));
  const board = await figure(page);
  await board.locator("summary").tap();
  await board.getByLabel("Height").fill("6");
  await board.getByRole("button", { name: "Goal" }).tap();
  await expect(board.getByRole("button", { name: "Goal" })).toHaveAttribute("aria-pressed", "true");
  expect((await property(board, "board")).split("/")).toHaveLength(6);
});

test("a 64 × 64 board zooms to squares that a finger can hit", async ({ page, open }) => {
  const cells = `${"0".repeat(64 * 30 + 30)}2`.padEnd(64 * 64 - 1, "0");
  await open(
    `<curling-board mode="edit" board="${`${cells}3`.match(/.{64}/g).join("/")}"></curling-board>`,
  );
  const board = await figure(page);
  await board.getByRole("button", { name: "Zoom" }).tap();
  await frames(page);
  const { x, y, width, height } = await board.locator("canvas").boundingBox();
  const middle = [x + width / 2, y + height / 2];
  const row = async (at) => (await property(board, "board")).split("/")[at];
  await page.touchscreen.tap(...middle);
  await expect(label(board)).toHaveText("Scroll from outside the board");
  await page.touchscreen.tap(middle[0] + 64, middle[1]);
  await expect.poll(async () => (await row(30)).slice(29, 34)).toBe("02010");

  // Two fingers move the view by two squares, and leave no paint.
  const fingers = (down) => [-40, 40].map((dx) => [middle[0] + dx, middle[1] + down]);
  await touch(page, [fingers(0), fingers(32), fingers(64)]);
  await page.touchscreen.tap(...middle);
  expect((await row(28)).indexOf("1")).toBe(30);
  expect((await property(board, "board")).match(/1/g)).toHaveLength(2);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
});

for (const mode of ["edit", "search"]) {
  test(`a 64 × 1 board zooms in ${mode}, and the view follows the stone`, async ({
    page,
    open,
  }) => {
    await page.emulateMedia({ reducedMotion: "reduce" });
    await open(
      `<curling-board mode="${mode}" board="${"2".padEnd(50, "0").padEnd(51, "1").padEnd(63, "0")}3"></curling-board>`,
    );
    const board = await figure(page);
    await board.getByRole("button", { name: "Zoom" }).tap();
    await expect(board.locator("canvas")).toHaveCSS("height", "32px");
    await board.evaluate(
      (element, at) => element.setAttribute("at", at),
      mode === "edit" ? "1" : "4",
    );
    await frames(page);
    const stonePixels = await board.locator("canvas").evaluate((canvas) => {
      const { data } = canvas
        .getContext("2d")
        .getImageData(canvas.width / 2, 0, canvas.width / 2, canvas.height);
      return data.filter((red, at) => at % 4 === 0 && red > 230 && data[at + 2] < 30).length;
    });
    expect(stonePixels).toBeGreaterThan(50);
  });
}
