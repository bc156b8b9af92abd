import { expect, test } from "../support/index.ts";
import { events, figure, part, picture, property, recordEvents, SMALL } from "./figures.ts";

const iceColour = (board) =>
  board
    .locator("canvas")
    .evaluate((canvas) => [...canvas.getContext("2d").getImageData(80, 80, 1, 1).data].slice(0, 3));
const isDark = async (board) => (await iceColour(board))[2] < 128;

test("attributes and properties are one, and take effect together", async ({ page, open }) => {
  await recordEvents(page);
  await open(`<curling-board board="23"></curling-board>`);
  const board = await figure(page);
  const seen = await board.evaluate((element, text) => {
    element.at = 1;
    element.route = ["right", "down"];
    element.board = Curling.parse(text)[0];
    element.limit = Infinity;
    element.controls = "none";
    return [element.outerHTML, element.at, element.limit, element.verdict.throws];
  }, SMALL);
  const html = `<curling-board board="${SMALL}" at="1" route="RD" limit="none" controls="none"></curling-board>`;
  expect(seen).toEqual([html, 1, Infinity, 2]);
  await expect.poll(() => picture(board)).toBe("...S./...../...G.");
  await expect(board.getByRole("button")).toHaveCount(0);
  expect((await events(page, "verdict")).map(({ verdict }) => verdict.throws)).toEqual([1, 2]);

  await board.evaluate((element) => element.reset());
  expect(await property(board, "at")).toBe(0);
  await board.evaluate((element) => element.setAttribute("at", "1"));
  expect(await property(board, "at")).toBe(1);
});

test("methods wait for the board, and a bad direction throws", async ({ page, open }) => {
  await open(`<curling-board id="game" board="${SMALL}" mode="play"></curling-board>
    <script>game.throw("right"); game.throw("down"); game.focus()</script>`);
  const board = await figure(page);
  await expect(part(board, "status")).toContainText("Perfect!");
  await expect(part(board, "board")).toBeFocused();
  await expect(board.evaluate((element) => element.throw("north"))).rejects.toThrow(
    /direction must be/,
  );
});

test("the content serves as the board, and is live", async ({ page, open }) => {
  await open(
    `<curling-board>\n    5 3\n    2 0 0 0 1\n    0 0 0 0 0\n    0 0 0 3 0\n  </curling-board>`,
  );
  const board = await figure(page);
  expect(await property(board, "board")).toBe(SMALL);
  await board.evaluate((element) => element.replaceChildren("3 1\n2 0 3"));
  await expect(part(board, "headline")).toHaveText("1 throw");
});

for (const [attributes, says] of [
  ['board="200/00/003"', /line 1, column \d+: .*row/],
  ["", /empty|no board/],
  [
    'board="23" mode="<b>x</b>"',
    /mode cannot be "<b>x<\/b>". Use: replay, view, play, edit, search/,
  ],
  ['board="23" marks="2,0"', /marks cannot be "2,0"/],
]) {
  test(`<curling-board ${attributes}> says what is wrong, and recovers`, async ({ page, open }) => {
    await recordEvents(page);
    await open(
      `<curling-board id="bad" ${attributes}></curling-board><curling-board id="good" board="23"></curling-board>`,
    );
    const bad = await figure(page, "#bad");
    await expect(part(bad, "error")).toHaveText(says);
    expect(await property(bad, "verdict")).toBeNull();
    expect(
      await page.evaluate(() => events.filter(({ error }) => error instanceof Error).length),
    ).toBe(1);
    await expect(part(page.locator("#good"), "headline")).toHaveText("1 throw");
    await bad.evaluate((element, text) => {
      for (const name of element.getAttributeNames())
        if (name !== "id") element.removeAttribute(name);
      element.board = text;
    }, SMALL);
    await expect.poll(() => picture(bad).catch(() => "")).toBe("S...#/...../...G.");
    await expect(part(bad, "error")).toHaveCount(0);
  });
}

test("speaks the nearest lang, live, errors included", async ({ page, open }) => {
  await open(
    `<div id="outer"><curling-board id="good" board="${SMALL}"></curling-board>
    <curling-board id="bad" board="2000"></curling-board></div>`,
    { lang: "zh-Hans-CN" },
  );
  const headline = part(page.locator("#good"), "headline");
  const error = part(page.locator("#bad"), "error");
  await expect(headline).toHaveText("2 次投掷");
  await expect(error).toHaveText(/第 1 行第 1 列：[^a-z{]+$/);
  await page.evaluate(() => outer.setAttribute("lang", "JA"));
  await expect(headline).toHaveText("2 投");
  await expect(error).toContainText("ゴール");
  await page.evaluate(() => good.setAttribute("lang", "fr"));
  await expect(headline).toHaveText("2 throws");

  await page.evaluate(() => {
    const element = document.getElementById("good");
    element.removeAttribute("lang");
    outer.appendChild(document.createElement("div")).attachShadow({ mode: "open" }).append(element);
  });
  await expect(headline).toHaveText("2 投");
  await page.evaluate(() => outer.removeAttribute("lang"));
  await expect(headline).toHaveText("2 次投掷");
});

test("follows the host's scheme, however the host switches it", async ({ page, open }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  const head =
    "<style>.auto{color-scheme:light dark} .night{background:#111;color:oklch(0.9 0.02 250)}</style>";
  await open(`<curling-board board="${SMALL}"></curling-board>`, { head });
  const board = await figure(page);
  const setClass = (name) =>
    page.evaluate((name) => document.documentElement.setAttribute("class", name), name);
  expect(await isDark(board), "a page that stays white").toBe(false);
  await setClass("auto");
  await expect.poll(() => isDark(board)).toBe(true);
  await page.emulateMedia({ colorScheme: "light" });
  await expect.poll(() => isDark(board)).toBe(false);
  await setClass("night");
  await expect.poll(() => isDark(board)).toBe(true);
  await board.evaluate((element) => element.setAttribute("theme", "light"));
  await expect.poll(() => isDark(board)).toBe(false);
});

test("follows a host that only sets colours, at once or by a fade", async ({ page, open }) => {
  const head = "<style>body{color:#111} .night{color:#eee} .fades{transition:color .15s}</style>";
  await open(`<curling-board board="${SMALL}"></curling-board>`, { head });
  const board = await figure(page);
  for (const name of ["night", "", "fades night", "fades", "fades night"]) {
    await page.evaluate((name) => document.body.setAttribute("class", name), name);
    await expect.poll(() => isDark(board)).toBe(name.includes("night"));
  }
});

test("switches take React's false, and a mended attribute costs no game", async ({
  page,
  open,
}) => {
  await open(`<curling-board board="${SMALL}" mode="play" autoplay="false"></curling-board>`);
  const seen = await (await figure(page)).evaluate((element) => {
    element.throw("right");
    element.limit = -1;
    const during = element.verdict;
    Object.assign(element, { limit: 5, whatIf: "", tree: false, axes: 0 });
    return [
      during,
      element.at,
      element.autoplay,
      element.getAttribute("what-if"),
      element.tree,
      element.axes,
    ];
  });
  expect(seen).toEqual([null, 1, false, "", false, 0]);
});

test("custom properties and parts restyle it, live", async ({ page, open }) => {
  const head = "<style>curling-board::part(status){display:none}</style>";
  await open(`<curling-board board="${SMALL}"></curling-board>`, { head });
  const board = await figure(page);
  await expect(part(board, "status")).toBeHidden();
  await page.evaluate(() => document.body.style.setProperty("--curling-ice", "rgb(1 200 3)"));
  await expect.poll(() => iceColour(board)).toEqual([1, 200, 3]);
  await page.evaluate(() => document.body.style.setProperty("--curling-square", "20px"));
  await expect(board.locator("canvas")).toHaveJSProperty("width", 100);
});
