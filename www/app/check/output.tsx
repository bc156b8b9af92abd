// Step 2: what the program printed.
import type { JSX } from "preact";
import type { Outcome, Quote } from "../../engine/check.ts";
import { errorText } from "../../ui/errors.ts";
import { language } from "../shell/language.ts";
import { Entry } from "./entry.tsx";
import type { Grading } from "./state.ts";
import { t } from "./text/index.ts";

interface OutputProps {
  grading: Grading;
  /** How many the file has. */
  boards: number | undefined;
  onPasted(): void;
}

export function OutputStep({ grading, boards, onPasted }: OutputProps): JSX.Element {
  return (
    <section class="card output">
      <h2>{t().stepOutput}</h2>
      <Entry words={t().output} content={grading.output} isComplete onPasted={onPasted} />
      <div role="status">{status(grading, boards)}</div>
    </section>
  );
}

function status(grading: Grading, boards: number | undefined): JSX.Element {
  const { output, outcome, error, isStale } = grading;
  if (!boards) return <p class="muted">{t().needsInput}</p>;
  if (output.text === "") return <p class="muted">{t().expecting(boards)}</p>;
  if (isStale) return <p>{t().staleOutput}</p>;
  if (error) return <p class="problem">{errorText(error, language())}</p>;
  if (!outcome) return <p class="muted">{t().working}</p>;
  const { problem, before, after } = outcome.paste;
  if (problem) return <div class="problem stack">{refusal(outcome, boards)}</div>;
  return (
    <div class="muted stack">
      <p>
        {t().read(outcome.answers)} {(before || after) && t().leftOut}
      </p>
      <Quoted quote={before} />
      <Quoted quote={after} />
    </div>
  );
}

function refusal({ paste, answers }: Outcome, boards: number): JSX.Element | undefined {
  const { problem, before, after } = paste;
  switch (problem?.kind) {
    case "noAnswer":
      return <Quoted text={before ? t().noAnswer : t().nothing} quote={before} />;
    case "interrupted":
      return <Quoted text={t().interrupted(problem.value.line)} quote={problem.value} />;
    case "tooFew":
      return (
        <>
          <Quoted text={`${t().tooFew(answers, boards)} ${after ? t().next : ""}`} quote={after} />
          <Quoted text={before && t().leftOut} quote={before} />
        </>
      );
    case "tooMany":
      return <p>{t().tooMany(boards)}</p>;
    case "otherFile":
      return <p>{t().otherFile(t().knownFiles[problem.value])}</p>;
  }
}

function Quoted({ text, quote }: { text?: string; quote: Quote | undefined }): JSX.Element {
  return (
    <>
      {text && <p>{text}</p>}
      {quote && <pre>{quote.lines.join("\n")}</pre>}
    </>
  );
}
