import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { FLOOR } from "../../scripts/lib/floor.mjs";
import { root } from "../../scripts/lib/run.mjs";
import { dist, expect, test } from "../support/index.ts";
import { tooNewInScript, tooNewInStyles } from "./features.ts";

/** Names that are found, by the reason that they may stay. A property stands for its values too. */
const ALLOWED = Object.values({
  "our own members": ["bytes", "read", "ready", "share", "watch"],
  "used only if present": ["getCoalescedEvents", "Symbol.dispose"],
  "only polish is lost without them": [
    "contain-intrinsic-inline-size",
    "field-sizing",
    "forced-color-adjust",
    "page",
    "print-color-adjust",
    "scrollbar-width",
    "text-size-adjust",
    "text-wrap",
  ],
}).flat();

const built = (ending: string) =>
  readdirSync(dist, { recursive: true })
    .filter((path) => path.endsWith(ending) && !path.endsWith("widget-source.js"))
    .map((path) => readFileSync(join(dist, path), "utf8"));

test("features from after the floor are found, and older ones are not", () => {
  const script = "AbortSignal.any([a]);AbortSignal.abort();e.ariaLabel=e.title;new Highlight";
  expect(tooNewInScript(script)).toEqual(["Highlight", "AbortSignal.any", "ariaLabel"]);
  const styles =
    "a:has(b):hover{color:light-dark(red,tan);user-select:none;top:1lh;&b{display:grid}}";
  expect(tooNewInStyles(styles)).toEqual(["user-select", "light-dark", "has", "lh", "nesting"]);
  expect(tooNewInStyles("a{-webkit-user-select:none;user-select:none}")).toEqual([]);
});

test("nothing that is built needs a browser from after the floor", () => {
  // The figure's styles are a string in its script.
  const [figureStyles] = readFileSync(join(dist, "curling-board.js"), "utf8").match(
    /(?<=["`])[^`]*:host\(\[hidden\]\)[^`]*/,
  );
  const found = [
    ...built(".js").flatMap(tooNewInScript),
    ...[figureStyles, ...built(".css")].flatMap(tooNewInStyles),
  ];
  expect([...new Set(found)].filter((name) => !ALLOWED.includes(name.split(":")[0]))).toEqual([]);
});

test("the README and the notice name the floor", () => {
  const floor = `Safari ${FLOOR.safari}, Firefox ${FLOOR.firefox}, Chrome ${FLOOR.chrome}`;
  for (const path of ["README.md", "dist/site/too-old.js"]) {
    expect(readFileSync(join(root, path), "utf8")).toContain(floor);
  }
});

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
      await expect(page.getByRole("alert").first()).toContainText("too old for this page");
    }
  });
}
