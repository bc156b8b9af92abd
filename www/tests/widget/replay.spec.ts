import { expect, test } from "../support/index.ts";
import {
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
  await board.getByRole("slider").fill("3");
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

test("a blocked throw is not counted, though `at` counts its letter", async ({ page, open }) => {
  await open(`<curling-board board="2101/0000/3000" route="RD" at="2"></curling-board>`);
  const board = await figure(page);
  await expect(part(board, "controls")).toContainText("1 / 1");
  expect(await property(board, "at")).toBe(2);
});

test("a view has no controls, and says its route to a screen reader", async ({ page, open }) => {
  await open(`<curling-board board="${SMALL}" mode="view" at="1"></curling-board>`);
  const board = await figure(page);
  await expect(board.getByRole("button")).toHaveCount(0);
  await expect(board.getByRole("img")).toHaveAccessibleDescription(/^Route: Right, Down\./);
  expect(await picture(board)).toBe("...S./...../...G.");
});
