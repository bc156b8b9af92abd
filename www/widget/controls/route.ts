// The controls and the card of a route, which the replay and the editor share.
import type { Playing, Replay } from "../../model/modes/replay.ts";
import { clamp } from "../../model/squares.ts";
import { button, live, named, slider } from "../../ui/controls.ts";
import { h, keepChildren, setAttribute, setText } from "../../ui/dom.ts";
import { icon, setIcon } from "../../ui/icons.ts";
import { describeMove, routeLines, verdictLines } from "../describe.ts";
import type { Ui } from "../ui.ts";
import { stopButton } from "./buttons.ts";
import { transport } from "./transport.ts";

/** A longer route shows this many throws at a time. */
const MOST_CHIPS = 20;

/** The row under the board: step, play, scrub and speed. */
export function routeControls(ui: Ui<Playing>, replay: Replay, ...more: Node[]): HTMLElement {
  const length = (): number => ui.state.moves.length;
  const can = {
    back: () => ui.state.at > 0,
    forward: () => ui.state.at < length(),
    pause: () => ui.state.playing,
  };
  const range = (): [number, number] => [ui.state.at, length()];
  const scrubber = slider(ui, range, (at) => replay.seek(at));
  const speed = button(ui, {
    label: () => `${ui.state.speed}×`,
    class: "speed",
    action: () => replay.nextSpeed(),
  });
  return h(
    "div",
    { part: "controls", class: "transport" },
    ...transport(ui, replay, can),
    named(ui, scrubber, () => ui.text.position),
    live(ui, h("span", { class: "count" }), () => range().join(" / ")),
    named(ui, speed, () => `${ui.text.speed} ${ui.state.speed}×`),
    ...more,
  );
}

/** One arrow for each throw. The slider does the same for the keyboard, in one tab stop. */
function chips(ui: Ui<Playing>, replay: Replay): HTMLElement {
  const row = h("div", { class: "chips" });
  const first = (): number => {
    const { at, moves } = ui.state;
    return clamp(at - 1 - ((at - 1) % MOST_CHIPS), 0, moves.length - MOST_CHIPS);
  };
  const chip = (index: number): HTMLElement => {
    const onclick = (): void => replay.showThrow(first() + index + 1);
    return h("button", { type: "button", tabindex: -1, onclick }, icon("up"));
  };
  ui.bind(() => {
    const { moves, at } = ui.state;
    setAttribute(row, "data-more", moves.length > first() + MOST_CHIPS || null);
    keepChildren(row, Math.min(MOST_CHIPS, moves.length), chip).forEach((chip, index) => {
      const number = first() + index + 1;
      const { direction } = moves[number - 1];
      setIcon(chip.children[0], direction);
      setAttribute(chip, "aria-label", `${number}: ${ui.text[direction]}`);
      setAttribute(chip, "aria-current", number === at);
    });
  });
  return row;
}

/** The card that gives the answer and its route. `more` goes before the route. */
export function routeCard(ui: Ui<Playing>, replay: Replay, ...more: HTMLElement[]): HTMLElement {
  const [headline, under] = [h("span"), h("p", { class: "muted" })];
  ui.bind(() => {
    const lines = ui.state.authored ? routeLines(ui, ui.state.moves) : verdictLines(ui);
    setText(headline, lines[0]);
    setText(under, lines[1]);
    // A sentence is set smaller than a count.
    headline.classList.toggle("long", lines[0].length > 10);
  });
  return h(
    "div",
    { part: "status" },
    h("div", { class: "lines" }, h("p", { part: "headline" }, headline), under),
    stopButton(ui, () => !ui.state.authored),
    ...more,
    chips(ui, replay),
  );
}

/** The throw that the reader has just moved to. */
export function routeNews(ui: Ui<Playing>): string {
  const { told, moves } = ui.state;
  if (told === undefined) return "";
  return told > 0 ? `${told}: ${describeMove(ui, moves[told - 1])}` : ui.text.throws(0);
}
