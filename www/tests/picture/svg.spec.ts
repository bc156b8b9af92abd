import { execFileSync } from "node:child_process";
import { gzipSync } from "node:zlib";
import { needTools } from "../../scripts/setup/system.mjs";
import { svg } from "../../widget/still.ts";
import { needSolver } from "../model/bench.ts";
import { MIDDLE, SMALL } from "../search/card.ts";
import { expect, test } from "../support/index.ts";
import { figure } from "../widget/figures.ts";

needSolver();

/** The second of the problem statement's sample boards (ICPC Japan Domestic 2006). */
const SAMPLE = "100210/110000/000003/000000/100001/011111";
const MARKED = { at: 2, axes: 0, marks: "1,1 1,4>1,2 0,3:<&>" };

const rasterise = (source) => execFileSync(needTools("rsvg-convert")[0], [], { input: source });

/** The share of pixels in which each picture differs clearly from the element's canvas. */
const differences = (element, addresses) =>
  element.evaluate(async (element, addresses) => {
    const canvas = element.shadowRoot.querySelector("canvas");
    const pixels = (image) => {
      const context = new OffscreenCanvas(canvas.width, canvas.height).getContext("2d");
      context.fillRect(0, 0, canvas.width, canvas.height);
      context.drawImage(image, 0, 0);
      return context.getImageData(0, 0, canvas.width, canvas.height).data;
    };
    const shown = pixels(canvas);
    const share = async (src) => {
      const image = Object.assign(new Image(), { src });
      await image.decode();
      if (image.width !== canvas.width || image.height !== canvas.height) return 1;
      const differing = pixels(image).filter((value, at) => Math.abs(value - shown[at]) > 64);
      return differing.length / shown.length;
    };
    return Promise.all(addresses.map(share));
  }, addresses);

test("it is the element's picture, in a browser and in librsvg", async ({ page, open }) => {
  await open("<curling-board></curling-board>");
  const element = page.locator("curling-board");
  const plain = { mode: "view", route: null, at: null, axes: null, marks: null, theme: null };
  for (const [board, options] of [
    [SAMPLE, MARKED],
    [SAMPLE, { mode: "replay", theme: "dark" }],
    ["10201/00003", { route: "LRL", at: 3 }],
    [SMALL, { mode: "search", strategy: "bounded", order: "DRUL", at: 3 }],
    [SMALL, { mode: "play" }],
  ]) {
    await element.evaluate((element, properties) => void Object.assign(element, properties), {
      ...plain,
      board,
      ...options,
    });
    await figure(page);
    const source = svg(board, options);
    expect(
      await page.evaluate(([board, options]) => Curling.svg(board, options), [board, options]),
    ).toBe(source);
    const addresses = [
      `data:image/svg+xml,${encodeURIComponent(source)}`,
      `data:image/png;base64,${rasterise(source).toString("base64")}`,
    ];
    await expect
      .poll(async () => Math.max(...(await differences(element, addresses))))
      .toBeLessThan(0.004);
  }
  // The measure is fine enough to tell one throw from the next.
  const other = svg(SMALL, { at: 1 });
  expect(
    (await differences(element, [`data:image/svg+xml,${encodeURIComponent(other)}`]))[0],
  ).toBeGreaterThan(0.01);
});

test("it stands alone, is small, says what it shows, and keeps labels as text", () => {
  const source = svg(SAMPLE, MARKED);
  expect(gzipSync(source).length).toBeLessThan(3000);
  expect(new Set(source.match(/(?<=<)\w+/g))).toEqual(
    new Set(["svg", "title", "desc", "g", "path", "text"]),
  );
  expect(source).not.toMatch(/href|url\(|style|NaN|undefined/);
  expect(source).toContain("<title>Curling board, 6 by 6. Stone: column 1, row 4.");
  expect(source).toContain(
    "Route: Down, Left, Up, Right. 4 throws. Reached the goal! Ring: column 1, row 1.",
  );
  expect(source).toContain(">&#60;&#38;&#62;</text>");
  expect(rasterise(svg("23", { marks: "0,0:\u0001\ud800" })).length).toBeGreaterThan(100);
});

test("a strip has a frame for each throw, and a search can have its tree", () => {
  const goals = (source) => source.split("#1f78d8").length - 1;
  expect([SAMPLE, "20/03"].map((board) => goals(svg(board, { strip: true })))).toEqual([4, 1]);
  expect(goals(svg(SAMPLE, { strip: true, route: ["down", "right"] }))).toBe(2);
  const tree = svg(MIDDLE, { mode: "search", tree: true, strategy: "pruned", at: 30 });
  expect(tree).toContain(">no better</text>");
  expect(rasterise(tree).length).toBeGreaterThan(1000);
});

test("bad options are refused", () => {
  expect(() => svg("23", { marks: "5,5" })).toThrow('marks cannot be "5,5"');
  expect(() => svg("2", {})).toThrow(/goal|squares/);
  expect(() => svg(null)).toThrow(/board/);
  expect(() => svg("23", null)).toThrow("options must be an object");
  expect(() => svg("213", { strip: true, route: "R".repeat(300) })).toThrow("at most 200");
});
