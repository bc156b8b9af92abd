import { init } from "../../engine/index.ts";
import { svg } from "../../widget/still.ts";
import { SMALL } from "../search/card.ts";
import { expect, test } from "../support/index.ts";
import { figure } from "../widget/figures.ts";
import { MARKED, rasterise, SAMPLE } from "./pictures.ts";

test.beforeAll(() => init());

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

test("a strip's last frame is the picture of its last throw", async ({ page }) => {
  // Five throws, so that the last frame has a row to itself.
  const [board, route] = ["11102011113", "RLRLR"];
  const [strip, last] = [svg(board, { strip: true, route }), svg(board, { route, at: 5 })];
  const blocksIn = (source) =>
    page.evaluate(
      async (src) => {
        const image = Object.assign(new Image(), { src });
        await image.decode();
        const { width, height } = image;
        const context = new OffscreenCanvas(width, height).getContext("2d");
        context.drawImage(image, 0, 0);
        const [left, y, square] = width > 1000 ? [(width - 352) / 2, height - 20, 32] : [0, 42, 56];
        const isBlock = (x) =>
          context.getImageData(left + (x + 0.5) * square, y, 1, 1).data[0] === 0x6f;
        return [...Array(11).keys()].filter(isBlock);
      },
      `data:image/svg+xml,${encodeURIComponent(source)}`,
    );
  expect([await blocksIn(strip), await blocksIn(last)]).toEqual([
    [0, 9],
    [0, 9],
  ]);
});
