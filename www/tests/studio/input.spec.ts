import { expect } from "../support/index.ts";
import {
  board,
  button,
  canvas,
  dialog,
  EMPTY,
  expectBoard,
  headline,
  judgeText,
  lineOf,
  paste,
  pointOf,
  sent,
  setSize,
  settle,
  status,
  TWO_THROWS,
  tab,
  test,
  visit,
} from "./studio.ts";

test("by keyboard alone: draw, undo, play, pick an example and share", async ({ page }) => {
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  const tabTo = async (target) => {
    for (
      let stops = 0;
      stops < 60 && !(await target.evaluate((element) => element.matches(":focus")));
      stops++
    ) {
      await press("Tab");
    }
    await expect(target).toBeFocused();
  };
  await visit(page, "#board=20000/00000/00030");
  await tabTo(page.locator("#board [part=board]"));
  await press(
    "ArrowRight",
    "ArrowRight",
    "ArrowRight",
    "ArrowRight",
    "Space",
    "ArrowDown",
    "Space",
  );
  await expectBoard(page, "20001/00001/00030");
  await press("ControlOrMeta+z");
  await expectBoard(page, TWO_THROWS);
  await expect(headline(page)).toHaveText("2 throws");

  await tabTo(tab(page, "Draw"));
  await press("ArrowRight");
  await expect(tab(page, "Play")).toBeFocused();
  await press("Enter", "ArrowRight", "ArrowDown");
  await expect(status(page)).toContainText("Perfect!");

  await expect(button(page, "Next puzzle")).toBeFocused();

  await tabTo(button(page, "Open"));
  await press("Enter");
  await tabTo(dialog(page).getByRole("button", { name: "First throw" }));
  await press("Enter", "ArrowRight");
  await expect(headline(page)).toHaveText("1 throw");

  await tabTo(button(page, "Share"));
  await press("Enter");
  await tabTo(sent(page));
  await press("Escape");
  await expect(button(page, "Share")).toBeFocused();
});

test.describe("on a phone", () => {
  test.use({
    viewport: { width: 360, height: 640 },
    hasTouch: true,
    isMobile: true,
    deviceScaleFactor: 2,
  });

  const drag = async (page, from, to) =>
    swipe(page, await pointOf(page, from), await pointOf(page, to));

  async function swipe(page, start, end) {
    const session = await page.context().newCDPSession(page);
    const send = (type, ...touchPoints) =>
      session.send("Input.dispatchTouchEvent", { type, touchPoints });
    await send("touchStart", start);
    for (const part of [0.25, 0.5, 0.75, 1]) {
      await send("touchMove", {
        x: start.x + (end.x - start.x) * part,
        y: start.y + (end.y - start.y) * part,
      });
    }
    await send("touchEnd");
  }

  test("a swipe on Share's picture scrolls, until marks are asked for", async ({ page }) => {
    await visit(page, `#board=${EMPTY}`);
    await button(page, "Share").tap();
    const preview = page.getByRole("img", { name: "Preview" });
    const swipeUp = async () => {
      await preview.scrollIntoViewIfNeeded();
      const { x, y, height } = await preview.boundingBox();
      await swipe(page, { x: x + 10, y: y + height - 10 }, { x: x + 10, y: y + 10 });
    };
    await swipeUp();
    await expect(board(page)).not.toHaveAttribute("marks");
    await page.getByText("Add marks or axes").tap();
    await expect(preview).toHaveCSS("touch-action", "none");
    await swipeUp();
    await expect(board(page)).toHaveAttribute("marks", "0,4>0,0");
  });

  test("by touch: the first stroke draws, then swipes win the game", async ({ page }) => {
    await visit(page, `#board=${EMPTY}`);
    await drag(page, [5, 3], [5, 0]);
    await expectBoard(page, "20000100/00000100/00000100/00000100/00000003");
    expect(await page.evaluate(() => scrollY)).toBe(0);
    await drag(page, [7, 4], [4, 4]);
    await expect(headline(page)).toHaveText("2 throws");

    await tab(page, "Play").tap();
    await drag(page, [1, 2], [6, 2]);
    await drag(page, [2, 0], [2, 4]);
    await expect(status(page)).toContainText("Perfect!");

    await button(page, "Share").tap();
    await page.getByText("Add marks or axes").tap();
    await page.getByRole("img", { name: "Preview" }).tap({ position: { x: 5, y: 5 } });
    await button(dialog(page), "Close").tap();
    await expect(page.locator("#board")).toHaveAttribute("marks", "0,0");
    await expect(headline(page)).toHaveText("2 throws");

    await button(page, "Open").tap();
    await dialog(page).getByRole("button", { name: "Crossroads" }).tap();
    await expect(canvas(page)).toBeInViewport({ ratio: 1 });

    await paste(page, judgeText("203", EMPTY, `23${"/00".repeat(30)}`));
    const rows = page.getByRole("listbox").getByRole("option");
    await expect(page.getByRole("heading", { name: "3 boards" })).toBeVisible();
    await settle(page);
    const place = await rows.first().boundingBox();
    for (const index of [1, 2]) {
      await rows.nth(index).tap();
      await expect(canvas(page)).toBeInViewport({ ratio: 0.999 });
      expect(await rows.first().boundingBox()).toEqual(place);
    }
    await button(page, "Menu").tap();
    await expect(page.getByRole("link", { name: "Tutorial" })).toBeVisible();
  });

  test("a swipe in the margin beside the board paints nothing", async ({ page }) => {
    const tall = `20${"/00".repeat(8)}/03`;
    await visit(page, `#board=${tall}`);
    const { x, y, height } = await canvas(page).boundingBox();
    for (const gap of [4, 60])
      await swipe(page, { x: x - gap, y: y + 40 }, { x: x - gap, y: y + height - 40 });
    await expectBoard(page, tall);
  });

  test("a 64 × 64 board zooms in, so that a tap paints one square", async ({ page }) => {
    await visit(page, `#board=${EMPTY}`);
    await setSize(page, "Width", 64);
    await setSize(page, "Height", 64);
    await page.locator("#board summary").tap();
    await button(page, "Zoom").tap();
    await canvas(page).tap({ position: { x: 200, y: 200 } });
    await expect.poll(async () => (await lineOf(page)).replace(/[^1]/g, "")).toBe("1");
  });
});
