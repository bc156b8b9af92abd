import { h } from "../../ui/dom.ts";
import type * as library from "../../widget/index.ts";
import { byId } from "./page.ts";

declare const Curling: typeof library;

const DIRECTIONS = ["up", "down", "left", "right"] as const;
const SLICE_MILLISECONDS = 8;

/** How many positions plain depth-first search tries under each limit, from 0 to `most`. */
async function countPositions(board: string, most: number): Promise<number[]> {
  await Curling.init();
  const counts = [1];
  // Each position after so many throws, with the number of routes that lead to it.
  let layer = new Map([[board, 1]]);
  let pauseAt = 0;
  for (let throws = 1; throws <= most; throws++) {
    const next = new Map<string, number>();
    counts[throws] = counts[throws - 1];
    for (const [position, routes] of layer) {
      for (const direction of DIRECTIONS) {
        const thrown = Curling.step(position, direction);
        if (thrown.outcome !== "stopped") continue;
        const line = thrown.board.rows.join("/");
        next.set(line, (next.get(line) ?? 0) + routes);
        counts[throws] += routes;
      }
      if (performance.now() < pauseAt) continue;
      await new Promise((resolve) => setTimeout(resolve));
      pauseAt = performance.now() + SLICE_MILLISECONDS;
    }
    layer = next;
  }
  return counts;
}

/** Charts the positions against the limit, with a slider that sets the figure's limit. */
export async function showGrowth(): Promise<void> {
  const figure = byId("growth");
  const slider = byId<HTMLInputElement>("growth-limit");
  const most = Number(slider.max);
  // Where WebAssembly is blocked, the figure says so itself.
  const counts = await countPositions(figure.textContent, most).catch(() => null);
  if (!counts) return;

  const columns = counts.slice(1).map((count, index) => {
    const bar = h("span", { class: "bar" });
    bar.style.setProperty("--share", `${count / counts[most]}`);
    const label = h("span", { class: "count" }, count.toLocaleString("en"));
    return h(
      "li",
      {},
      label,
      bar,
      h("span", { class: "limit", "aria-hidden": "true" }, `${index + 1}`),
    );
  });
  byId("growth-chart").replaceChildren(...columns);

  const show = (): void => {
    const limit = slider.valueAsNumber;
    for (const [index, column] of columns.entries())
      column.classList.toggle("chosen", index + 1 === limit);
    byId("growth-chosen").textContent = `${limit}`;
    byId("growth-positions").textContent = counts[limit].toLocaleString("en");
  };
  slider.addEventListener("input", () => {
    show();
    figure.setAttribute("limit", slider.value);
    figure.setAttribute("at", `${Number.MAX_SAFE_INTEGER}`);
  });
  show();
}
