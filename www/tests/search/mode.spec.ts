import { advance, holdClock } from "../support/clock.ts";
import { expect, expectAccessible, test } from "../support/index.ts";
import {
  at,
  count,
  endless,
  expectLines,
  MIDDLE,
  news,
  press,
  routes,
  runToEnd,
  SMALL,
  set,
} from "./card.ts";

async function show({ page, open }, board, attributes = "", options = {}) {
  await open(
    `<main><h1>Search</h1><curling-board mode="search" board="${board}" ${attributes}></curling-board></main>`,
    options,
  );
  const figure = page.locator("curling-board");
  await figure.evaluate((element) => element.ready);
  return figure;
}

/** The colour on the canvas a little off the middle of a square, clear of any path. */
const colourAt = (figure, x, y, columns) =>
  figure.locator("canvas").evaluate(
    (canvas, [x, y, columns]) => {
      const size = canvas.width / columns;
      return `${canvas.getContext("2d").getImageData((x + 0.7) * size, (y + 0.7) * size, 1, 1).data}`;
    },
    [x, y, columns],
  );

const frames = (page, count) =>
  page.evaluate(async (count) => {
    for (let frame = 0; frame < count; frame++) await new Promise(requestAnimationFrame);
  }, count);

test("a block breaks and comes back, on the board and in the code", async ({ page, open }) => {
  const figure = await show({ page, open }, SMALL);
  await frames(page, 3);
  const [block, ice] = [await colourAt(figure, 2, 1, 7), await colourAt(figure, 0, 0, 7)];
  expect(block).not.toBe(ice);

  for (let step = 0; step < 4; step++) await press(figure, "Step forward");
  await expect(news(figure)).toHaveText("Left: broke a block, go deeper");
  await expectLines(figure, ["break the block", "search(throws + 1)"]);
  expect(await routes(figure)).toEqual({ stack: ["Up", "Left"], best: [] });
  expect(await count(figure, "positions")).toBe(3);
  await expect.poll(() => colourAt(figure, 2, 1, 7)).toBe(ice);

  await page.keyboard.press("s");
  await expect(news(figure)).toHaveText("Backtrack: the block comes back");
  await expectLines(figure, ["put the block back"]);
  expect(await routes(figure)).toEqual({ stack: ["Up"], best: [] });
  await expect.poll(() => colourAt(figure, 2, 1, 7)).toBe(block);

  await press(figure, "Step back");
  await expect(news(figure)).toHaveText("Right: fell off");
  await expect.poll(() => colourAt(figure, 2, 1, 7)).toBe(ice);

  await page.keyboard.press("n");
  await expect(news(figure)).toHaveText("Right: goal!");
  expect((await routes(figure)).best).toEqual(["Left", "Up", "Right"]);

  await page.keyboard.press("End");
  await expect(news(figure)).toHaveText("Done: 3 throws");
  await expect(figure.locator(".step")).toHaveText("Step 25 / 25");
});

test("only a long search has a speed and jumps", async ({ page, open }) => {
  await holdClock(page);
  const figure = await show({ page, open }, MIDDLE);
  await press(figure, "Next solution");
  await expect(news(figure)).toHaveText("Right: goal!");
  await press(figure, "Skip subtree");
  await expect(news(figure)).toHaveText("Backtrack: the block comes back");
  await set(figure, { at: 0 });
  const speed = figure.getByRole("combobox", { name: "Speed" });
  await expect(speed.getByRole("option")).toHaveText(["Slow", "Fast", "Fastest"]);
  await speed.selectOption("Fast");
  await press(figure, "Play");
  await advance(page, 1000);
  expect(await at(figure)).toBe(20);

  await set(figure, { board: SMALL });
  await expect(figure.getByRole("button")).toHaveCount(3);
  await expect(speed).toHaveCount(0);
  await press(figure, "Play");
  await advance(page, 1000);
  expect(await at(figure)).toBe(2);
});

test("attributes are live, and every strategy ends on the verdict", async ({ page, open }) => {
  const figure = await show({ page, open }, SMALL);
  const tried = [];
  for (const strategy of ["plain", "pruned", "bounded"]) {
    await runToEnd(figure, { board: MIDDLE, strategy, limit: 10 });
    const { throws } = await figure.evaluate((element) => element.verdict);
    await expect(news(figure)).toHaveText(`Done: ${throws} throws`);
    tried.push(await count(figure, "positions"));
    await runToEnd(figure, { limit: throws - 1 });
    await expect(news(figure)).toHaveText("Done: no route within the limit");
  }
  expect(tried).toEqual([1047, 73, 26]);
  await runToEnd(figure, { board: "20/03", limit: Infinity });
  await expect(news(figure)).toHaveText("Done: no route");
});

test("play, pause, reset and autoplay, with no controls", async ({ page, open }) => {
  await holdClock(page);
  const figure = await show({ page, open }, MIDDLE, 'at="100" autoplay controls="none"');
  await expect(figure.getByRole("button")).toHaveCount(0);
  await advance(page, 1000);
  await figure.evaluate((element) => element.pause());
  await advance(page, 1000);
  expect(await at(figure)).toBe(102);
  await figure.evaluate((element) => element.reset() ?? element.play());
  await advance(page, 1000);
  expect(await at(figure)).toBe(2);
});

test("the keyboard does it all, and each step is read out", async ({ page, open }) => {
  const figure = await show({ page, open }, SMALL);
  const spoken = figure.locator("[aria-live]");
  await expect(spoken).toBeEmpty();
  await page.keyboard.press("Tab");
  for (const [key, step, said] of [
    ["ArrowRight", 1, "Up: broke a block"],
    ["s", 11, "Backtrack"],
    ["ArrowLeft", 10, "Right: fell off"],
    ["n", 18, "Right: goal!"],
    ["End", 25, "Done: 3 throws"],
    ["Home", 0, "Start"],
  ]) {
    await page.keyboard.press(key);
    expect(await at(figure)).toBe(step);
    await expect(spoken).toContainText(said);
  }
  await page.keyboard.press("Space");
  await expect.poll(() => at(figure)).toBeGreaterThan(0);
  await figure.getByRole("slider", { name: "Step" }).fill("4");
  await expect(figure.getByRole("listitem").nth(1)).toHaveText("Row 2: Stone 4");
});

test("an endless search explodes, stops, steps back, and stays in its memory", async ({
  page,
  open,
}) => {
  await page.addInitScript(() => {
    WebAssembly.Instance = class extends WebAssembly.Instance {
      constructor(...args) {
        super(...args);
        globalThis.memory = this.exports.memory;
      }
    };
  });
  const bytes = () => page.evaluate(() => memory.buffer.byteLength);
  const figure = await show({ page, open }, endless(), 'limit="none"');
  const [box, before] = [await figure.boundingBox(), await bytes()];

  await expect(figure.locator(".step")).toHaveText("Step 0 · end not known yet");
  await press(figure, "Run to end");
  await expect(news(figure)).toHaveText("Searching…");
  await expect.poll(() => at(figure), { timeout: 120_000 }).toBeGreaterThan(3_000_000);
  await press(figure, "Pause");
  const [step, stopped] = [await at(figure), await routes(figure)];
  expect(stopped.stack.length).toBeGreaterThan(10);
  expect(await figure.boundingBox(), "nothing jumps as the stack grows").toEqual(box);
  expect((await bytes()) - before).toBeLessThan(1_000_000);

  await press(figure, "Step back");
  await expect.poll(() => at(figure)).toBe(step - 1);
  await set(figure, { at: 1_000_000 });
  await expect.poll(() => at(figure)).toBe(1_000_000);
  await set(figure, { at: step });
  await expect.poll(() => at(figure)).toBe(step);
  expect(await routes(figure)).toEqual(stopped);
});

for (const [lang, skip] of Object.entries({
  en: "Skip subtree",
  zh: "跳过子树",
  ja: "枝を飛ばす",
})) {
  test(`in ${lang}, no line is cut short on a phone`, async ({ page, open }) => {
    await page.setViewportSize({ width: 346, height: 800 });
    const figure = await show({ page, open }, MIDDLE, "", { lang });
    await expect(figure.getByRole("button", { name: skip })).toBeVisible();
    const cut = await figure.evaluate((element) => {
      const cut = new Set();
      for (const [strategy, limit] of [
        ["plain", 2],
        ["pruned", 10],
        ["bounded", 10],
      ]) {
        for (let step = 0; step < 80; step++) {
          Object.assign(element, { strategy, limit, at: step }).pause();
          for (const line of element.shadowRoot.querySelectorAll(
            ".news, [part=code], .step, .counts, .row",
          )) {
            if (line.scrollWidth > line.clientWidth) cut.add(line.textContent);
          }
        }
      }
      return [...cut];
    });
    expect(cut).toEqual([]);
  });
}

for (const colorScheme of ["light", "dark"]) {
  test(`axe-core finds nothing in the ${colorScheme} theme`, async ({ page, open }) => {
    await page.emulateMedia({ colorScheme });
    const head = '<meta name="color-scheme" content="light dark">';
    const figure = await show({ page, open }, MIDDLE, 'strategy="bounded"', { head });
    for (const step of [0, 41, 73, 74]) {
      await set(figure, { at: step });
      await expectAccessible(page);
    }
  });
}
