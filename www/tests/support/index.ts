// The browser tests' harness. Build first, then run one file:
//
//   npm run build -- library studio
//   npm run test:browser -- studio/draw.spec.ts
//
//   import { expect, expectAccessible, fileUrl, test } from "./index.ts";
//
//   test("the site", async ({ page }) => {
//     await page.goto("index.html#board=203");   // relative to dist/site, served under a sub-path
//     await page.goto(fileUrl("site/tutorial/index.html"));   // a file of dist/, from disk
//     await expectAccessible(page);              // axe-core finds nothing
//   });
//
//   test("a page of one's own", async ({ page, open, server }) => {
//     await open(`<curling-board board="203"></curling-board>`);   // loads the classic script
//     await open(body, { lang: "ja", head, headers: { "content-security-policy": "…" } });
//     await open(body, { script: false });       // or another address for the script
//     server.url("curling-board.mjs");           // the address of a file of dist/
//     server.add("a.js", "go()", { "content-type": "text/javascript" });   // returns its address
//     server.otherUrl("curling-board.js");       // the same file from another origin
//   });
//
// An uncaught error or rejection in any page fails the test. A test that expects one takes it out
// of the `pageErrors` fixture, an array.

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { test as base, expect, type Page } from "@playwright/test";
import { dist } from "../../scripts/lib/run.mjs";
import { files, listen } from "./server.ts";

export { dist, expect };

// Playwright sets this, and the programs that tests run would then colour what they print.
delete process.env.FORCE_COLOR;

type Headers = Record<string, string>;
type Server = {
  url(path: string): string;
  otherUrl(path: string): string;
  add(path: string, body: string, headers?: Headers): string;
};
type OpenOptions = { lang?: string; head?: string; headers?: Headers; script?: string | false };
type Open = (body: string, options?: OpenOptions) => Promise<void>;

/** Not the root, so that an absolute address in the site would break. */
const BASE = "/some/folder/";

export const test = base.extend<{ open: Open; pageErrors: Error[] }, { server: Server }>({
  server: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from here
    async ({}, use) => {
      const added = new Map();
      const serveDist = files(dist, BASE);
      const handler = (request, response) => {
        if (request.url === "/favicon.ico") return response.writeHead(204).end();
        const file = added.get(request.url.split("?")[0]);
        if (!file) return serveDist(request, response);
        response.writeHead(200, { "content-type": "text/html; charset=utf-8", ...file.headers });
        response.end(file.body);
      };
      const [home, other] = [await listen(handler), await listen(handler)];
      await use({
        url: (path) => home.origin + BASE + path,
        otherUrl: (path) => other.origin + BASE + path,
        add(path, body, headers) {
          added.set(BASE + path, { body, headers });
          return home.origin + BASE + path;
        },
      });
      home.close();
      other.close();
    },
    { scope: "worker" },
  ],

  baseURL: ({ server }, use) => use(server.url("site/")),

  open: ({ page, server }, use) =>
    use(async (body, { lang = "en", head = "", headers, script = "curling-board.js" } = {}) => {
      const html = `<!doctype html><html lang="${lang}"><head><meta charset="utf-8">
        <meta name="viewport" content="width=device-width, initial-scale=1"><title>Test</title>
        ${head}${script ? `<script src="${script}"></script>` : ""}</head><body>${body}</body></html>`;
      await page.goto(server.add(`${crypto.randomUUID()}.html`, html, headers));
    }),

  pageErrors: [
    async ({ context }, use) => {
      const errors = [];
      context.on("weberror", (event) => errors.push(event.error()));
      await use(errors);
      expect(errors, "uncaught errors in the page").toEqual([]);
    },
    { auto: true },
  ],
});

/** The file:// address of a file of dist/. */
export function fileUrl(path: string) {
  return pathToFileURL(join(dist, path)).href;
}

/** Expects axe-core to find nothing in the page, or in the part that `selector` matches. */
export async function expectAccessible(page: Page, selector = "html") {
  const axePath = createRequire(import.meta.url).resolve("axe-core/axe.min.js");
  await page.evaluate(readFileSync(axePath, "utf8"));
  const { violations } = await page.evaluate((part) => globalThis.axe.run(part), selector);
  const faults = violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id} at ${node.target}: ${node.failureSummary}`),
  );
  expect(faults).toEqual([]);
}
