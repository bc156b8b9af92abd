// What a reader does with the recipes' figure, and what they should see.

import type { Locator, Page } from "@playwright/test";
import { expectLines, press } from "../search/card.ts";
import { test as base, expect } from "../support/projects.ts";
import { files, listen } from "../support/server.ts";

type Serve = (folder: string, headers?: Record<string, string>) => Promise<string>;

export const test = base.extend<{ serve: Serve }>({
  /** Serves a built site and returns its origin. A request to anywhere else fails the test. */
  serve: async ({ context }, use) => {
    const servers = [];
    const strays = [];
    await context.route(
      (url) => !servers.some(({ origin }) => origin === url.origin),
      (route) => {
        strays.push(route.request().url());
        return route.abort();
      },
    );
    await use(async (folder, headers = {}) => {
      const serveFolder = files(folder);
      const server = await listen((request, response) => {
        response.setHeaders(new Headers(headers));
        return serveFolder(request, response);
      });
      servers.push(server);
      return server.origin;
    });
    for (const server of servers) server.close();
    expect(strays).toEqual([]);
  },
});

/** Wins 20001/00000/00030 by keyboard. */
export async function playGame(figure: Locator) {
  await figure.evaluate(async (element) => {
    await customElements.whenDefined("curling-board");
    await element.ready;
    globalThis.outcomes = [];
    element.addEventListener("curling-throw", ({ detail }) => outcomes.push(detail.throw.outcome));
  });
  // The middle square is not in line with the stone, so this click only gives the focus.
  await figure.locator("[part~=board]").click();
  await figure.page().keyboard.press("ArrowRight");
  await figure.page().keyboard.press("ArrowDown");
  await expect.poll(() => figure.evaluate(() => outcomes)).toEqual(["stopped", "goal"]);
  await expect(figure.locator("[part~=status]")).toContainText("2 throws");
}

/** After that game, expects the recipe's last note to be inside the figure, current and styled. */
export async function expectNotes(figure: Locator) {
  const note = figure.locator('li[aria-current="step"]');
  await expect(note).toHaveText("That is the goal.");
  await expect(note).toBeVisible();
  await expect(note).not.toHaveCSS("box-shadow", "none");
}

/** Steps through the Markdown page's search. `keyword` finds a word that the host has coloured. */
export async function expectListing(page: Page, keyword: string) {
  const figure = page.locator("curling-board[mode=search]");
  await expect(figure.locator("[data-lines]").locator(keyword).first()).toHaveText("def");
  await expectLines(figure, ["def search(throws):"]);
  await press(figure, "Step forward");
  await expectLines(figure, ["if block := slide(way):"]);
  await press(figure, "Step forward");
  await expectLines(figure, ["remove(block)", "search(throws + 1)"]);
  await figure.screenshot({ path: test.info().outputPath("listing.png") });
}

/** Expects the board to be painted "light" or "dark", and keeps a picture among the test's output. */
export async function expectTheme(figure: Locator, theme: "light" | "dark") {
  await expect.poll(() => figure.locator("canvas").evaluate(themeOfCanvas)).toBe(theme);
  const path = test.info().outputPath(`${theme}.png`);
  await figure.page().screenshot({ path, animations: "disabled" });
}

function themeOfCanvas(canvas: HTMLCanvasElement) {
  const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
  let [light, dark] = [0, 0];
  for (let i = 0; i < data.length; i += 4) {
    if (data[i + 3] < 255) continue;
    if (data[i + 1] > 127) light++;
    else dark++;
  }
  if (light === dark) return "blank";
  return light > dark ? "light" : "dark";
}

export { expect };
