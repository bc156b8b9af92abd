import type { Difference, Mistake, Review } from "../../engine/check.ts";
import type { Board } from "../../engine/index.ts";
import { h } from "../../ui/dom.ts";
import { withLanguage } from "../shell/index.ts";
import { comparison } from "./comparison.ts";
import { t } from "./text/index.ts";

export interface Outcome {
  boards: readonly Board[];
  review: Review;
  crafted: boolean;
}

/** The verdict, the likely mistakes, and one wrong board at a time. */
export class Results {
  #summary = h("div", { class: "summary", role: "status" });
  #boards = h("div");
  readonly element = h("div", { class: "results" }, this.#summary, this.#boards);
  #outcome: Outcome | undefined;
  #difference: Difference | undefined;
  #mistake: Mistake | undefined;

  constructor() {
    withLanguage(() => this.#render());
  }

  get isShown(): boolean {
    return this.#outcome !== undefined;
  }

  clear(): void {
    this.#outcome = this.#difference = undefined;
    this.#render();
  }

  show(outcome: Outcome): void {
    this.#outcome = outcome;
    // A board chosen while the mistakes were being tried stays chosen.
    const { differences } = outcome.review;
    this.#difference =
      differences.find(({ index }) => index === this.#difference?.index) ?? differences[0];
    [this.#mistake] = outcome.review.mistakes;
    this.#render();
  }

  #render(): void {
    const outcome = this.#outcome;
    this.#summary.replaceChildren(...(outcome ? summary(outcome) : []));
    this.#boards.replaceChildren(...(outcome?.review.wrong ? [this.#browser(outcome)] : []));
  }

  #browser({ boards, review }: Outcome): HTMLElement {
    const shown = h("div", { class: "comparison" });
    const compare = (): void => {
      shown.replaceChildren(
        ...comparison(boards, review, this.#difference as Difference, this.#mistake),
      );
    };
    const boardLabel = ({ index }: Difference): (Node | string)[] => {
      const { width, height } = boards[index] as Board;
      return [h("b", {}, t().board(index + 1)), " ", h("span", {}, `${width} × ${height}`)];
    };
    const boardChoices = choices(review.differences, this.#difference, boardLabel, (chosen) => {
      this.#difference = chosen;
      compare();
    });
    const mistakeLabel = (mistake: Mistake): string[] => [t().mistake(mistake).name];
    const mistakeChoices = choices(review.mistakes, this.#mistake, mistakeLabel, (chosen) => {
      this.#mistake = chosen;
      compare();
    });
    compare();
    const isCut = review.wrong > review.differences.length;
    const card = h("section", { class: "card browser" });
    card.append(
      h("h2", {}, isCut ? t().smallestOnly(review.differences.length) : t().wrongBoards),
      boardChoices,
    );
    if (review.mistakes.length > 1) card.append(h("h2", {}, t().whichMistake), mistakeChoices);
    card.append(shown);
    return card;
  }
}

/** Buttons of which one is pressed. */
function choices<Item>(
  items: readonly Item[],
  chosen: Item | undefined,
  label: (item: Item) => (Node | string)[],
  choose: (item: Item) => void,
): HTMLElement {
  const buttons = items.map((item, index) => {
    const onclick = (): void => {
      for (const [at, each] of buttons.entries()) each.ariaPressed = `${at === index}`;
      choose(item);
    };
    return h(
      "button",
      { type: "button", class: "button", "aria-pressed": `${item === chosen}`, onclick },
      ...label(item),
    );
  });
  return h("div", { class: "choices" }, ...buttons);
}

function summary({ boards, review, crafted }: Outcome): HTMLElement[] {
  const card = (look: string, heading: string, text: string): HTMLElement =>
    h("div", { class: `card ${look}` }, h("h2", {}, heading), h("p", {}, text));
  if (review.wrong === 0) {
    return [
      card(
        "score good",
        t().allRight(boards.length),
        crafted ? t().rightOnCrafted : t().rightOnOwn,
      ),
    ];
  }
  const findings = review.mistakes.map((mistake) => {
    const { name, explanation } = t().mistake(mistake);
    return card("finding", t().consistent(name), explanation);
  });
  const advice = review.gaveUp && !crafted ? t().gaveUp : t().unknownAdvice;
  const unexplained = review.complete
    ? card("finding", t().unknown, advice)
    : card("finding", t().trying, t().tryingNote);
  const grounds =
    findings.length > 1 ? t().severalFit : findings.length === 1 ? t().oneFits : t().noneFits;
  return [
    card("score bad", t().wrong(review.wrong, boards.length), grounds),
    h("div", { class: "findings" }, ...(findings.length > 0 ? findings : [unexplained])),
  ];
}
