import { FLOOR } from "../../scripts/lib/floor.mjs";
import { expect, test } from "../support/index.ts";

const NEEDS = `needs Safari ${FLOOR.safari}, Firefox ${FLOOR.firefox}, Chrome ${FLOOR.chrome}`;

for (const [browser, age] of Object.entries({
  "Safari 16.3": () => {
    delete window.DecompressionStream;
    for (const root of [Document, ShadowRoot]) delete root.prototype.adoptedStyleSheets;
    window.CSSStyleSheet = undefined;
  },
  "Firefox 114": () => delete Array.prototype.toSorted,
  "Chrome 116": () => {
    CSS.supports = (condition) => !condition.includes("subgrid");
  },
})) {
  test(`a browser that lacks what ${browser} lacks is told that it is too old`, async ({
    page,
    open,
  }) => {
    await page.addInitScript(age);
    await open(`<curling-board board="203"></curling-board>`, { lang: "ja" });
    await expect(page.locator("[part=error]")).toContainText("ブラウザーが古すぎます");
    for (const address of ["index.html", "tutorial/index.html", "check/index.html"]) {
      await page.goto(address);
      await expect(page.getByRole("alert").first()).toContainText(NEEDS);
    }
  });
}
