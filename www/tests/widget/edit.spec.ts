import { expect, test } from "../support/index.ts";
import {
  events,
  figure,
  frames,
  part,
  picture,
  press,
  property,
  recordEvents,
  squareAt,
  touch,
} from "./figures.ts";

const editor = (board: string, more = "") =>
  `<curling-board board="${board}" mode="edit" ${more}></curling-board>`;

async function drag(board, ...squares) {
  const { mouse } = board.page();
  await mouse.move(...(await squareAt(board, ...squares[0])));
  await mouse.down();
  for (const square of squares.slice(1)) await mouse.move(...(await squareAt(board, ...square)));
  await mouse.up();
}

test("drawing with the mouse is solved at once, and animated to the goal", async ({
  page,
  open,
}) => {
  await recordEvents(page);
  await open(editor("20000/00000/00030", "autoplay"));
  const board = await figure(page);
  await expect(part(board, "headline")).toHaveText("No route exists");
  await drag(board, [4, 0]);
  await expect(part(board, "headline")).toHaveText("2 throws");
  await expect.poll(() => picture(board)).toBe("...../...../...S.");
  expect(await events(page, "change")).toEqual([
    { name: "change", board: { width: 5, height: 3, rows: ["20001", "00000", "00030"] } },
  ]);
});

test("a fast stroke has no gaps, spares the pieces and is one step", async ({ page, open }) => {
  await recordEvents(page);
  await open(editor("0020030/0000000"));
  const board = await figure(page);
  await drag(board, [0, 0], [6, 0], [9, 0], [9, 1]);
  expect(await property(board, "board")).toBe("1121131/0000000");
  expect(await events(page, "change")).toHaveLength(1);
  await drag(board, [1, 0], [3, 0]);
  expect(await property(board, "board")).toBe("1020131/0000000");
  await press(board, "Undo");
  await page.keyboard.press("Control+z");
  expect(await property(board, "board")).toBe("0020030/0000000");
  await press(board, "Redo");
  expect(await property(board, "board")).toBe("1121131/0000000");
});

test("the stone and the goal are dragged over blocks, but not onto each other", async ({
  page,
  open,
}) => {
  await open(editor("21103/00000"));
  const board = await figure(page);
  await drag(board, [0, 0], [1, 0], [2, 0], [3, 0], [4, 0]);
  expect(await property(board, "board")).toBe("01123/00000");
  await drag(board, [4, 0], [2, 0], [0, 4]);
  expect(await property(board, "board")).toBe("01120/30000");
  await press(board, "Stone");
  await drag(board, [1, 0]);
  expect(await property(board, "board")).toBe("02100/30000");
});

test("resizing keeps what fits, and both pieces", async ({ page, open }) => {
  await open(editor("1000/0102/0003"));
  const board = await figure(page);
  const set = async (name, value) => {
    await board.getByLabel(name).fill(value);
    await page.keyboard.press("Enter");
    return property(board, "board");
  };
  expect(await set("Width", "5")).toBe("10000/01020/00030");
  expect(await set("Width", "")).toBe("10000/01020/00030");
  expect(await set("Height", "2")).toBe("10000/01320");
  expect(await set("Width", "1")).toBe("3/2");
  expect(await set("Height", "0")).toBe("3/2");
  expect((await set("Width", "500")).length).toBe(129);
  await expect(board.getByLabel("Width")).toHaveValue("64");
});

test("an editor with no board starts blank", async ({ page, open }) => {
  await open(`<curling-board mode="edit"></curling-board>`);
  expect(await property(await figure(page), "board")).toMatch(/^[0/]*2[0/]*3[0/]*$/);
});

test("a board set in mid-stroke is not painted over", async ({ page, open }) => {
  await open(editor("20000/00003"));
  const board = await figure(page);
  await page.mouse.move(...(await squareAt(board, 1, 0)));
  await page.mouse.down();
  await board.evaluate((element) => element.setAttribute("board", "30000/00002"));
  await page.mouse.move(...(await squareAt(board, 3, 0)));
  await page.mouse.up();
  expect(await property(board, "board")).toBe("30000/00002");
});

test.describe("on a phone", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 360, height: 640 } });
  const cells = `${"0".repeat(64 * 30 + 30)}2`.padEnd(64 * 64 - 1, "0");
  const large = `${cells}3`.match(/.{64}/g).join("/");

  test("a 64 × 64 board zooms to squares that a finger can hit", async ({ page, open }) => {
    await open(editor(large));
    const board = await figure(page);
    await board.getByRole("button", { name: "Zoom" }).tap();
    await frames(page);
    const { x, y, width, height } = await board.locator("canvas").boundingBox();
    const middle = [x + width / 2, y + height / 2];
    const row = async (at) => (await property(board, "board")).split("/")[at];
    await page.touchscreen.tap(middle[0] + 64, middle[1]);
    expect((await row(30)).slice(29, 34)).toBe("02010");

    // Two fingers move the view by two squares, and leave no paint.
    const fingers = (down) => [-40, 40].map((dx) => [middle[0] + dx, middle[1] + down]);
    await touch(page, [fingers(0), fingers(32), fingers(64)]);
    await page.touchscreen.tap(...middle);
    expect((await row(28)).indexOf("1")).toBe(30);
    expect((await property(board, "board")).match(/1/g)).toHaveLength(2);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  });
});

test("after a replay, the hand finds the drawing and picks up what it sees", async ({
  page,
  open,
}) => {
  await open(editor("20001/00000/00030", 'at="2"'));
  const board = await figure(page);
  await page.mouse.move(...(await squareAt(board, 1, 1)));
  await expect.poll(() => picture(board)).toBe("S...#/...../...G.");
  await board.evaluate((element) => element.setAttribute("at", "1"));
  await drag(board, [3, 0], [3, 1]);
  expect(await property(board, "board")).toBe("00001/00020/00030");
});

test("a pen draws once a tap has activated the figure", async ({ page, open }) => {
  await open(editor("20000/00003"));
  const board = await figure(page);
  const session = await page.context().newCDPSession(page);
  const pen = async (type, square) => {
    const [x, y] = await squareAt(board, ...square);
    const event = { type, x, y, button: "left", clickCount: 1, pointerType: "pen" };
    await session.send("Input.dispatchMouseEvent", event);
  };
  for (const [from, to] of [
    [
      [4, 0],
      [4, 0],
    ],
    [
      [0, 1],
      [2, 1],
    ],
  ]) {
    await pen("mousePressed", from);
    await pen("mouseMoved", to);
    await pen("mouseReleased", to);
  }
  expect(await property(board, "board")).toBe("20001/11103");
});
