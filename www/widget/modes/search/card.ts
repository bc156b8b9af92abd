import type { Strategy, TraceEvent } from "../../../engine/trace.ts";
import { find, STONE } from "../../../model/squares.ts";
import { h, setAttribute, setText } from "../../../ui/dom.ts";
import { ICONS, icon } from "../../../ui/icons.ts";
import { live } from "../../controls/button.ts";
import type { Figure } from "../../figure/figure.ts";
import type { SearchMode } from "./index.ts";
import { boundText, isCutOff } from "./scene.ts";
import type { SearchText } from "./text.ts";

/** The longest listing. Shorter ones take as much room, so that nothing jumps. */
const CODE_LINES = 9;
/** More than fit on a line. */
const MOST_ARROWS = 32;

/** A line of pseudocode, and the events that happen on it. */
type Line = [string, ...TraceEvent[]];

function pseudocode(strategy: Strategy, { code }: SearchText): Line[] {
  const head: Line = ["search(throws):", "start"];
  const limit: Line = ["  if throws = limit: return", "limit"];
  const openings: Record<Strategy, Line[]> = {
    plain: [head, limit],
    pruned: [head, limit, ["  if throws + 1 ≥ best: return", "noBetter"]],
    bounded: [
      ["for allowed = bound…limit: search(0)", "start"],
      [head[0]],
      ["  if throws + bound > allowed: return", "tooFar"],
    ],
  };
  return [
    ...openings[strategy],
    [`  for ${code.each}:`],
    [`    if ${code.fails}: continue`, "blocked", "fell"],
    [`    if ${code.goal}: ${code.keep}; ${strategy === "bounded" ? "exit" : "continue"}`, "goal"],
    [`    ${code.break}`, "broke"],
    ["    search(throws + 1)", "broke"],
    [`    ${code.restore}`, "restored"],
  ];
}

const boundHere = (mode: SearchMode): string =>
  boundText(mode.run.trace, find(mode.position(), STONE));

/** What the last step did, in a line. */
export function describeStep({ text, settings }: Figure, mode: SearchMode): string {
  const { event, leg, stack, best, allowance, step } = mode.run.now;
  const { events, colon, round, noneWithin, noRoute } = mode.text;
  const said = events[event];
  if (event === "start" && step > 0) return round + colon + text.throws(allowance);
  if (event === "tooFar")
    return `${said}${colon}${stack.length} + ${boundHere(mode)} > ${allowance}`;
  if (event === "done") {
    const none = settings.limit < Infinity ? noneWithin : noRoute;
    return said + colon + (best.length > 0 ? text.throws(best.length) : none);
  }
  return leg && event !== "restored" ? text[leg.direction] + colon + said : said;
}

/** A route on one line. When it is too long, its last throws show. */
function arrows(figure: Figure, mode: SearchMode, name: "stack" | "best"): HTMLElement[] {
  const row = h("span", { class: "arrows-line", role: "img" });
  figure.bind(() => {
    const ways = mode.run.now[name].slice(-MOST_ARROWS).map((leg) => leg.direction);
    const spoken = `${ways.map((way) => figure.text[way])}`;
    if (spoken === row.ariaLabel) return;
    row.ariaLabel = spoken;
    row.hidden = !spoken;
    row.replaceChildren(...ways.map((way) => icon(ICONS[way])));
  });
  return [
    live(figure, h("span", { class: "muted" }), () => mode.text[name]),
    live(figure, h("b"), () => `${mode.run.now[name].length || "–"}`),
    h("span", {}, row),
  ];
}

/** The card beside the board: what just happened, where in the code, and the counts. */
export function searchCard(figure: Figure, mode: SearchMode): HTMLElement {
  const news = h("p");
  const lines = Array.from({ length: CODE_LINES }, () => h("div"));
  const count = (
    name: "positions" | "step" | "limit" | "bound" | "allowed",
    value: () => number | string,
  ): HTMLElement =>
    h(
      "p",
      { class: name },
      live(figure, h("span", { class: "muted" }), () => `${mode.text[name]} `),
      live(figure, h("b"), () => value().toLocaleString("en")),
    );
  const limit = count("limit", () => figure.settings.limit);
  const bound = count("bound", () => boundHere(mode));
  const allowed = count("allowed", () => mode.run.now.allowance);

  figure.bind(() => {
    const { strategy } = figure.settings;
    const { now } = mode.run;
    const racing = mode.run.racing(mode.speed);
    const ended = isCutOff(now) || now.event === "blocked" || now.event === "fell";
    setText(news, racing ? mode.text.racing : describeStep(figure, mode));
    setAttribute(news, "class", `news ${racing ? "" : ended ? "ended" : now.event}`);
    limit.hidden = strategy === "bounded";
    bound.hidden = allowed.hidden = !limit.hidden;
    const listing = pseudocode(strategy, mode.text);
    lines.forEach((line, index) => {
      const [source, ...events] = listing[index] ?? [""];
      setText(line, source);
      setAttribute(line, "aria-current", !racing && events.includes(now.event));
    });
  });

  return h(
    "div",
    { part: "status", class: "search" },
    h(
      "div",
      { class: "facts" },
      news,
      h(
        "div",
        { class: "routes" },
        ...arrows(figure, mode, "stack"),
        ...arrows(figure, mode, "best"),
      ),
      h(
        "div",
        { class: "counts" },
        count("positions", () => mode.run.now.positions),
        count("step", () => mode.at()),
        limit,
        bound,
        allowed,
      ),
    ),
    h("div", { class: "code" }, ...lines),
  );
}
