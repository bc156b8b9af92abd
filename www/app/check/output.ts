import type { OurFile, Paste, Refusal } from "../../engine/check.ts";
import type { Board } from "../../engine/index.ts";
import { h } from "../../ui/dom.ts";
import { button } from "../shell/controls.ts";
import { boardLink, stepHeading } from "./controls.ts";
import { Entry } from "./entry.ts";
import { Status } from "./status.ts";
import { say, t, type Words } from "./text/index.ts";

interface Actions {
  changed(whole: boolean): void;
  failed(error: unknown): void;
  use(file: OurFile): void;
}

/** Step 2: what the program printed. */
export class OutputStep {
  readonly element: HTMLElement;
  readonly status = new Status();
  #entry: Entry;
  #actions: Actions;

  constructor(actions: Actions) {
    this.#actions = actions;
    this.#entry = new Entry({ name: "output", isComplete: () => true, ...actions });
    this.element = h(
      "section",
      { class: "card step" },
      h("div", { class: "top" }, stepHeading(2, say("stepOutput"))),
      this.#entry.element,
      this.status.element,
    );
  }

  get text(): string {
    return this.#entry.text;
  }

  expect(boards: number | undefined): void {
    this.status.note(() => (boards ? t().expecting(boards) : t().needsInput));
  }

  accept({ answers, skipped }: Paste): void {
    const note = (kind: string): string => t().skipped[kind as keyof Words["skipped"]];
    this.status.note(() => [t().read(answers), ...skipped.map(note)].join(" "));
  }

  explain({ paste, rightFor }: Refusal, boards: readonly Board[]): void {
    const { answers, cause, text } = paste;
    const [first, unanswered] = [boards[0], boards[answers]];
    this.status.problem(() => {
      if (rightFor !== undefined) {
        const use = button(t().useThatFile, () => this.#actions.use(rightFor));
        return [rightFor === "speed" ? t().rightForSpeed : t().rightForSeed(rightFor), " ", use];
      }
      if (text === `${first?.width} ${first?.height}`) return t().pastedInput;
      const message = t().causes[cause as keyof Words["causes"]](paste, boards.length);
      if (cause !== "CutShort" || !unanswered) return message;
      return [message, " ", boardLink(unanswered, t().unanswered(answers + 1))];
    });
  }
}
