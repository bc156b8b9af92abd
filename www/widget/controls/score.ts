import { DIRECTIONS } from "../../model/squares.ts";
import { h } from "../../ui/dom.ts";
import { ICONS } from "../../ui/icons.ts";
import type { Figure } from "../figure/figure.ts";
import type { PlayMode } from "../modes/play.ts";
import { button, live } from "./button.ts";
import { stopButton, verdictLines } from "./verdict.ts";

/** The card of a game: throws against the best, how it stands, and its buttons. */
export function scoreCard(figure: Figure, game: PlayMode): HTMLElement {
  const best = (): string => {
    const { verdict } = figure.answer;
    return verdict?.status === "solved"
      ? figure.text.best(verdict.throws)
      : verdictLines(figure)[0];
  };
  const arrows = DIRECTIONS.map((direction) =>
    button(figure, {
      label: () => figure.text[direction],
      icon: () => ICONS[direction],
      iconOnly: true,
      enabled: () => !game.over,
      action: () => game.throw(direction),
    }),
  );
  const begun = (): boolean => game.moves.length > 0;
  const part = h(
    "div",
    { part: "status", class: "game" },
    h(
      "div",
      { class: "lines" },
      live(figure, h("p", { part: "headline" }), () => figure.text.throws(game.at())),
      live(figure, h("p", { class: "muted" }), () => `· ${best()}`),
    ),
    live(figure, h("p", { class: "muted message" }), () => game.message()),
    h("div", { class: "row arrows" }, ...arrows),
    h(
      "div",
      { class: "row" },
      button(figure, {
        label: () => figure.text.undo,
        icon: () => ICONS.undo,
        enabled: begun,
        action: () => game.undo(),
      }),
      button(figure, {
        label: () => figure.text.restart,
        enabled: begun,
        action: () => game.reset(),
      }),
      button(figure, {
        label: () => figure.text.hint,
        class: "primary",
        enabled: () => !game.over,
        action: () => game.hint(),
      }),
    ),
    button(figure, {
      label: () => (game.revealed ? figure.text.hideRoute : figure.text.showRoute),
      class: "link",
      shown: () => figure.answer.best.status === "solved",
      action: () => game.toggleRoute(),
    }),
    stopButton(figure),
  );
  figure.bind(() => {
    part.classList.toggle("won", game.moves.at(-1)?.outcome === "goal");
  });
  return part;
}
