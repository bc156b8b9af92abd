// The verdict, what is known of the mistake, and one wrong board at a time.
import type { JSX } from "preact";
import type { Diagnosis, Outcome } from "../../engine/check.ts";
import { Button } from "../../ui/button.tsx";
import { WrongBoard } from "./example.tsx";
import type { Grading, InputFile, Source } from "./state.ts";
import { t } from "./text/index.ts";

export function Results({ file, grading }: { file: InputFile; grading: Grading }): JSX.Element {
  const { boards } = file;
  const outcome = grading.outcome?.paste.problem ? undefined : grading.outcome;
  return (
    <>
      <div role="status">
        {outcome?.wrong === 0 && <AllRight answers={outcome.answers} file={file} />}
        {outcome && outcome.wrong > 0 && <SomeWrong outcome={outcome} source={file.source} />}
      </div>
      {boards && outcome && outcome.wrong > 0 && (
        <WrongBoard boards={boards} outcome={outcome} choice={grading.choice} />
      )}
    </>
  );
}

function AllRight({ answers, file }: { answers: number; file: InputFile }): JSX.Element {
  const testSpeed = (): void => {
    file.choose("speed");
    // This button goes with the verdict, so the focus moves to where the work goes on.
    document.querySelector<HTMLElement>("textarea[readonly]")?.focus();
  };
  return (
    <section class="card verdict good">
      <h2>{t().allRight(answers)}</h2>
      <p>{t().rightOn[file.source]}</p>
      {file.source === "tests" && <Button onClick={testSpeed}>{t().testSpeed}</Button>}
    </section>
  );
}

function SomeWrong({ outcome, source }: { outcome: Outcome; source: Source }): JSX.Element {
  const { wrong, answers, symptom, examples, diagnosis } = outcome;
  return (
    <section class="card verdict bad">
      <h2>{t().wrong(wrong, answers)}</h2>
      {symptom && <p>{t().symptom(symptom, examples[0].got)}</p>}
      {diagnosis ? <Finding diagnosis={diagnosis} source={source} /> : <p>{t().trying}</p>}
    </section>
  );
}

function Finding({ diagnosis, source }: { diagnosis: Diagnosis; source: Source }): JSX.Element {
  const { mistake, clue, finding } = diagnosis;
  if (mistake) {
    const { name, explanation } = t().mistake(mistake);
    return (
      <>
        <h3>{t().consistent(name)}</h3>
        <p>{explanation}</p>
      </>
    );
  }
  const isFileUnfit = finding.kind === "tooFewBoards" || finding.kind === "tooHard";
  return (
    <>
      <p>
        {t().unknown} {isFileUnfit && source !== "tests" && t().unfit[finding.kind]}
      </p>
      {clue &&
        t()
          .clue(clue)
          .map((text) => <p key={text}>{text}</p>)}
    </>
  );
}
