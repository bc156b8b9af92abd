import { expect, test } from "../support/index.ts";
import {
  endlessBoard,
  figure,
  frames,
  part,
  picture,
  press,
  property,
  SMALL,
  squareAt,
  TUNNEL,
} from "./figures.ts";

const MODES = ["view", "replay", "play", "edit", "search"];
const tag = (mode: string, more = "", board = SMALL) =>
  `<curling-board board="${board}" mode="${mode}" ${more}></curling-board>`;
const TALL = '<div style="height:3000px"></div>';

/** Counts every way in which a script can ask to be run again, and every wasm instance. */
const countWork = (page) =>
  page.addInitScript(() => {
    window.counts = { work: 0, instances: 0 };
    const count = (owner, name, counter) => {
      const real = owner[name];
      owner[name] = function (...values) {
        counts[counter]++;
        return real.apply(this, values);
      };
    };
    for (const name of ["requestAnimationFrame", "setTimeout", "setInterval"])
      count(window, name, "work");
    count(MessagePort.prototype, "postMessage", "work");
    count(WebAssembly, "instantiate", "instances");
  });

async function isBusy(page) {
  const before = await page.evaluate(() => counts.work);
  await page.waitForTimeout(400);
  return (await page.evaluate(() => counts.work)) > before;
}

test("takes no focus, wheel, address or storage", async ({ page, open }) => {
  await open(MODES.map((mode) => tag(mode, "autoplay")).join("") + TALL);
  const address = page.url();
  const board = await figure(page, "[mode=edit]");
  expect(await page.evaluate(() => document.activeElement.localName)).toBe("body");
  await board.locator("canvas").click();
  const before = await page.evaluate(() => scrollY);
  await page.mouse.wheel(0, 200);
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(before);
  expect(page.url()).toBe(address);
  const stored = () => [localStorage.length, sessionStorage.length, document.cookie];
  expect(await page.evaluate(stored)).toEqual([0, 0, ""]);
});

test("keys act only with the focus, and used ones never reach the host", async ({ page, open }) => {
  await open(`${MODES.slice(1)
    .map((mode) => tag(mode))
    .join("")}
    <script>window.keys = []; document.addEventListener("keydown", ({ key }) => keys.push(key))</script>`);
  const game = await figure(page, "[mode=play]");
  await page.keyboard.press("ArrowRight");
  expect(await property(game, "at")).toBe(0);

  for (const mode of MODES.slice(1))
    await part(page.locator(`[mode=${mode}]`), "board").press("ArrowRight");
  await game.getByRole("button", { name: "Hint" }).press("ArrowDown");
  await page.locator("[mode=replay]").getByRole("slider").press("ArrowLeft");
  await page.getByLabel("Width").press("ArrowLeft");
  await part(game, "board").press("q");
  expect(await property(game, "at")).toBe(2);
  expect(await page.evaluate(() => keys)).toEqual(["ArrowRight", "q"]);
});

test("is right after starting hidden, a resize, a shift and a transform", async ({
  page,
  open,
}) => {
  await open(`<div id="box" hidden>${tag("edit")}</div>`);
  const board = await figure(page);
  const restyle = (style) => page.evaluate((style) => box.setAttribute("style", style), style);
  await restyle("display:block");
  await expect(board.locator("canvas")).toHaveJSProperty("width", 280);
  expect(await picture(board)).toBe("S...#/...../...G.");
  await restyle("display:block;width:200px;margin:130px 90px;scale:0.7");
  await expect(board.locator("canvas")).toHaveJSProperty("width", 200);
  await page.mouse.click(...(await squareAt(board, 4, 2)));
  await expect.poll(() => picture(board)).toBe("S...#/...../...G#");
});

test.describe("at a pixel ratio of 1.5", () => {
  test.use({ deviceScaleFactor: 1.5 });

  test("has one canvas pixel to each device pixel, and follows a change", async ({
    page,
    open,
  }) => {
    await open(`<div style="width:233px">${tag("edit")}</div>`);
    const board = await figure(page);
    const density = () =>
      board
        .locator("canvas")
        .evaluate((canvas) => canvas.width / canvas.getBoundingClientRect().width);
    expect(await density()).toBeCloseTo(1.5, 3);
    await page.mouse.click(...(await squareAt(board, 4, 2)));
    await expect.poll(() => picture(board)).toBe("S...#/...../...G#");
    const session = await page.context().newCDPSession(page);
    const metrics = { width: 900, height: 700, deviceScaleFactor: 2, mobile: false };
    await session.send("Emulation.setDeviceMetricsOverride", metrics);
    await expect.poll(density).toBeCloseTo(2, 3);
  });
});

test("keeps its game when moved, attached again or put in another document", async ({
  page,
  open,
}) => {
  await open(`${tag("play")}<p></p><iframe width="500" height="500"></iframe>`);
  const board = await figure(page);
  await press(board, "Right");
  await board.evaluate(async (element) => {
    document.querySelector("p").append(element);
    element.remove();
    await new Promise((resolve) => setTimeout(resolve, 50));
    document.body.append(element);
  });
  await expect.poll(() => picture(board)).toBe("...S./...../...G.");
  await board.evaluate((element) =>
    document.querySelector("iframe").contentDocument.body.append(element),
  );
  const moved = page.frameLocator("iframe").locator("curling-board");
  await expect(moved).toHaveCSS("display", "grid");
  await press(moved, "Down");
  await expect.poll(() => picture(moved)).toBe("...../...../...S.");
});

test("removal stops its work, and leaves nothing that holds on to it", async ({ page, open }) => {
  await countWork(page);
  await open("");
  const session = await page.context().newCDPSession(page);
  const listeners = async () => {
    await session.send("HeapProfiler.collectGarbage");
    return (await session.send("Memory.getDOMCounters")).jsEventListeners;
  };
  await page.evaluate(() => Curling.init());
  const before = await listeners();
  await page.evaluate(
    async ([modes, board]) => {
      document.body.style.display = "flex";
      window.figures = modes.map((mode) => {
        const element = document.createElement("curling-board");
        Object.assign(element, { mode, board, limit: "none", autoplay: true });
        element.style.width = "200px";
        return new WeakRef(document.body.appendChild(element));
      });
    },
    [MODES, endlessBoard()],
  );
  await expect.poll(() => isBusy(page)).toBe(true);
  await page.evaluate(() => document.body.replaceChildren());
  await expect.poll(() => isBusy(page), { timeout: 5000 }).toBe(false);
  await expect.poll(listeners).toBeLessThanOrEqual(before);
  expect(await page.evaluate(() => figures.filter((figure) => figure.deref()).length)).toBe(0);
});

test("100 figures share one instance, and rest when idle or off screen", async ({ page, open }) => {
  await countWork(page);
  const idle = Array.from({ length: 97 }, (_, at) => tag(MODES[at % 5]));
  const busy = [
    tag("replay", 'autoplay id="last"', TUNNEL),
    tag("replay", 'limit="none"', endlessBoard()),
    tag("search", 'autoplay limit="none"', endlessBoard()),
  ];
  await open(idle.join("") + busy.join(""));
  const last = await figure(page, "#last");
  await expect.poll(() => isBusy(page), { timeout: 8000 }).toBe(false);
  expect(await property(last, "at")).toBe(0);
  await last.scrollIntoViewIfNeeded();
  await expect.poll(() => property(last, "at")).toBeGreaterThan(0);
  await page.evaluate(() => scrollTo(0, 0));
  await expect.poll(() => isBusy(page), { timeout: 5000 }).toBe(false);
  expect(await page.evaluate(() => counts.instances)).toBe(1);
});

test("prints, even if it was never scrolled to, without its buttons", async ({ page, open }) => {
  await open(TALL + tag("replay"));
  const board = await figure(page);
  await page.emulateMedia({ media: "print" });
  await frames(page);
  await expect(part(board, "controls")).toBeHidden();
  await expect(part(board, "headline")).toBeVisible();
  expect(await picture(board)).toBe("S...#/...../...G.");
  expect((await page.pdf()).toString("latin1")).toMatch(/\/Subtype \/Image/);
});

test("fits any parent, however narrow", async ({ page, open }) => {
  await page.setViewportSize({ width: 375, height: 700 });
  const wide = tag("replay", "", "20000000000000000003");
  const parents = [
    `<table><tr><td>${wide}</table>`,
    `<div style="display:grid"><div>${wide}</div></div>`,
    `<div style="display:flex"><div style="flex:1">${wide}</div></div>`,
    `<div style="display:inline-block">${tag("view", "", "20000000000000000003")}</div>`,
    `<div style="width:200px">${MODES.map((mode) => tag(mode, 'lang="ja"')).join("")}</div>`,
  ];
  await open(parents.join(""));
  await figure(page, "curling-board >> nth=-1");
  const sizes = await page
    .locator("curling-board")
    .evaluateAll((figures) => figures.map((figure) => [figure.clientWidth, figure.scrollWidth]));
  for (const [width, needed] of sizes) expect(needed).toBe(width);
  for (const [width] of sizes.slice(0, 4)) expect(width).toBeGreaterThan(340);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(375);
});
