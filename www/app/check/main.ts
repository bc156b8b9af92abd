// Check my program: a test file goes out, the program's output comes in, and the review shows.
import { mountShell, withLanguage } from "../shell/index.ts";
import "../../widget/index.ts";
import "./steps.css";
import "./results.css";
import { type OurFile, type Review, review } from "../../engine/check.ts";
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
const use = (file: OurFile): void => input.use(file);
const output = new OutputStep({
  use,
  changed(whole) {
    pairWith();
    results.forgetChoice();
    void refresh(whole);
  },
  failed(error) {
    restart();
    output.status.fail(error);
    output.status.reveal();
  },
});
const results = new Results(use);
let job = new AbortController();

/** Drops whatever was shown, or under way, for an earlier file or output. */
function restart(): AbortSignal {
  job.abort();
  job = new AbortController();
  results.clear();
  return job.signal;
}

async function refresh(reveal = false): Promise<void> {
  const signal = restart();
  const { boards, source } = input;
  output.expect(boards?.length);
  if (!boards || output.text === "") return;
  if (isForAnotherFile(boards)) return output.status.note(() => t().staleOutput);

  output.status.note(() => t().checking);
  const show = (review: Review): void => {
    const isFirst = !results.isShown;
    pairWith(boards);
    output.accept(review.paste);
    results.show({ boards, review, source });
    if (reveal && isFirst) results.element.scrollIntoView({ block: "nearest" });
  };
  try {
    const outcome = await review(boards, output.text, { signal, onDifferences: show });
    signal.throwIfAborted();
    if ("wrong" in outcome) return show(outcome);
    output.explain(outcome, boards);
  } catch (error) {
    if (signal.aborted) return;
    output.status.fail(error);
  }
  // On a phone the message may be off the screen. Typing must not be scrolled away from.
  if (reveal) output.status.reveal();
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
