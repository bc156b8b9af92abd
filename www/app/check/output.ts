import type { OutputProblem } from "../../engine/check.ts";
import type { Board } from "../../engine/index.ts";
import { h } from "../../ui/dom.ts";
import { boardLink, stepHeading } from "./controls.ts";
import { Entry } from "./entry.ts";
import { Status } from "./status.ts";
import { say, t } from "./text/index.ts";

/** Step 2: what the program printed. */
export class OutputStep {
  readonly element: HTMLElement;
  readonly status = new Status();
  #entry: Entry;

  constructor(changed: (whole: boolean) => void) {
    this.#entry = new Entry({
      name: "output",
      changed,
      failed: (error) => this.status.fail(error),
    });
    const { area, buttons } = this.#entry;
    this.element = h(
      "section",
      { class: "card step" },
      h("div", { class: "top" }, stepHeading(2, say("stepOutput"))),
      h("div", { class: "entry" }, area, h("div", { class: "actions" }, ...buttons)),
      this.status.element,
    );
  }

  get text(): string {
    return this.#entry.text;
  }

  expect(boards: number | undefined): void {
    this.status.note(() => (boards ? t().expecting(boards) : t().needsInput));
  }

  explain(problem: OutputProblem, boards: readonly Board[]): void {
    this.status.problem(() => {
      switch (problem.problem) {
        case "stray-text":
          return t().strayText(problem.line, problem.text);
        case "shared-line": {
          const isHeader = problem.text === `${boards[0]?.width} ${boards[0]?.height}`;
          return isHeader ? t().pastedInput : t().sharedLine(problem.line, problem.text);
        }
        case "too-many":
          return t().tooMany(problem.answers, problem.boards);
        case "too-few": {
          const link = boardLink(
            boards[problem.answers] as Board,
            t().unanswered(problem.answers + 1),
          );
          return [t().tooFew(problem.answers, problem.boards), " ", link];
        }
      }
    });
  }
}
