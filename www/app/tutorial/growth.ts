import { h } from "../../widget/dom.ts";
import type * as library from "../../widget/index.ts";
import { byId } from "./page.ts";

declare const Curling: typeof library;

const DIRECTIONS = ["up", "down", "left", "right"] as const;
const SLICE_MILLISECONDS = 6;

/** Yields the depth of every position that plain depth-first search tries. */
function* depths(board: library.Board | string, limit: number, throws = 0): Generator<number> {
  yield throws;
  if (throws === limit) return;
  for (const direction of DIRECTIONS) {
    const thrown = Curling.step(board, direction);
    if (thrown.outcome === "stopped") yield* depths(thrown.board, limit, throws + 1);
  }
}

/** How many positions are tried under each limit, from 0 to `most`. */
async function countPositions(board: string, most: number): Promise<number[]> {
  await Curling.init();
  const counts: number[] = Array(most + 1).fill(0);
  let pauseAt = 0;
  for (const depth of depths(board, most)) {
    for (let limit = depth; limit <= most; limit++) counts[limit] += 1;
    if (performance.now() < pauseAt) continue;
    await new Promise((resolve) => setTimeout(resolve));
    pauseAt = performance.now() + SLICE_MILLISECONDS;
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
