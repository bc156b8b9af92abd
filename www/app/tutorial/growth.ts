import { thousands } from "../../picture/tree.ts";
import { h } from "../../ui/dom.ts";
import { byId } from "./page.ts";

/**
 * The positions that plain search tries on the crowded board, under limits of 1, 2, 3, …
 * The figure counts the chosen one live, and a test compares them all with it.
 */
const POSITIONS = [
  3, 10, 32, 99, 288, 788, 2059, 5182, 12_574, 29_656, 68_510, 155_167, 345_445, 756_863, 1_633_309,
];

function column(limit: string, count: string, share: number): HTMLElement {
  const bar = h("span", { class: "bar" });
  bar.style.setProperty("--share", `${share}`);
  return h(
    "li",
    {},
    h("span", { class: "count" }, count),
    bar,
    h("span", { "aria-hidden": "true" }, limit),
  );
}

/** Charts the positions against the limit. The slider alone sets the limit; its last stop is none. */
export function showGrowth(): void {
  const figure = byId("growth");
  const slider = byId<HTMLInputElement>("growth-limit");
  const counts = POSITIONS.map(thousands);
  const most = Math.max(...POSITIONS);
  const columns = [
    ...POSITIONS.map((count, index) => column(`${index + 1}`, counts[index], count / most)),
    column("∞", "?", 1),
  ];
  byId("growth-chart").replaceChildren(...columns);

  const show = (): void => {
    const chosen = slider.valueAsNumber - 1;
    const endless = chosen === counts.length;
    for (const [index, each] of columns.entries())
      each.classList.toggle("chosen", index === chosen);
    byId("growth-counted").hidden = endless;
    byId("growth-endless").hidden = !endless;
    byId("growth-chosen").textContent = slider.value;
    byId("growth-positions").textContent = counts[chosen] ?? "";
    slider.setAttribute("aria-valuetext", endless ? "∞" : slider.value);
    figure.setAttribute("limit", endless ? "none" : slider.value);
  };
  slider.addEventListener("input", show);
  show();
}
