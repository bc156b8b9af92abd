// From a phone to a projector.
import { expect } from "../support/index.ts";
import {
  button,
  canvas,
  choose,
  headline,
  judgeText,
  paste,
  settle,
  stroke,
  TWO_THROWS,
  tab,
  test,
  visit,
} from "./studio.ts";

const LARGEST = `23${"0".repeat(62)}${`/${"0".repeat(64)}`.repeat(63)}`;

/** Shows a tab, and gives the pixels by which the page could scroll, and the board is cut off. */
async function overflowIn(page, mode) {
  await page.locator(`#tab-${mode}`).dispatchEvent("click");
  await settle(page);
  const { y, height } = await canvas(page).boundingBox();
  return page.evaluate((bottom) => {
    const { scrollWidth, scrollHeight } = document.documentElement;
    return {
      across: scrollWidth - innerWidth,
      down: scrollHeight - innerHeight,
      cut: Math.max(0, Math.floor(bottom - innerHeight)),
    };
  }, y + height);
}

for (const locale of ["en-US", "zh-CN", "ja-JP"]) {
  test.describe(locale, () => {
    test.use({ locale });

    test("Draw and Play fit the window, and nothing sticks out sideways at any size", async ({
      page,
    }) => {
      // Words decide the width, and the board the height.
      for (const hash of locale === "en-US" ? ["", `#board=${LARGEST}`] : [""]) {
        await visit(page, hash);
        await expect(page.locator("html")).toHaveAttribute(
          "lang",
          new RegExp(`^${locale.slice(0, 2)}`),
        );
        // The first two are a small phone, and a laptop at 200% zoom, which may scroll.
        for (const [width, height] of [
          [360, 640],
          [640, 360],
          [390, 720],
          [768, 1024],
          [1280, 720],
        ]) {
          await page.setViewportSize({ width, height });
          for (const mode of ["play", "search", "edit"]) {
            const fits = height >= 720 && mode !== "search" ? { down: 0, cut: 0 } : {};
            expect(await overflowIn(page, mode), `${mode} at ${width}`).toMatchObject({
              across: 0,
              ...fits,
            });
          }
        }
      }
    });
  });
}

for (const viewport of [
  { width: 390, height: 720 },
  { width: 1280, height: 720 },
]) {
  test(`at ${viewport.width}, the board and Undo stay put while the answer changes`, async ({
    page,
  }) => {
    await page.setViewportSize(viewport);
    await visit(page, "#board=20001/00000/10030");
    const places = async () => [
      await canvas(page).boundingBox(),
      await button(page, "Undo").boundingBox(),
    ];
    const before = await places();
    await stroke(page, [4, 0]);
    await expect(headline(page)).toHaveText("No route exists");
    expect(await places()).toEqual(before);
  });
}

test("on a laptop, a list, a long route and its map leave everything in view", async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await visit(page);
  await paste(page, judgeText(...Array(6).fill(TWO_THROWS)));
  await expect(page.getByRole("listbox")).toBeVisible();
  await choose(page, "Open", "Marathon");
  await button(page, "Show what matters").click();
  await expect(page.getByText("just one more")).toBeInViewport({ ratio: 1 });
  expect(await overflowIn(page, "edit")).toEqual({ across: 0, down: 0, cut: 0 });
  await tab(page, "Watch the search").click();
  await expect(page.locator("#board [part=controls]")).toBeInViewport({ ratio: 1 });
});

/** Runs in the page. */
function smallestText() {
  const inside = (root) =>
    [...root.querySelectorAll("*")].flatMap((each) => [
      each,
      ...(each.shadowRoot ? inside(each.shadowRoot) : []),
    ]);
  const hasText = (element) => [...element.childNodes].some((node) => node.data?.trim());
  const shown = inside(document.body).filter(
    (each) => each instanceof HTMLElement && hasText(each) && each.checkVisibility(),
  );
  return Math.min(...shown.map((each) => parseFloat(getComputedStyle(each).fontSize)));
}

test("on a projector, no text is under 16 px", async ({ page }) => {
  await page.setViewportSize({ width: 1920, height: 1080 });
  await visit(page, "#board=20001/00000/00030&what-if");
  for (const name of ["Play", "Watch the search", "Draw"]) {
    await tab(page, name).click();
    expect(await page.evaluate(smallestText), name).toBeGreaterThanOrEqual(16);
  }
  for (const name of ["Open", "Share"]) {
    await choose(page, name);
    expect(await page.evaluate(smallestText), name).toBeGreaterThanOrEqual(16);
    await page.keyboard.press("Escape");
  }
});
