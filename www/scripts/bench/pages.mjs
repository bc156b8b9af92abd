// The measurements of `npm run bench:pages`. Each yields rows: what, aim, by the clock, CPU time.

import { Failure } from "../lib/run.mjs";
import { maze, randomBoard } from "./boards.mjs";
import { between, quantile, record, recordFrames } from "./recording.mjs";

const PAGES = ["index.html", "tutorial/index.html", "tutorial/zh.html", "check/index.html"];
const SLOWDOWN = 6;
const LOADS = 3;

const ms = (time) => `${time.toFixed(time < 100 ? 1 : 0)} ms`;
const row = (what, aim, { clock, cpu }) => [what, aim, ms(clock), ms(cpu)];

/** Runs in the page. Marks the first board drawn or, on the check page, the test file. */
function markFirstFigure() {
  const mark = () => {
    globalThis.shown ??= performance.mark("shown");
  };
  const { fill } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.fill = function (...shape) {
    fill.apply(this, shape);
    queueMicrotask(mark);
  };
  const { get, set } = Object.getOwnPropertyDescriptor(HTMLTextAreaElement.prototype, "value");
  Object.defineProperty(HTMLTextAreaElement.prototype, "value", {
    get,
    set(text) {
      set.call(this, text);
      if (text.endsWith("\n0 0\n")) mark();
    },
  });
}

async function load(visit, address, rate) {
  const page = await visit();
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate });
  await page.addInitScript(markFirstFigure);
  const { tasks, marks } = await record(page, async () => {
    await page.goto(address);
    await page.waitForFunction(() => globalThis.shown, null, { polling: 100 });
    // The other figures start after the first.
    await page.waitForTimeout(300 * (rate + 1));
  });
  const [shown] = marks("shown");
  const start = shown - (await page.evaluate(() => globalThis.shown.startTime));
  const own = tasks.filter((task) => task.start >= start);
  return { first: between(own, start, shown), longest: quantile(own, 1) };
}

export async function* loading(visit) {
  for (const address of PAGES) {
    const [slowed, plain] = [[], []];
    for (let count = 0; count < LOADS; count++) {
      slowed.push(await load(visit, address, SLOWDOWN));
      plain.push(await load(visit, address, 1));
    }
    const median = (loads, name) =>
      quantile(
        loads.map((each) => each[name]),
        0.5,
      );
    // Chromium slows a thread by making it spin, so CPU time comes from loads at full speed.
    const time = (name) => ({
      clock: median(slowed, name).clock,
      cpu: median(plain, name).cpu * SLOWDOWN,
    });
    yield row(`${address}, slowed: first figure`, "1000 ms", time("first"));
    yield row(`${address}, slowed: longest task`, "200 ms", time("longest"));
  }
}

export async function* searching(visit) {
  for (const speed of [2, 20, 5000]) {
    const fields = `mode=search&strategy=plain&at=20000&board=${randomBoard(20, 0.4)}`;
    const page = await visit(`index.html#${fields}`);
    const board = page.locator("curling-board");
    await board.getByRole("treeitem").first().waitFor();
    await page.waitForFunction(() => document.querySelector("curling-board").at === 20000);
    await board.getByRole("combobox", { name: "Speed" }).selectOption(`${speed}`);
    await board.evaluate((board) => board.play());
    const frames = await recordFrames(page, () => page.waitForTimeout(3000));
    if (!(await board.getByRole("button", { name: "Pause" }).isVisible())) {
      throw new Failure("The search ended too soon to be measured.");
    }
    const mean = (kind) => frames.reduce((sum, frame) => sum + frame[kind], 0) / frames.length;
    const rate = `${(1000 / mean("clock")).toFixed(0)} a second`;
    yield [`Search, ${speed} steps a second: frames`, "60 a second", rate, ms(mean("cpu"))];
  }
}

export async function* painting(visit) {
  const page = await visit(`index.html#board=${randomBoard(64, 0.3)}`);
  const canvas = page.locator("curling-board canvas");
  await canvas.hover();
  const { x, y, width, height } = await canvas.boundingBox();
  const moveTo = (turn) =>
    page.mouse.move(
      x + width * (0.5 + 0.4 * Math.cos(turn)),
      y + height * (0.5 + 0.4 * Math.sin(turn)),
    );
  await moveTo(0);
  const frames = await recordFrames(page, async () => {
    await page.mouse.down();
    for (let turn = 0; turn < 6; turn += 0.04) await moveTo(turn);
    await page.mouse.up();
  });
  // Frames pass between two moves of the mouse too, and those would flatter the median.
  const painted = frames.filter(({ moved }) => moved);
  yield row("Painting 64 × 64: median frame", "16.7 ms", quantile(painted, 0.5));
  yield row("Painting 64 × 64: worst frame", "", quantile(frames, 1));
}

/** Runs in the page. Turns advice on, and marks each slice of work for two seconds. */
async function advise(board, limit) {
  const { set } = Object.getOwnPropertyDescriptor(MessagePort.prototype, "onmessage");
  Object.defineProperty(MessagePort.prototype, "onmessage", {
    set(listener) {
      set.call(this, () => {
        performance.mark("slice");
        listener();
      });
    },
  });
  const pause = (time) => new Promise((resolve) => setTimeout(resolve, time));
  await pause(500);
  performance.mark("slice");
  Object.assign(board, { whatIf: true, limit });
  await pause(2000);
}

export async function* advising(visit) {
  const library = await visit("tutorial/index.html");
  const { rows } = await library.evaluate(() =>
    globalThis.Curling.generate({ width: 64, height: 64, throws: 10, seed: 1 }),
  );
  for (const [what, squares, limit] of [
    ["What if", rows.join("/"), 10],
    ["Why not", rows.join("/"), 7],
    ["A maze with no limit", maze(64), "none"],
  ]) {
    const page = await visit(`index.html#board=${squares}`);
    await page.waitForFunction(() => document.querySelector("curling-board")?.verdict);
    const board = page.locator("curling-board");
    const { tasks, marks } = await record(page, () => board.evaluate(advise, limit));
    const times = marks("slice");
    const slices = tasks.filter(({ start, clock }) =>
      times.some((time) => time >= start && time <= start + clock),
    );
    yield row(`${what}, 64 × 64: longest of ${slices.length} slices`, "8 ms", quantile(slices, 1));
  }
}
