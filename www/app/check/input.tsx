// Step 1: the file to run the program on.
import { Fragment, type JSX } from "preact";
import { Button, Segmented } from "../../ui/button.tsx";
import { errorText } from "../../ui/errors.ts";
import { CopyButton, download } from "../shell/handing.tsx";
import { language } from "../shell/language.ts";
import { Entry } from "./entry.tsx";
import { type InputFile, MOST_SEED, SOURCES } from "./state.ts";
import { t } from "./text/index.ts";

export function InputStep(props: { file: InputFile; onPasted(): void }): JSX.Element {
  const { file, onPasted } = props;
  const isOwn = file.source === "own";
  return (
    <section class="card">
      <h2>{t().stepInput}</h2>
      <Segmented
        label={t().stepInput}
        options={SOURCES}
        nameOf={(source) => t().sources[source]}
        value={file.source}
        onChange={file.choose}
      />
      {isOwn ? (
        <Entry
          words={t().input}
          content={file.own}
          isComplete={file.own.text.trimEnd().endsWith("\n0 0")}
          onPasted={onPasted}
        />
      ) : (
        <OurFile file={file} />
      )}
      <div role="status">{status(file)}</div>
      {!isOwn && !file.isSeedBad && <HowToRun file={file.name} />}
    </section>
  );
}

function status({ source, isSeedBad, boards, error, isBusy }: InputFile): JSX.Element {
  if (isSeedBad) return <p class="problem">{t().badSeed(MOST_SEED)}</p>;
  if (error) return <p class="problem">{errorText(error, language())}</p>;
  if (isBusy) return <p class="muted">{t().working}</p>;
  return <p class="muted">{boards ? t().boards[source](boards.length) : t().ownHint}</p>;
}

function OurFile({ file: { name, text, seed } }: { file: InputFile }): JSX.Element {
  return (
    <>
      <textarea class="field" readOnly wrap="off" aria-label={name} value={text ?? ""} />
      <div class="row">
        {text && (
          <>
            <CopyButton class="primary" text={() => text}>
              {t().copy}
            </CopyButton>
            <Button onClick={() => download(name, text)}>{t().download}</Button>
          </>
        )}
        <label class="seed row muted">
          {t().seed}
          <input
            class="field"
            inputMode="numeric"
            placeholder="1"
            value={seed.text}
            onInput={(event) => seed.set(event.currentTarget.value.normalize("NFKC").trim())}
          />
        </label>
      </div>
    </>
  );
}

function HowToRun({ file }: { file: string }): JSX.Element {
  const isWindows = navigator.userAgent.includes("Windows");
  const commands = {
    "C++": `g++ main.cpp && ${isWindows ? ".\\a.exe" : "./a.out"}`,
    Python: `${isWindows ? "python" : "python3"} main.py`,
    // `java Main.java` would start the file's first class, which may be a helper.
    Java: "javac Main.java && java Main",
  };
  // PowerShell has no `<`. Through `cmd`, one line works there and in the Command Prompt.
  const line = (command: string): string =>
    isWindows ? `cmd /c "${command} < ${file}"` : `${command} < ${file}`;
  return (
    <details>
      <summary>{t().howToRun}</summary>
      <dl class="commands">
        {Object.entries(commands).map(([name, command]) => (
          <Fragment key={name}>
            <dt>{name}</dt>
            <dd>
              <code>{line(command)}</code>
            </dd>
          </Fragment>
        ))}
      </dl>
      <p class="muted">{t().online}</p>
    </details>
  );
}
