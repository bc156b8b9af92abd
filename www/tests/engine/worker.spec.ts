import { expect, test } from "../support/index.ts";

const SOLVE = `postMessage([await Curling.solveAsync("2013"), Curling.step("23", "right").outcome])`;

for (const [type, source] of [
  ["classic", `importScripts("curling-board.js"); (async () => ${SOLVE})()`],
  ["module", `import * as Curling from "./curling-board.mjs"; ${SOLVE}`],
]) {
  test(`works in a ${type} worker`, async ({ page, open, server }) => {
    const url = server.add(`${type}-worker.js`, source, { "content-type": "text/javascript" });
    await open("", { script: false });
    const message = await page.evaluate(
      ([url, type]) =>
        new Promise((resolve, reject) => {
          const worker = new Worker(url, { type });
          worker.onmessage = ({ data }) => resolve(data);
          worker.onerror = ({ message }) => reject(new Error(message));
        }),
      [url, type],
    );
    expect(message).toEqual([{ status: "solved", throws: 2, route: ["right", "right"] }, "goal"]);
  });
}
