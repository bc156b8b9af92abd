import type { Difference, OurFile } from "../../engine/check.ts";
import type { Board } from "../../engine/index.ts";
import { h } from "../../ui/dom.ts";
import { withLanguage } from "../shell/index.ts";
import { keep, kept } from "../shell/kept.ts";
import { comparison } from "./comparison.ts";
import { type Outcome, summary } from "./summary.ts";
import { t } from "./text/index.ts";

/** The verdict, the likely mistake, and one wrong board at a time. */
export class Results {
  #summary = h("div", { class: "summary", role: "status" });
  #boards = h("div");
  readonly element = h("div", { class: "results" }, this.#summary, this.#boards);
  #outcome: Outcome | undefined;
  /** The index of the board that the user chose, or "". */
  #choice = kept("check.board");
  #use: (file: OurFile) => void;

  constructor(use: (file: OurFile) => void) {
    this.#use = use;
    withLanguage(() => this.#render());
  }

  get isShown(): boolean {
    return this.#outcome !== undefined;
  }

  clear(): void {
    this.#outcome = undefined;
    this.#render();
  }

  show(outcome: Outcome): void {
    this.#outcome = outcome;
    this.#render();
  }

  forgetChoice(): void {
    this.#choose("");
  }

  #choose(choice: string): void {
    this.#choice = choice;
    keep("check.board", choice);
  }

  #render(): void {
    const outcome = this.#outcome;
    this.#summary.replaceChildren(...(outcome ? summary(outcome, this.#use) : []));
    this.#boards.replaceChildren();
    if (outcome?.review.wrong) this.#browse(outcome);
  }

  #browse({ boards, review }: Outcome): void {
    const { differences, wrong } = review;
    const shown = h("div", { class: "comparison" });
    const compare = (rank: number): void => {
      for (const [at, each] of buttons.entries())
        each.setAttribute("aria-pressed", `${at === rank}`);
      shown.replaceChildren(...comparison(boards, review, differences[rank] as Difference));
    };
    const buttons = differences.map(({ index }, rank) => {
      const { width, height } = boards[index] as Board;
      const onclick = (): void => {
        this.#choose(`${index}`);
        compare(rank);
      };
      const label = [h("b", {}, t().board(index + 1)), " ", h("span", {}, `${width} × ${height}`)];
      return h("button", { type: "button", class: "button", onclick }, ...label);
    });
    const choices = h("div", { class: "choices" }, ...buttons);
    const heading = wrong > buttons.length ? t().smallestOnly(buttons.length) : t().wrongBoards;
    this.#boards.append(
      h("section", { class: "card browser" }, h("h2", {}, heading), choices, shown),
    );
    const rank = Math.max(
      0,
      differences.findIndex(({ index }) => `${index}` === this.#choice),
    );
    compare(rank);
    choices.scrollLeft = (buttons[rank]?.offsetLeft ?? 0) - (buttons[0]?.offsetLeft ?? 0);
  }
}
