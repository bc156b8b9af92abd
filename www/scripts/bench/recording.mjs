// What a page's main thread did, from Chromium's trace. Times are in milliseconds. `clock` is real
// time, and `cpu` is the thread's own, which other programs on the machine hardly change.

const CATEGORIES = ["disabled-by-default-devtools.timeline", "blink.user_timing"];

/** Runs `action`, and gives the page's tasks, and its `performance.mark`s by name. */
export async function record(page, action) {
  const browser = page.context().browser();
  await browser.startTracing(page, { categories: CATEGORIES });
  await action();
  await page.evaluate(() => void performance.mark("end"));
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  const { pid, tid } = traceEvents.find(({ name }) => name === "end");
  const events = traceEvents.filter((event) => event.pid === pid && event.tid === tid);
  const tasks = events
    .filter(({ name, dur }) => name === "RunTask" && dur)
    .map(({ ts, dur, tdur = 0 }) => ({ start: ts / 1000, clock: dur / 1000, cpu: tdur / 1000 }));
  const marks = (name) =>
    events
      .filter((event) => event.name === name)
      .map(({ ts }) => ts / 1000)
      .sort((a, b) => a - b);
  return { tasks, marks };
}

/** The time from one moment to another, and the CPU time of the tasks that began in it. */
export function between(tasks, from, to) {
  const begun = tasks.filter(({ start }) => start >= from && start < to);
  return { clock: to - from, cpu: begun.reduce((sum, { cpu }) => sum + cpu, 0) };
}

/** Runs `action`, and gives each frame's times, and whether the pointer moved in it. */
export async function recordFrames(page, action) {
  await page.evaluate(() => addEventListener("pointermove", () => performance.mark("move"), true));
  const { tasks, marks } = await record(page, async () => {
    await page.evaluate(function markFrame() {
      globalThis.request = requestAnimationFrame(() => {
        performance.mark("frame");
        markFrame();
      });
    });
    await action();
    await page.evaluate(() => cancelAnimationFrame(globalThis.request));
  });
  const [frames, moves] = [marks("frame"), marks("move")];
  return frames.slice(1).map((end, index) => ({
    ...between(tasks, frames[index], end),
    moved: moves.some((time) => time >= frames[index] && time < end),
  }));
}

/** The time that a share of `times` are within: 0.5 is the median, and 1 the worst. */
export function quantile(times, share) {
  const pick = (kind) =>
    times.map((time) => time[kind]).sort((a, b) => a - b)[Math.round(share * (times.length - 1))];
  return { clock: pick("clock"), cpu: pick("cpu") };
}
