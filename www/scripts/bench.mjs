// npm run bench: times the solver natively and in Chromium, beside a plain depth-first search.

import { cpus } from "node:os";
import { join } from "node:path";
import { build } from "./build/index.mjs";
import { dist, Failure, main, run } from "./lib/run.mjs";
import { setUp } from "./setup/index.mjs";
import { needTools } from "./setup/system.mjs";

/** Runs in the page: the best of five times in seconds, as the native half takes, and the results. */
async function timeInPage({ boards, limit = Infinity, generate }) {
  const { Curling } = globalThis;
  await Curling.init();
  const solveAll = () => boards.map((board) => Curling.solve(board, { limit }).throws ?? 0);
  const generateAll = async () => {
    const made = [];
    for (const seed of boards.keys()) made.push(await Curling.generate({ ...generate, seed }));
    return made.map((board) => board.rows.join("/"));
  };
  let best = { seconds: Infinity };
  for (let count = 0; count < 5; count++) {
    const start = performance.now();
    const results = await (generate ? generateAll() : solveAll());
    const seconds = (performance.now() - start) / 1000;
    if (seconds < best.seconds) best = { seconds, results };
  }
  return best;
}

function measureNatively() {
  const args = ["bench", "--quiet", "-p", "curling-core", "--bench", "solver"];
  const lines = run("cargo", args, { stdio: ["ignore", "pipe", 2] });
  return lines
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}

function row(set, inBrowser) {
  const each = (seconds) => {
    const microseconds = (seconds * 1e6) / set.boards.length;
    return microseconds < 1000
      ? `${microseconds.toFixed(1)} µs`
      : `${(microseconds / 1000).toFixed(1)} ms`;
  };
  return [
    set.name,
    String(set.boards.length),
    set.plain ? each(set.plain) : "",
    set.search ? each(set.search) : "",
    set.plain ? `${(set.plain / set.search).toFixed(0)}×` : "",
    each(set.native),
    each(inBrowser),
    `${(inBrowser / set.native).toFixed(1)}×`,
  ];
}

function printTable(rows) {
  const widths = rows[0].map((_, column) => Math.max(...rows.map((cells) => cells[column].length)));
  const pad = (cell, column) => (column ? cell.padStart(widths[column]) : cell.padEnd(widths[0]));
  for (const cells of rows) console.log(cells.map(pad).join("  "));
}

await main(async () => {
  const [executablePath] = needTools("chromium");
  setUp();
  await build(["library"]);
  console.error("Making boards and timing them natively");
  const sets = measureNatively();

  const { chromium } = await import("@playwright/test");
  const browser = await chromium.launch({ executablePath });
  try {
    const page = await browser.newPage();
    await page.addScriptTag({ path: join(dist, "curling-board.js") });
    const rows = [
      ["Time per board", "boards", "plain", "solver", "faster", "native", "Chromium", "slower"],
    ];
    for (const set of sets) {
      const { seconds, results } = await page.evaluate(timeInPage, set);
      if (String(results) !== String(set.answers ?? set.boards)) {
        throw new Failure(`Chromium and the native build disagree on "${set.name}".`);
      }
      rows.push(row(set, seconds));
    }
    console.log(`\n${cpus()[0]?.model.trim()}, one thread, Chromium ${browser.version()}\n`);
    printTable(rows);
    console.log('\n"plain" and "solver" are native, on boards already read.');
    console.log('"native" and "Chromium" are the solver too, but go from text to answer.');
  } finally {
    await browser.close();
  }
});
