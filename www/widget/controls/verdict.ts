import { countThrows, type Move } from "../../model/route.ts";
import { h, setAttribute } from "../../ui/dom.ts";
import { ICONS, icon } from "../../ui/icons.ts";
import type { Figure } from "../figure/figure.ts";
import type { Player } from "../modes/player.ts";
import { button, live } from "./button.ts";

/** What is known about the board: a headline, and a line under it. */
export function verdictLines({ answer, text, settings: { limit } }: Figure): [string, string] {
  const { best } = answer;
  if (best.status === "impossible") return [text.impossible, text.proven];
  if (best.status === "solved") {
    const within = best.throws <= limit;
    return [within ? text.throws(best.throws) : text.needs(best.throws, limit), text.shortest];
  }
  const state = answer.stopped ? text.gaveUp : text.searching;
  return [text.atLeast(best.atLeast) + state, best.atLeast > limit ? text.overLimit(limit) : ""];
}

/** The same for an author's route, which may lose. */
function routeLines(
  { text, settings: { limit } }: Figure,
  moves: readonly Move[],
): [string, string] {
  const outcome = moves.at(-1)?.outcome ?? "stopped";
  const throws = countThrows(moves);
  const ending = outcome === "stopped" ? text.short : text[outcome];
  return [text.throws(throws), throws > limit ? `${ending} ${text.overLimit(limit)}` : ending];
}

/** Stops a long search, or starts it again. */
export function stopButton(figure: Figure, wanted = (): boolean => true): HTMLElement {
  return button(figure, {
    label: () => (figure.answer.stopped ? figure.text.again : figure.text.stop),
    class: "stop",
    shown: () => wanted() && figure.answer.best.status === "unfinished",
    action: () => (figure.answer.stopped ? figure.answer.resume() : figure.answer.stop()),
  });
}

/** One arrow for each throw. The slider does the same for the keyboard, in one tab stop. */
function chips(figure: Figure, player: Player): HTMLElement {
  const row = h("div", { class: "chips" });
  let shown: readonly Move[] | undefined;
  figure.bind(() => {
    const { moves, at } = player.playback;
    if (moves !== shown) {
      const chip = ({ direction }: Move, index: number): HTMLElement => {
        const onclick = (): void => {
          player.cue(index, false);
          player.step(1);
          figure.refresh();
        };
        return h("button", { type: "button", tabindex: -1, onclick }, icon(ICONS[direction]));
      };
      row.replaceChildren(...moves.map(chip));
      shown = moves;
    }
    moves.forEach(({ direction }, index) => {
      const chip = row.children[index] as Element;
      setAttribute(chip, "aria-label", `${index + 1}: ${figure.text[direction]}`);
      setAttribute(chip, "aria-current", index + 1 === at);
    });
  });
  return row;
}

/** The card that gives the answer and its route. */
export function verdictCard(figure: Figure, player: Player): HTMLElement {
  const lines = (): [string, string] =>
    player.authored() ? routeLines(figure, player.playback.moves) : verdictLines(figure);
  const headline = live(figure, h("span"), () => lines()[0]);
  // A sentence is set smaller than a count.
  figure.bind(() => headline.classList.toggle("long", lines()[0].length > 10));
  return h(
    "div",
    { part: "status" },
    h(
      "div",
      { class: "lines" },
      h("p", { part: "headline" }, headline),
      live(figure, h("p", { class: "muted" }), () => lines()[1]),
    ),
    chips(figure, player),
    stopButton(figure, () => !player.authored()),
  );
}
