import { execFileSync } from "node:child_process";
import { needTools } from "../../scripts/setup/system.mjs";
import { endless } from "../search/card.ts";
import { advance, holdClock, isBusy } from "../support/clock.ts";
import { expect, test } from "../support/index.ts";
import { figure, part, picture, press, property, SMALL, squareAt, TUNNEL } from "./figures.ts";

const MODES = ["view", "replay", "play", "edit", "search"];
const tag = (mode: string, more = "", board = SMALL) =>
  `<curling-board board="${board}" mode="${mode}" ${more}></curling-board>`;
const TALL = '<div style="height:3000px"></div>';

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
  await page.locator("summary").click();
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
    await new Promise(requestAnimationFrame);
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
  await holdClock(page);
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
    [MODES, endless()],
  );
  await expect.poll(() => isBusy(page)).toBe(true);
  await page.evaluate(() => document.body.replaceChildren());
  await expect.poll(() => isBusy(page)).toBe(false);
  await expect.poll(listeners).toBeLessThanOrEqual(before);
  expect(await page.evaluate(() => figures.filter((figure) => figure.deref()).length)).toBe(0);
});

test("figures rest when idle or off screen", async ({ page, open }) => {
  await holdClock(page);
  const busy = [
    tag("replay", 'autoplay id="last"', TUNNEL),
    tag("search", 'autoplay tree limit="none"', endless()),
  ];
  await open(MODES.map((mode) => tag(mode)).join("") + TALL + busy.join(""));
  const last = page.locator("#last");
  await expect.poll(() => isBusy(page)).toBe(false);
  await advance(page, 2000);
  expect(await property(last, "at")).toBe(0);
  await last.scrollIntoViewIfNeeded();
  // Its route is found in slices of real time, which the held clock does not wait for.
  await expect.poll(() => advance(page, 500).then(() => property(last, "at"))).toBeGreaterThan(0);
  await page.evaluate(() => scrollTo(0, 0));
  await expect.poll(() => isBusy(page)).toBe(false);
});

test.describe("at a pixel ratio of 2", () => {
  test.use({ deviceScaleFactor: 2 });

  test("200 figures hold canvas only near the screen, and all print", async ({ page, open }) => {
    const large = `${"2".padEnd(120, "0")}3`.match(/.{11}/g).join("/");
    await open(tag("replay", "", large).repeat(200));
    const last = await figure(page, "curling-board >> nth=-1");
    const megabytes = () =>
      page
        .locator("canvas")
        .evaluateAll((all) =>
          all.reduce((sum, { width, height }) => sum + (4 * width * height) / 1e6, 0),
        );
    expect(await megabytes()).toBeLessThan(100);
    await expect(last.locator("canvas")).toHaveJSProperty("width", 0);
    await last.scrollIntoViewIfNeeded();
    await expect.poll(() => picture(last).catch(() => "")).toMatch(/^S.*G$/);
    expect(await megabytes()).toBeLessThan(100);

    await page
      .locator("curling-board")
      .evaluateAll((all) => all.slice(0, -20).map((each) => each.remove()));
    await page.evaluate(() => scrollTo(0, 0));
    const pdf = await page.pdf();
    const pages = execFileSync(needTools("pdftoppm")[0], ["-r", "20", "-f", "15", "-l", "15"], {
      input: pdf,
    });
    const isIce = (red, at) => red === 0xe4 && pages[at + 1] === 0xef && pages[at + 2] === 0xfb;
    expect(pages.filter(isIce).length).toBeGreaterThan(1000);
    await page.emulateMedia({ media: "print" });
    await expect(part(last, "controls")).toBeHidden();
    await expect(part(last, "headline")).toBeVisible();
  });
});

test("fits any parent, however narrow", async ({ page, open }) => {
  await page.setViewportSize({ width: 375, height: 700 });
  const wide = tag("replay", "", "20000000000000000003");
  const parents = [
    `<table><tr><td>${wide}</table>`,
    `<div style="display:grid"><div>${wide}</div></div>`,
    `<div style="display:flex"><div style="flex:1">${wide}</div></div>`,
    `<div style="display:inline-block">${tag("view", "", "20000000000000000003")}</div>`,
    `<table><tr><td>${tag("search", "tree", "20000000000000000003")}</table>`,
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
  const ragged = await page
    .locator(".transport, .row, [part=tools]")
    .evaluateAll((rows) => rows.filter((row) => row.clientHeight > 50).length);
  expect(ragged).toBe(0);
});

test("a dark host's notes are not printed white on white", async ({ page, open }) => {
  const notes = '<p data-at="1" style="font:bold 90px sans-serif">HHHHH</p>';
  await open(`<curling-board board="23" mode="view">${notes}</curling-board>`, {
    head: "<style>body{background:#111;color:#fff} curling-board::part(board){display:none}</style>",
  });
  await figure(page);
  const grey = execFileSync(needTools("pdftoppm")[0], ["-r", "30", "-gray"], {
    input: await page.pdf(),
  });
  expect(grey.filter((value) => value < 200).length).toBeGreaterThan(200);
});
