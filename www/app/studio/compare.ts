// The card that races the three strategies on the present board, and picks the one to watch.
import { init } from "../../engine/index.ts";
import { nextSlice } from "../../engine/slices.ts";
import {
  type Moment,
  STRATEGIES,
  type Strategy,
  startTrace,
  type Trace,
} from "../../engine/trace.ts";
import { h, setText } from "../../ui/dom.ts";
import type { Language } from "../../ui/language.ts";
import "./compare.css";
import { comparisonText } from "./compare-text.ts";

interface State {
  board: string;
  limit: number;
  strategy: Strategy;
  order?: string;
  language: Language;
}

interface Runner {
  trace: Trace;
  now: Moment;
}

/** A race that nobody stops rests after this many slices, about a minute, to spare the battery. */
const MOST_SLICES = 15_000;

const unfinished = ({ now }: Runner): boolean => now.event !== "done";

function createRow(onclick: () => void) {
  const [name, count, note, bar] = ["name", "count", "note", "bar"].map((part) =>
    h("span", { class: `compare-${part}` }),
  );
  const button = h(
    "button",
    { type: "button", class: "compare-row", onclick },
    name,
    count,
    bar,
    note,
  );
  return { button, name, count, note, bar };
}

export function createComparison(onPick: (strategy: Strategy) => void): {
  element: HTMLElement;
  /** `null` stops all work. */
  update(state: State | null): void;
} {
  let state: State | null = null;
  let runners: Runner[] = [];
  /** Stands for the race that is running; a loop that holds another has been stopped. */
  let running: object | null = null;

  const rows = STRATEGIES.map((strategy) => createRow(() => onPick(strategy)));
  const title = h("h2", { id: "compare-title" });
  const summary = h("span", { role: "status" });
  const toggle = h("button", {
    type: "button",
    class: "button",
    onclick: () => (running ? stop() : race()),
  });
  const element = h(
    "section",
    { class: "card compare", "aria-labelledby": title.id },
    title,
    ...rows.map((row) => row.button),
    h("div", { class: "compare-footer" }, summary, toggle),
  );

  function render(): void {
    if (!state) return;
    const text = comparisonText[state.language];
    const most = Math.max(1, ...runners.map(({ now }) => now.positions));
    for (const [index, strategy] of STRATEGIES.entries()) {
      const row = rows[index];
      const runner: Runner | undefined = runners[index];
      const count = runner?.now.positions.toLocaleString("en");
      row.button.setAttribute("aria-pressed", `${strategy === state.strategy}`);
      setText(row.name, text[strategy].name);
      setText(row.note, text[strategy].note);
      setText(row.count, runner && unfinished(runner) ? `${count}+` : (count ?? "…"));
      row.bar.style.setProperty("--share", `${(runner?.now.positions ?? 0) / most}`);
    }
    const open = runners.some(unfinished);
    const answer =
      runners.length > 0 ? text.agree(runners[0].now.best.length, state.limit < Infinity) : "";
    setText(title, text.title);
    setText(summary, open ? (running ? text.counting : text.stopped) : answer);
    setText(toggle, running ? text.stop : text.resume);
    toggle.hidden = !open;
  }

  function stop(): void {
    running = null;
    render();
  }

  async function race(): Promise<void> {
    const mine = {};
    running = mine;
    await init().catch(stop); // The board itself reports blocked WebAssembly.
    for (let turn = 0; turn < MOST_SLICES; turn++) {
      await nextSlice();
      if (running !== mine || !state) return;
      const { board, limit, order = "UDLR" } = state;
      if (runners.length === 0) {
        runners = STRATEGIES.map((strategy) => startTrace({ board, limit, strategy, order })).map(
          (trace) => ({ trace, now: trace.moment(0) }),
        );
      }
      const open = runners.filter(unfinished);
      if (open.length === 0) break;
      const runner = open[turn % open.length];
      runner.trace.seek(Infinity);
      runner.now = runner.trace.moment(0);
      // Most races end within a few turns, and are shown only then, without a flicker.
      if (turn % 12 === 11) render();
    }
    stop();
  }

  function update(next: State | null): void {
    const changed =
      next?.board !== state?.board || next?.limit !== state?.limit || next?.order !== state?.order;
    state = next && { ...next };
    if (changed) {
      for (const { trace } of runners) trace.free();
      runners = [];
      running = null;
      if (next) void race();
    }
    render();
  }

  return { element, update };
}
