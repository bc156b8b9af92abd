// The verdict, and the account of what went wrong.
import type { OurFile, Review } from "../../engine/check.ts";
import type { Board } from "../../engine/index.ts";
import { h } from "../../ui/dom.ts";
import { button } from "../shell/controls.ts";
import type { Source } from "./input.ts";
import { t } from "./text/index.ts";

export interface Outcome {
  boards: readonly Board[];
  review: Review;
  source: Source;
}

function card(look: string, heading: string, ...paragraphs: string[]): HTMLElement {
  const body = paragraphs.map((text) => h("p", {}, text));
  return h("div", { class: `card ${look}` }, h("h2", {}, heading), ...body);
}

export function summary(outcome: Outcome, use: (file: OurFile) => void): HTMLElement[] {
  const { boards, review, source } = outcome;
  if (review.wrong === 0) {
    const verdict = card("score good", t().allRight(boards.length), t().rightOn[source]);
    if (source === "crafted") verdict.append(button(t().testSpeed, () => use("speed")));
    return [verdict];
  }
  const grounds = review.account?.mistake ? t().oneFits : t().noneFits;
  return [card("score bad", t().wrong(review.wrong, boards.length), grounds), finding(outcome)];
}

function finding({ review: { account }, source }: Outcome): HTMLElement {
  if (!account) return card("finding", t().trying, t().tryingNote);
  if (account.mistake) {
    const { name, explanation } = t().mistake(account.mistake);
    return card("finding", t().consistent(name), explanation);
  }
  if (account.likeChance) return card("finding", t().anotherFile, t().likeChance);
  const clue = t().clue(account.clue);
  const caveats = {
    Named: [],
    Unknown: [],
    TooFewBoards: [t().tooFewBoards],
    TooHard: [t().tooHard],
  };
  // Both caveats point to the test file.
  const caveat = source === "crafted" ? [] : caveats[account.finding];
  return clue.length > 0
    ? card("finding", t().shared, ...clue, ...caveat)
    : card("finding", t().unknown, t().unknownAdvice, ...caveat);
}
