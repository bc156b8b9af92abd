import { writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { expect, fileUrl, test } from "../support/index.ts";
import { figure, part, picture, press, property, SMALL } from "./figures.ts";

const GAME = `<curling-board board="${SMALL}" mode="play"></curling-board>`;

async function win(page) {
  const board = await figure(page, "curling-board[mode=play]");
  await press(board, "Right");
  await press(board, "Down");
  await expect.poll(() => picture(board)).toBe("...../...../...S.");
}

test("works from a file", async ({ page }) => {
  const path = test.info().outputPath("page.html");
  writeFileSync(
    path,
    `<!doctype html><script src="${fileUrl("curling-board.js")}"></script>${GAME}`,
  );
  await page.goto(pathToFileURL(path).href);
  await win(page);
});

test("works from another origin, and makes no request of its own", async ({ page, server }) => {
  const requested = [];
  page.on("request", (request) => requested.push(request.url()));
  const script = server.otherUrl("curling-board.js");
  // With no charset, the page and so the script are read as Windows-1252.
  const html = `<script src="${script}"></script>${GAME}<curling-board lang="zh" board="23"></curling-board>`;
  await page.goto(server.add("legacy.html", html, { "content-type": "text/html" }));
  await win(page);
  await expect(part(page.locator("[lang=zh]"), "headline")).toHaveText("1 次投掷");
  expect(requested.filter((url) => !url.endsWith("favicon.ico"))).toEqual([page.url(), script]);
});

test("every mode works under a strict policy with Trusted Types", async ({ page, open }) => {
  await page.addInitScript(() => {
    window.violations = [];
    addEventListener("securitypolicyviolation", (event) =>
      violations.push(event.violatedDirective),
    );
  });
  const policy =
    "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; require-trusted-types-for 'script'; trusted-types 'none'";
  const others = ["view", "replay", "edit", "search"].map((mode) => GAME.replace("play", mode));
  await open(GAME + others.join(""), { headers: { "content-security-policy": policy } });
  await win(page);
  await expect(page.locator("curling-board").first()).toHaveCSS("display", "grid");
  expect(await page.evaluate(() => violations)).toEqual([]);
});

test("says what to allow where wasm is blocked", async ({ page, open }) => {
  const headers = { "content-security-policy": "script-src 'self'" };
  await open(GAME + GAME.replace("mode", 'lang="ja" mode'), { headers });
  const board = await figure(page, "curling-board:not([lang])");
  await expect(part(board, "error")).toContainText("Allow 'wasm-unsafe-eval'");
  await expect(part(page.locator("[lang=ja]"), "error")).toContainText("'wasm-unsafe-eval' を許可");
});

test("loading the script twice is harmless", async ({ page, open, server }) => {
  await open(GAME);
  await page.evaluate(() => Curling.init());
  await page.addScriptTag({ url: server.url("curling-board.js") });
  await page.evaluate((url) => import(url).then(() => {}), server.url("curling-board.mjs"));
  expect(await page.evaluate(() => Curling.solve("23").throws)).toBe(1);
  await win(page);
});

test("properties set before the upgrade hold", async ({ page, open, server }) => {
  await open("<curling-board></curling-board>", { script: false });
  await page
    .locator("curling-board")
    .evaluate((element, board) => Object.assign(element, { board, mode: "play" }), SMALL);
  await page.addScriptTag({ url: server.url("curling-board.js") });
  await win(page);
  expect(await property(page.locator("curling-board"), "limit")).toBe(10);
});

test("an element made by script is ready before it is attached", async ({ page, open }) => {
  await open("");
  const verdict = await page.evaluate(async () => {
    const element = document.createElement("curling-board");
    element.board = "203";
    await element.ready;
    return element.verdict;
  });
  expect(verdict).toEqual({ status: "solved", throws: 1, route: ["right"] });
});

test("once one figure is ready, every other answers at once, with its methods in order", async ({
  page,
  open,
}) => {
  await open(`${GAME}${GAME}<script>
    const [first, second] = document.querySelectorAll("curling-board");
    second.throw("right");
    window.seen = first.ready.then(() => [second.throw("down"), second.at, second.verdict.throws]);
  </script>`);
  expect(await page.evaluate(() => seen)).toEqual([undefined, 2, 2]);
});
