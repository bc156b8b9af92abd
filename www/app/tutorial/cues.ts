import { h } from "../../ui/dom.ts";
import { byId, type Figure } from "./page.ts";

/** Scrolls as little as will show a figure's board, so that the phrase stays in sight too. */
function reveal(figure: Figure): void {
  const { top, width, height } = figure.getBoundingClientRect();
  const margin = 12;
  // The board is at the top, and wider than it is tall.
  const overhang = top + Math.min(height, 0.8 * width) + margin - innerHeight;
  if (top < 0) scrollBy(0, top - margin);
  else if (overhang > 0) scrollBy(0, overhang);
}

/**
 * A cue is a phrase that drives a figure. `aria-controls` names the figure, each `data-NAME` sets
 * its attribute NAME, and `data-play` plays it from the start.
 */
function follow(cue: HTMLElement): void {
  const { play, ...attributes } = cue.dataset;
  const ids = cue.getAttribute("aria-controls")?.split(" ") ?? [];
  for (const figure of ids.map(byId<Figure>)) {
    for (const [name, value = ""] of Object.entries(attributes)) figure.setAttribute(name, value);
    if (play === undefined) continue;
    figure.reset();
    figure.play();
  }
  reveal(byId(ids[0]));
}

/** Browsers break a line after a button even where that leaves a comma to start the next. */
function keepPunctuation(cue: HTMLElement): void {
  const next = cue.nextSibling;
  if (!(next instanceof Text && /^\p{P}/u.test(next.data))) return;
  next.splitText(1);
  const together = h("span", { class: "together" });
  cue.before(together);
  together.append(cue, next);
}

export function connectCues(): void {
  for (const cue of document.querySelectorAll<HTMLElement>(".cue")) {
    cue.addEventListener("click", () => follow(cue));
    keepPunctuation(cue);
  }
}
