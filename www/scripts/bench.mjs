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

/** Runs in the page: `whatIf` and a loop over `solve`, the best of five times each, in turn. */
async function raceWhatIf(boards) {
  const { solve, whatIf } = globalThis.Curling;
  const loop = (board) => {
    const answer = solve(board).throws;
    const stride = board.indexOf("/") + 1;
    const changes = [];
    for (let at = 0; at < board.length; at++) {
      const other = { 0: "1", 1: "0" }[board[at]];
      if (!other) continue;
      const { throws } = solve(board.slice(0, at) + other + board.slice(at + 1));
      if (throws === answer) continue;
      changes.push({ x: at % stride, y: Math.floor(at / stride), throws: throws ?? null });
    }
    return changes;
  };
  const [looped, direct] = [loop, whatIf].map((work) => ({ work, seconds: Infinity }));
  for (let count = 0; count < 5; count++) {
    for (const runner of [looped, direct]) {
      const start = performance.now();
      runner.results = [];
      for (const board of boards) runner.results.push(await runner.work(board));
      runner.seconds = Math.min(runner.seconds, (performance.now() - start) / 1000);
    }
  }
  const agree = JSON.stringify(looped.results) === JSON.stringify(direct.results);
  return { loop: looped.seconds, whatIf: direct.seconds, agree };
}

/** Runs in the page: the best of five times for one throw on each board, given as an object. */
function timeSteps(texts) {
  const { parse, step } = globalThis.Curling;
  const boards = texts.flatMap((text) => parse(text));
  const once = () => {
    const start = performance.now();
    for (const board of boards) step(board, "right");
    return (performance.now() - start) / 1000;
  };
  return Math.min(...Array.from({ length: 5 }, once));
}

function measureNatively() {
  const args = ["bench", "--quiet", "-p", "curling-core", "--bench", "solver"];
  const lines = run("cargo", args, { stdio: ["ignore", "pipe", 2] });
  return lines
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}

function perBoard(set, seconds) {
  const microseconds = (seconds * 1e6) / set.boards.length;
  return microseconds < 1000
    ? `${microseconds.toFixed(1)} µs`
    : `${(microseconds / 1000).toFixed(1)} ms`;
}

async function whatIfRow(page, set) {
  const { loop, whatIf, agree } = await page.evaluate(raceWhatIf, set.boards);
  if (!agree) throw new Failure(`whatIf and the loop over solve disagree on "${set.name}".`);
  const times = [loop, whatIf].map((seconds) => perBoard(set, seconds));
  return [set.name, String(set.boards.length), ...times, `${(loop / whatIf).toFixed(1)}×`];
}

function row(set, inBrowser) {
  const each = (seconds) => perBoard(set, seconds);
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
    for (const set of sets.filter((set) => !set.whatIf)) {
      const { seconds, results } = await page.evaluate(timeInPage, set);
      if (String(results) !== String(set.answers ?? set.boards)) {
        throw new Failure(`Chromium and the native build disagree on "${set.name}".`);
      }
      rows.push(row(set, seconds));
    }
    console.log(`\n${cpus()[0]?.model.trim()}, one thread, Chromium ${browser.version()}\n`);
    printTable(rows);
    console.log('\n"plain" and "solver" are native, on boards already read.');
    console.log('"native" and "Chromium" are the solver too, but go from text to answer.\n');

    const [random] = sets;
    const stepping = perBoard(random, await page.evaluate(timeSteps, random.boards));
    console.log(`step on ${random.name}, in Chromium: ${stepping}\n`);

    const races = [["What if, in Chromium", "boards", "loop", "whatIf", "faster"]];
    for (const set of sets.filter((set) => set.whatIf)) races.push(await whatIfRow(page, set));
    printTable(races);
  } finally {
    await browser.close();
  }
});
