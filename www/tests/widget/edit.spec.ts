import { expect, test } from "../support/index.ts";
import {
  events,
  figure,
  heard,
  part,
  picture,
  press,
  property,
  recordEvents,
  squareAt,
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
  await open(editor("20000/00000/01030", "autoplay"));
  const board = await figure(page);
  await expect(part(board, "headline")).toHaveText("No route exists");
  await drag(board, [4, 0]);
  await expect(part(board, "headline")).toHaveText("2 throws");
  await expect.poll(async () => (await events(page, "throw")).at(-1)?.throw.outcome).toBe("goal");
  await expect.poll(() => picture(board)).toBe("S...#/...../.#.G.");
  expect(await events(page, "change")).toEqual([
    { name: "change", board: { width: 5, height: 3, rows: ["20001", "00000", "01030"] } },
  ]);
});

test("the tools, the size and the history work from their controls", async ({ page, open }) => {
  await open(editor("21103/00000"));
  const board = await figure(page);
  await press(board, "Stone");
  await drag(board, [1, 1]);
  await board.locator("summary").click();
  await board.getByLabel("Width").fill("7");
  await board.getByLabel("Throw limit").selectOption("None");
  await expect(board).toHaveAttribute("limit", "none");
  await press(board, "Undo");
  await page.keyboard.press("Control+z");
  await press(board, "Redo");
  expect(await property(board, "board")).toBe("01103/02000");
});

test("a board with no route is mended by a tap, and made harder under a still pointer", async ({
  page,
  open,
}) => {
  await open(editor("0000000/0200000/0000000/0000300/1000000"));
  const board = await figure(page);
  await expect(part(board, "controls")).toContainText(/falls off.+2 squares would mend it/);
  await drag(board, [5, 1]);
  await press(board, "Show what matters");
  await expect(board).toHaveAttribute("what-if", "");
  const harder = board.getByRole("button", { name: "Make it harder" });
  await board.evaluate((element) =>
    element.setAttribute(
      "board",
      "00000000110/00001002100/10000110000/00000000000/00010000001/00000001003/01100000000/00010000001",
    ),
  );
  const place = await harder.boundingBox();
  await harder.click();
  await expect(part(board, "headline")).toHaveText(/^[78] throws/);
  await harder.click();
  await expect(part(board, "headline")).toHaveText(/^(8|9|10) throws/);
  expect(await harder.boundingBox()).toEqual(place);
});

test("what was read out about one board is gone when the page sets another", async ({
  page,
  open,
}) => {
  await open(editor("20000/00000/00030"));
  const board = await figure(page);
  await drag(board, [4, 0]);
  await expect(heard(board)).toHaveText("2 throws.");
  await board.evaluate((element) => element.setAttribute("board", "200/003"));
  await expect(heard(board)).toHaveText("");
});

test("an editor with no board starts blank", async ({ page, open }) => {
  await open(`<curling-board mode="edit"></curling-board>`);
  expect(await property(await figure(page), "board")).toMatch(/^[0/]*2[0/]*3[0/]*$/);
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
  expect(await property(board, "board")).toBe("20000/11103");
});
