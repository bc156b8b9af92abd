import type { SearchState } from "../../../model/modes/search.ts";
import { isCut } from "../../../model/modes/tree.ts";
import { boundText } from "../../../picture/scenes/search.ts";
import { thousands } from "../../../picture/tree.ts";
import { live } from "../../../ui/controls.ts";
import { h, keepChildren, setAttribute, setText } from "../../../ui/dom.ts";
import { icon, setIcon } from "../../../ui/icons.ts";
import type { Ui } from "../../ui.ts";
import { boundHere, describeStep, pseudocode } from "./sentences.ts";

type Count = "positions" | "limit" | "bound" | "allowed" | "step";

/** The longest listing. Shorter ones take as much room, so that nothing jumps. */
const CODE_LINES = 9;
/** More than fit on a line. */
const MOST_ARROWS = 32;

/** A route on one line. When it is too long, its last throws show. */
function arrows(ui: Ui<SearchState>, name: "stack" | "best"): HTMLElement[] {
  const row = h("span", { class: "arrows-line", role: "img" });
  ui.bind(() => {
    const ways = ui.state.now[name].slice(-MOST_ARROWS).map(({ direction }) => direction);
    setAttribute(row, "aria-label", `${ways.map((way) => ui.text[way])}`);
    row.hidden = ways.length === 0;
    keepChildren(row, ways.length, () => icon("up")).forEach((arrow, index) => {
      setIcon(arrow, ways[index]);
    });
  });
  return [
    live(ui, h("span", { class: "muted" }), () => ui.text[name]),
    live(ui, h("b"), () => `${ui.state.now[name].length || "–"}`),
    h("span", {}, row),
  ];
}

/** The card beside the board: what just happened, where in the code, and the counts. */
export function searchCard(ui: Ui<SearchState>): HTMLElement {
  const news = h("p");
  const lines = Array.from({ length: CODE_LINES }, () => h("div"));
  const count = (name: Count, value: () => number | string): HTMLElement => {
    const label = live(ui, h("span", { class: "muted" }), () => `${ui.text[name]} `);
    const figure = live(ui, h("b"), () => thousands(value()));
    return h("p", { class: name }, label, figure);
  };
  const positions = count("positions", () => ui.state.now.positions);
  const limit = count("limit", () => boundText(ui.state.figure.limit));
  const bound = count("bound", () => boundHere(ui.state));
  const allowed = count("allowed", () => ui.state.now.allowance);
  const total = (): string =>
    ui.state.ends ? ` / ${thousands(ui.state.furthest)}` : ` · ${ui.text.endUnknown}`;
  const progress = count("step", () => ui.state.at);
  progress.append(live(ui, h("span", { class: "muted" }), total));

  ui.bind(() => {
    const { state, text } = ui;
    const { now, racing, pointed } = state;
    // While the board shows something else, the line says so and no code is marked.
    const aside = pointed !== undefined ? text.pointed : racing && text.busy;
    const ended = isCut(now.event) || now.event === "blocked" || now.event === "fell";
    setText(news, aside || describeStep(ui));
    setAttribute(news, "class", `news ${aside ? "" : ended ? "ended" : now.event}`);
    limit.hidden = !!state.bound;
    bound.hidden = allowed.hidden = !state.bound;
    const listing = pseudocode(ui);
    lines.forEach((line, index) => {
      const [source, ...events] = listing[index] ?? [""];
      setText(line, source);
      setAttribute(line, "aria-current", !aside && events.includes(now.event));
    });
  });

  const routes = h("div", { class: "routes" }, ...arrows(ui, "stack"), ...arrows(ui, "best"));
  const counts = h("div", { class: "counts" }, positions, limit, bound, allowed);
  const facts = h("div", { class: "facts" }, news, routes, counts, progress);
  return h(
    "div",
    { part: "status", class: "search" },
    facts,
    h("div", { class: "code" }, ...lines),
  );
}
