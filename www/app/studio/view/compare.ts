// The card that races the three strategies on the present board, and picks the one to watch.
import { nextSlice, SLICES_A_SECOND } from "../../../engine/slices.ts";
import { type Moment, STRATEGIES, startTrace, type Trace } from "../../../engine/trace.ts";
import { thousands } from "../../../picture/tree.ts";
import { h, setAttribute, setText } from "../../../ui/dom.ts";
import { button } from "../../shell/controls.ts";
import type { Studio } from "../state/studio.ts";
import { t } from "../text/index.ts";
import { renderWith } from "./controls.ts";

interface Runner {
  trace: Trace;
  now: Moment;
}

/** A race that nobody stops rests after a minute, to spare the battery. */
const MOST_SLICES = 60 * SLICES_A_SECOND;

const unfinished = ({ now }: Runner): boolean => now.event !== "done";

function createRow(onclick: () => void) {
  const [name, count, note, bar] = ["name", "count", "note", "bar"].map((part) =>
    h("span", { class: `compare-${part}` }),
  );
  const attributes = { type: "button", class: "compare-row", onclick };
  return { element: h("button", attributes, name, count, bar, note), name, count, note, bar };
}

export function createComparison(studio: Studio): HTMLElement {
  /** One for each strategy. There are none outside Watch the search. */
  let runners: Runner[] = [];
  /** What the runners search: the board, the limit and the order. */
  let course = "";
  let running = new AbortController();

  const rows = STRATEGIES.map((strategy) => createRow(() => studio.setViewing({ strategy })));
  const title = h("h2", { id: "compare-title" });
  const summary = h("span", { role: "status" });
  const toggle = button("", () => (running.signal.aborted ? race() : stop()));
  const element = h(
    "section",
    { class: "card compare", "aria-labelledby": title.id },
    title,
    ...rows.map((row) => row.element),
    h("div", { class: "compare-footer" }, summary, toggle),
  );

  function render(): void {
    element.hidden = runners.length === 0;
    if (element.hidden) return;
    const text = t().compare;
    const { figure } = studio.sheet;
    const most = Math.max(1, ...runners.map(({ now }) => now.positions));
    for (const [index, strategy] of STRATEGIES.entries()) {
      const [row, runner] = [rows[index], runners[index]];
      const { positions } = runner.now;
      setAttribute(row.element, "aria-pressed", strategy === figure.strategy);
      setText(row.name, text[strategy].name);
      setText(row.note, text[strategy].note);
      setText(row.count, thousands(positions) + (unfinished(runner) ? "+" : ""));
      row.bar.style.setProperty("--share", `${positions / most}`);
    }
    const [isOpen, isStopped] = [runners.some(unfinished), running.signal.aborted];
    const answer = text.agree(runners[0].now.best.length, figure.limit < Infinity);
    setText(title, text.title);
    setText(summary, isOpen ? (isStopped ? text.stopped : text.counting) : answer);
    setText(toggle, isStopped ? text.resume : t().stop);
    toggle.hidden = !isOpen;
  }

  function stop(): void {
    running.abort();
    render();
  }

  async function race(): Promise<void> {
    running = new AbortController();
    const { signal } = running;
    for (let turn = 0; turn < MOST_SLICES && runners.some(unfinished); turn++) {
      await nextSlice();
      if (signal.aborted) return;
      const open = runners.filter(unfinished);
      const runner = open[turn % open.length];
      runner.trace.run("step", Infinity);
      runner.now = runner.trace.moment(0);
      // Most races end within a few turns, and are shown only then, without a flicker.
      if (turn % 12 === 11) render();
    }
    stop();
  }

  renderWith(studio, () => {
    const { mode, board, limit, order } = studio.sheet.figure;
    const next = mode === "search" ? `${board} ${limit} ${order}` : "";
    if (next !== course) {
      course = next;
      running.abort();
      for (const { trace } of runners) trace.free();
      runners = (course ? STRATEGIES : []).map((strategy) => {
        const trace = startTrace({ board, limit, strategy, order });
        return { trace, now: trace.moment(0) };
      });
      void race();
    }
    render();
  });
  return element;
}
