// The journeys' harness: a user with a real mouse and keyboard, in the project's engine.

import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { test as base, expect } from "@playwright/test";
import { dist } from "../../scripts/lib/run.mjs";
import { files, listen } from "../support/server.ts";
import type { Driver } from "./drivers/driver.ts";
import { startFirefox } from "./drivers/firefox.ts";
import { startWebKit } from "./drivers/webkit.ts";

export { expect };

/** A control's name, or what `sight.find` takes. */
type Target = string | { css?: string; name?: string; within?: string };
type Engine = { driver: Driver; downloads: string };

const SIGHT = `<script>${readFileSync(new URL("sight.js", import.meta.url))}</script>`;
const KEYS = {
  Control: process.platform === "darwin" ? "Meta" : "Control",
  Left: "ArrowLeft",
  Up: "ArrowUp",
  Right: "ArrowRight",
  Down: "ArrowDown",
};

const query = (target: Target) => (typeof target === "string" ? { name: target } : target);

/** Tries until `attempt` does not throw, and gives its result. */
export async function eventually<Result>(attempt: () => Result | Promise<Result>) {
  let result: Result;
  await expect(async () => {
    result = await attempt();
  }).toPass({ intervals: [50], timeout: 30_000 });
  return result;
}

class User {
  constructor(
    readonly engine: Engine,
    readonly origin: string,
    readonly pages: Map<string, string>,
  ) {}

  /** Opens an address, relative to the site. */
  visit(address: string) {
    return this.engine.driver.visit(new URL(address, `${this.origin}/site/`).href);
  }

  /** Opens a page of an author's own. */
  open(html: string) {
    const path = `/${this.pages.size}.html`;
    this.pages.set(path, `<!doctype html><html lang="en"><head><meta charset="utf-8">${html}`);
    return this.visit(path);
  }

  reload() {
    return this.engine.driver.reload();
  }

  /** Runs a function in the page. */
  run(action, ...args) {
    return this.engine.driver.evaluate(`(${action})(...${JSON.stringify(args)})`);
  }

  /** Runs a function in the page on an element, once that is on show. */
  read(target: Target, action, ...args) {
    const script = `(target, ...args) => (${action})(sight.find(target), ...args)`;
    return eventually(() => this.run(script, query(target), ...args));
  }

  /** Waits until an element shows some text. */
  sees(target: Target, wanted: string | RegExp) {
    // biome-ignore lint/performance/useDomNodeTextContent: hidden text must not count
    const shown = () => this.run((target) => sight.find(target).innerText, query(target));
    return eventually(async () => expect(await shown()).toMatch(wanted));
  }

  /** A point of the window, given as shares of an element's width and height. */
  pointIn(target: Target, shares = [0.5, 0.5]) {
    return this.read(target, (element, shares) => sight.pointIn(element, shares), shares);
  }

  async click(target: Target) {
    await this.drag(await this.pointIn(target));
  }

  /** Presses the mouse at one point, and lets go at another or the same. */
  drag(from, to = from) {
    return this.engine.driver.drag(from, to);
  }

  /** Presses keys in turn, such as "Right" and "Control+z". */
  async press(...chords: string[]) {
    for (const chord of chords) {
      await this.engine.driver.press(chord.split("+").map((key) => KEYS[key] ?? key));
    }
  }

  /** Puts text on the real clipboard, as a copy from elsewhere would. */
  async copy(text: string) {
    await this.run((text) => {
      const area = document.body.appendChild(document.createElement("textarea"));
      area.style.cssText = "position: fixed; top: 0";
      area.value = text;
      area.focus();
      area.select();
    }, text);
    await this.press("Control+c");
    await this.run(() => document.activeElement.remove());
  }

  /** Waits for a downloaded file whose name ends so, and which `isWhole` accepts. */
  download(ending: string, isWhole: (bytes: Buffer) => boolean) {
    const { downloads } = this.engine;
    return eventually(() => {
      const name = readdirSync(downloads).find((name) => name.endsWith(ending));
      expect(name, `a download of ${ending}`).toBeDefined();
      const bytes = readFileSync(join(downloads, name));
      expect(isWhole(bytes), `${name} is whole`).toBe(true);
      rmSync(join(downloads, name));
      return bytes;
    });
  }

  /** Leaves a picture of the window in target/engines, for a person to look at. */
  async screenshot(name: string) {
    const png = await this.engine.driver.screenshot();
    writeFileSync(test.info().outputPath(`${name}.png`), png, "base64");
  }
}

export const test = base.extend<{ user: User }, { engine: Engine }>({
  engine: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from here
    async ({}, use, { project }) => {
      const home = mkdtempSync(join(tmpdir(), "curling-"));
      const downloads = join(home, "downloads");
      mkdirSync(downloads);
      const start = project.name === "webkit" ? startWebKit : startFirefox;
      const driver = await start({ home, downloads });
      await use({ driver, downloads });
      await driver.quit();
      rmSync(home, { recursive: true, force: true, maxRetries: 10 });
    },
    { scope: "worker", timeout: 180_000 },
  ],

  /** Each test has an origin of its own, and so empty storage. An uncaught error fails it. */
  user: async ({ engine }, use, info) => {
    const errors = [];
    const pages = new Map();
    const serveDist = files(dist);
    const server = await listen(async (request, response) => {
      const { pathname } = new URL(request.url, server.origin);
      if (pathname === "/error") return response.end(void errors.push(await text(request)));
      if (!pathname.endsWith(".html")) return serveDist(request, response);
      const html = pages.get(pathname) ?? readFileSync(join(dist, pathname), "utf8");
      response.writeHead(200, { "content-type": "text/html; charset=utf-8" });
      response.end(html.replace("<head>", () => `<head>${SIGHT}`));
    });
    const user = new User(engine, server.origin, pages);
    await use(user);
    if (info.status !== info.expectedStatus) await user.screenshot("failure");
    await user.visit("about:blank");
    server.close();
    expect(errors, "uncaught errors in the page").toEqual([]);
  },
});
