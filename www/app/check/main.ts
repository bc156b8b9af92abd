// Check my program: a test file goes out, the program's output comes in, and the review shows.
import { mountShell, withLanguage } from "../shell/index.ts";
import "../../widget/index.ts";
import "./steps.css";
import "./results.css";
import { type Review, review } from "../../engine/check.ts";
import { h } from "../../ui/dom.ts";
import { about } from "./about.ts";
import { InputStep } from "./input.ts";
import { OutputStep } from "./output.ts";
import { isForAnotherFile, pairWith } from "./pairing.ts";
import { Results } from "./results.ts";
import { say, t } from "./text/index.ts";

mountShell({ page: "check" });
withLanguage(() => {
  document.title = `${t().title} · Curling 2.0`;
});

const input = new InputStep(refresh);
const output = new OutputStep((whole) => {
  pairWith();
  void refresh(whole);
});
const results = new Results();
let job = new AbortController();

/** Drops whatever was shown for an earlier file or output, and reviews the present ones. */
async function refresh(reveal = false): Promise<void> {
  job.abort();
  job = new AbortController();
  const { signal } = job;
  const { boards } = input;
  results.clear();
  output.expect(boards?.length);
  if (!boards || output.text.trim() === "") return;
  if (isForAnotherFile(boards)) return output.status.note(() => t().staleOutput);

  output.status.note(() => t().checking);
  const show = (review: Review): void => {
    const isFirst = !results.isShown;
    pairWith(boards);
    output.status.note(() => t().read(boards.length));
    results.show({ boards, review, crafted: input.isCrafted });
    if (reveal && isFirst) results.element.scrollIntoView({ block: "nearest" });
  };
  try {
    const outcome = await review(boards, output.text, { signal, onDifferences: show });
    signal.throwIfAborted();
    if ("problem" in outcome) output.explain(outcome, boards);
    else show(outcome);
  } catch (error) {
    if (!signal.aborted) output.status.fail(error);
  }
}

document.body.append(
  h(
    "main",
    {},
    h("h1", {}, say("title")),
    h("p", { class: "lead" }, say("lead")),
    h("div", { class: "steps" }, input.element, output.element),
    results.element,
    about(),
  ),
);
void input.load();
