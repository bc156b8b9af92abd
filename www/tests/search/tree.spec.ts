import { expect, expectAccessible, test } from "../support/index.ts";
import { figure, part, picture } from "../widget/figures.ts";
import { at, count, expectLines, MIDDLE, news, routes, SMALL, set } from "./card.ts";

async function show({ page, open }, attributes) {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await open(
    `<main><h1>Tree</h1><curling-board mode="search" tree ${attributes}></curling-board></main>`,
  );
  return figure(page);
}
const items = (board) => board.getByRole("treeitem");

test("it grows and shrinks, shows a route when pointed at, and goes to a node that is chosen", async ({
  page,
  open,
}) => {
  await page.setViewportSize({ width: 1280, height: 800 });
  const board = await show({ page, open }, `board="${SMALL}"`);
  await expect(items(board)).toHaveCount(5);
  await set(board, { at: 99 });
  await expect(items(board)).toHaveCount(21);
  for (const shown of [part(board, "board"), part(board, "tree"), part(board, "code")]) {
    await expect(shown).toBeInViewport({ ratio: 1 });
  }

  const goal = board.getByRole("treeitem", { name: "Right: goal!" });
  await goal.hover();
  await expect.poll(() => picture(board)).toBe(".....#./......./......S/......./.......");
  await expect(news(board)).toHaveText("The route to that node");
  await goal.click();
  await expect(news(board)).toHaveText("Right: goal!");
  await expectLines(board, ["if goal: keep if best; continue"]);
  expect([await at(board), (await routes(board)).stack]).toEqual([18, ["Left", "Up"]]);
  await expect(goal).toHaveAttribute("aria-current", "true");
  await set(board, { at: 1 });
  await expect(items(board)).toHaveCount(9);
});

test("the keyboard walks it, and opens and closes a finished subtree", async ({ page, open }) => {
  const board = await show({ page, open }, `board="${MIDDLE}" strategy="pruned" at="999"`);
  const tree = board.getByRole("tree", { name: "Search tree" });
  const first = items(board).nth(1);
  await expect(first).toHaveAccessibleName("Up: broke a block, go deeper. Positions: 47. Best: 5");
  await tree.press("Home");
  await tree.press("ArrowDown");
  await expect(tree).toHaveAttribute("aria-activedescendant", await first.getAttribute("id"));
  await tree.press("ArrowRight");
  await expect(first).toHaveAttribute("aria-expanded", "true");
  await expect(items(board)).toHaveCount(9);
  await expect(items(board).nth(2)).toHaveAttribute("aria-level", "3");
  await expectAccessible(page);
  await tree.press("ArrowLeft");
  await expect(items(board)).toHaveCount(5);
  expect(await at(board)).toBe(254);
  await tree.press("Enter");
  expect([await at(board), await count(board, "positions")]).toEqual([1, 2]);
});

test("a deep bounded search ends with its winning node in view", async ({ page, open }) => {
  await page.setViewportSize({ width: 1280, height: 900 });
  const board = await show(
    { page, open },
    'board="2011111111111111111113" strategy="bounded" limit="none"',
  );
  await set(board, { at: Infinity });
  const goal = board.getByRole("treeitem", { name: "Right: goal!" });
  await expect(goal).toHaveAttribute("aria-current", "true");
  await expect(goal).toBeInViewport({ ratio: 1 });
  expect(await page.evaluate(() => scrollY)).toBe(0);
  await board.getByRole("button", { name: "Run to end" }).press("Tab");
  await expect(board.getByRole("tree")).toBeFocused();
  await expect(goal).toBeInViewport({ ratio: 1 });
});

test("it grows to fill the room that a page gives it", async ({ page, open }) => {
  const board = await show({ page, open }, `board="${SMALL}" at="99"`);
  const drawn = async () => (await part(board, "tree").locator("svg").boundingBox()).height;
  const usual = await drawn();
  await page.addStyleTag({ content: "::part(tree) { height: 700px }" });
  expect(await drawn()).toBeGreaterThan(1.6 * usual);
});

test.describe("on a phone", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 360, height: 740 } });

  test("a tap on its circle or its heap opens a subtree, and one on a leaf goes there", async ({
    page,
    open,
  }) => {
    const board = await show({ page, open }, `board="${MIDDLE}" at="9999"`);
    const folded = items(board).nth(1);
    const { width, height } = await folded.boundingBox();
    for (const [y, shown] of [
      [width / 2, 9],
      [width / 2, 5],
      [height - 12, 9],
    ]) {
      await folded.tap({ position: { x: width / 2, y } });
      await expect(items(board)).toHaveCount(shown);
    }
    expect(await at(board)).toBe(4407);
    await items(board).nth(2).tap();
    await expect(news(board)).toHaveText("Up: fell off");
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  });
});
