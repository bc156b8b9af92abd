import { h } from "../../../ui/dom.ts";
import { t } from "../text/index.ts";
import { showDialog } from "./dialog.ts";

const figures = [
  { rule: "goal", board: "0000000/2000300", route: "R" },
  { rule: "block", board: "0000300/2000010", route: "RU" },
  { rule: "touch", board: "0000000/0210030", route: "R" },
  { rule: "edge", board: "0000030/0200000", route: "R" },
] as const;

export function showRules(): void {
  const { rules } = t();
  const figure = ({ rule, board, route }: (typeof figures)[number]): HTMLElement =>
    h(
      "figure",
      {},
      h("curling-board", { board, route, autoplay: true }),
      h("figcaption", {}, rules[rule]),
    );
  showDialog(rules.title, "rules", () => [
    h("p", {}, rules.aim),
    h("div", { class: "figures" }, ...figures.map(figure)),
  ]);
}
