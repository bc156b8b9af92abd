import { expect, test } from "../support/index.ts";
import {
  endlessBoard,
  events,
  figure,
  part,
  picture,
  press,
  property,
  recordEvents,
  SMALL,
  TUNNEL,
} from "./figures.ts";

test("plays the best route, and ends on the goal", async ({ page, open }) => {
  await recordEvents(page);
  await open(`<curling-board board="${SMALL}"></curling-board>`);
  const board = await figure(page);
  await expect(part(board, "headline")).toHaveText("2 throws");
  expect(await picture(board)).toBe("S...#/...../...G.");
  await press(board, "Play");
  await expect.poll(async () => (await events(page, "throw")).length).toBe(2);
  expect(await picture(board)).toBe("...../...../...S.");
  expect(await events(page, "throw")).toMatchObject([
    { direction: "right", throws: 1, throw: { outcome: "stopped", broken: { x: 4, y: 0 } } },
    { direction: "down", throws: 2, throw: { outcome: "goal" } },
  ]);
});

test("steps either way, scrubs, pauses and changes speed", async ({ page, open }) => {
  await open(`<curling-board board="${TUNNEL}" limit="none"></curling-board>`);
  const board = await figure(page);
  await press(board, "Step forward");
  await press(board, "Step forward");
  await expect.poll(() => picture(board)).toBe("..S.########G");
  await press(board, "Step back");
  await expect.poll(() => picture(board)).toBe(".S.#########G");
  await board.getByRole("slider").fill("7");
  await expect.poll(() => picture(board)).toBe(".......S.###G");
  await board.getByRole("button", { name: "3: Right" }).click();
  expect(await property(board, "at")).toBe(3);
  await press(board, "Speed 1×");
  await expect(board.getByRole("button", { name: "Speed 2×" })).toBeVisible();
  await board.evaluate((element) => {
    element.play();
    element.pause();
  });
  await expect.poll(() => picture(board)).toBe("...S.#######G");
  await expect(board.getByRole("button", { name: "Play" })).toBeVisible();
});

for (const [route, says, shows] of [
  ["RR", "The stone fell off.", "...../...../...G."],
  ["r", "The route ends short of the goal.", "...S./...../...G."],
  ["URD", "The stone fell off.", "....#/...../...G."],
]) {
  test(`the author's losing route ${route}`, async ({ page, open }) => {
    await open(`<curling-board board="${SMALL}" route="${route}" at="9"></curling-board>`);
    const board = await figure(page);
    await expect(part(board, "status")).toContainText(says);
    expect((await picture(board)).replace(/G(?=.*G)/, ".")).toBe(shows);
  });
}

test("tells a route over the limit from no route", async ({ page, open }) => {
  await open(`<curling-board board="${TUNNEL}"></curling-board>`);
  const board = await figure(page);
  await expect(part(board, "headline")).toHaveText("Needs 11 throws, and the limit is 10");
  await expect(board.getByRole("slider")).toHaveAttribute("max", "11");
  expect(await property(board, "verdict")).toEqual({ status: "none-within-limit" });
  await board.evaluate((element) => element.setAttribute("limit", "11"));
  await expect(part(board, "headline")).toHaveText("11 throws");
  await board.evaluate((element) => element.setAttribute("board", "20/03"));
  await expect(part(board, "headline")).toHaveText("No route exists");
  await expect(board.getByRole("slider")).toBeDisabled();
});

test("a long search shows its bound, can be stopped, and never answers for a newer board", async ({
  page,
  open,
}) => {
  await recordEvents(page);
  await open(`<curling-board board="${endlessBoard()}" limit="none"></curling-board>`);
  const board = await figure(page);
  await expect(part(board, "headline")).toHaveText(/^At least \d\d+ throws, still searching$/);
  expect(await property(board, "verdict")).toBeNull();
  await press(board, "Stop");
  await expect(part(board, "headline")).toHaveText(/search stopped$/);
  expect(await property(board, "verdict")).toMatchObject({ status: "unfinished" });
  await press(board, "Search again");
  await board.evaluate((element, text) => element.setAttribute("board", text), SMALL);
  await page.waitForTimeout(200);
  await expect(part(board, "headline")).toHaveText("2 throws");
  const statuses = (await events(page, "verdict")).map(({ verdict }) => verdict.status);
  expect(statuses).toEqual(["unfinished", "solved"]);
});

test("a view is still, has no controls, and gives no route away", async ({ page, open }) => {
  await open(`<curling-board board="${SMALL}" mode="view" autoplay></curling-board>`);
  const board = await figure(page);
  await expect(board.getByRole("button")).toHaveCount(0);
  const pixels = () => board.locator("canvas").evaluate((canvas) => canvas.toDataURL());
  const plain = await pixels();
  await board.evaluate((element) => element.play());
  await page.waitForTimeout(900);
  expect(await pixels()).toBe(plain);
  await board.evaluate((element) => element.setAttribute("at", "0"));
  await expect.poll(pixels).not.toBe(plain);
  await board.evaluate((element) => element.setAttribute("at", "1"));
  await expect.poll(() => picture(board)).toBe("...S./...../...G.");
  await board.evaluate((element) => element.removeAttribute("at"));
  await expect.poll(pixels).toBe(plain);
});
