// The foot of the page: the mistakes that it knows, and the command that does the same.
import type { JSX } from "preact";
import { knownMistakes } from "../../engine/check.ts";
import { useWork } from "./hooks.ts";
import { t } from "./text/index.ts";

export function About(): JSX.Element {
  const mistakes = useWork(knownMistakes, []).value ?? [];
  return (
    <>
      <details>
        <summary>{t().known}</summary>
        <dl class="mistakes">
          {mistakes.map(t().mistake).map(({ name, explanation }) => (
            <div key={name}>
              <dt>{name}</dt>
              <dd class="muted">{explanation}</dd>
            </div>
          ))}
        </dl>
      </details>
      <details>
        <summary>{t().command}</summary>
        <p>{t().installing}</p>
        <pre>cargo install --path crates/cli</pre>
        <p>{t().using}</p>
        <pre>{"curling check -- ./a.out\ncurling check -- python3 main.py"}</pre>
      </details>
    </>
  );
}
