import { readFileSync } from "node:fs";
import { expect, expectAccessible, fileUrl } from "../support/index.ts";
import {
  button,
  choose,
  dialog,
  downloadedBy,
  expectBoard,
  headline,
  judgeText,
  paste,
  stroke,
  THREE_THROWS,
  TWO_THROWS,
  tab,
  test,
  visit,
} from "./studio.ts";

const DIALOGS = [
  ["New"],
  ["Open"],
  ["Open", "My drawings"],
  ["Share", "Add marks or axes"],
  ["Share", "Picture"],
];

test("under a sub-path, the page asks only for files beside it", async ({ page, baseURL }) => {
  const asked = [];
  page.on("request", (request) => asked.push(request.url()));
  await visit(page, `#board=${TWO_THROWS}`);
  await choose(page, "Share", "Embed");
  await downloadedBy(page, button(page, "Download the script"));
  const files = asked
    .filter((url) => !/^(data|blob):/.test(url))
    .map((url) => url.replace(baseURL, ""));
  expect(files.sort()).toEqual([
    "index.html",
    "main.css",
    "main.js",
    "too-old.js",
    "widget-source.js",
  ]);
});

test("from disk, it solves, saves and goes back", async ({ page }) => {
  await visit(page, "", fileUrl("site/index.html"));
  await expect(headline(page)).toHaveText("6 throws");
  const drawing = await stroke(page, [5, 0]);
  await choose(page, "Open", "Digging");
  await expect(headline(page)).toHaveText("4 throws");
  await page.goBack();
  await expectBoard(page, drawing);
  await page.goto("about:blank");
  await visit(page, "", fileUrl("site/index.html"));
  await expectBoard(page, drawing);
  await expect(page.getByRole("link", { name: "Check my program" })).toHaveJSProperty(
    "href",
    fileUrl("site/check/index.html"),
  );
});

test("the unbuilt page says to run npm start, and the built one does not", async ({ page }) => {
  await page.goto(fileUrl("../index.html"));
  await expect(page.locator("#unbuilt").getByText("npm start")).toBeInViewport();
  expect(readFileSync(new URL(fileUrl("site/index.html")), "utf8")).not.toContain("npm start");
});

test("where WebAssembly is blocked, the page says what to allow", async ({ page, server }) => {
  const html = readFileSync(new URL(fileUrl("site/index.html")), "utf8");
  await page.goto(
    server.add("site/strict.html", html, { "content-security-policy": "script-src 'self'" }),
  );
  await expect(page.getByRole("alert")).toContainText("wasm-unsafe-eval");
});

test("a link's language is passed on, and the reader's language and theme are remembered", async ({
  page,
}) => {
  await visit(page, "?lang=ja");
  await expect(page.getByRole("link", { name: "プログラムを検査" })).toHaveAttribute(
    "href",
    "check/index.html?lang=ja",
  );
  await page.getByLabel("言語").selectOption("zh");
  await button(page, "浅色或深色").click();
  for (const when of ["now", "after a reload"]) {
    await expect(headline(page)).toHaveText("6 次投掷");
    await expect(tab(page, "绘制")).toBeVisible();
    await expect(page.getByRole("link", { name: "教程" })).toHaveAttribute(
      "href",
      "tutorial/zh.html",
    );
    await expect(page.locator("body")).toHaveCSS("background-color", "rgb(13, 21, 32)");
    if (when === "now") await page.reload();
  }
});

for (const colorScheme of ["light", "dark"]) {
  test(`axe-core finds nothing in the ${colorScheme} theme`, async ({ page }) => {
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    await visit(page, "#board=2");
    await expectAccessible(page);
    await stroke(page, [5, 0]);
    await paste(page, judgeText(THREE_THROWS, TWO_THROWS));
    await expect(button(page, "Copy the answers")).toBeVisible();
    for (const name of ["Play", "Watch the search", "Draw"]) {
      await tab(page, name).click();
      await expectAccessible(page);
    }
    for (const names of DIALOGS) {
      await choose(page, ...names);
      await expectAccessible(page, "dialog");
      await page.keyboard.press("Escape");
    }
    await paste(page, "2 1\n2 7");
    await expect(dialog(page).locator("mark")).toBeVisible();
    await expectAccessible(page, "dialog");
    await page.keyboard.press("Escape");
    await page.setViewportSize({ width: 360, height: 640 });
    await button(page, "Menu").click();
    await expectAccessible(page, "header");
  });
}
