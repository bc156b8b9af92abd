// Beside Watch the search: races the three strategies on the present board, and picks the one to watch.
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { nextSlice, SLICES_A_SECOND } from "../../../engine/slices.ts";
import { type Moment, STRATEGIES, startTrace } from "../../../engine/trace.ts";
import type { Figure } from "../../../model/figure.ts";
import { thousands } from "../../../picture/tree.ts";
import { Button } from "../../../ui/button.tsx";
import { LimitSelect } from "../../../widget/controls/limit.tsx";
import { textIn } from "../../../widget/text.ts";
import { language } from "../../shell/language.ts";
import type { Studio } from "../state/studio.ts";
import { t } from "../text/index.ts";

/** The race ends after this long, to spare the battery. */
const MOST_SLICES = 10 * SLICES_A_SECOND;
const SLICES_A_REPORT = 30;

async function race(
  figure: Figure,
  signal: AbortSignal,
  report: (all: Moment[]) => void,
): Promise<void> {
  const traces = STRATEGIES.map((strategy) => startTrace({ ...figure, strategy }));
  let running = traces;
  for (let slices = 0; running.length > 0 && slices < MOST_SLICES; slices++) {
    await nextSlice();
    if (signal.aborted) break;
    const [trace, ...others] = running;
    running = trace.run("step", Infinity) ? others : [...others, trace];
    const isDue = running.length === 0 || (slices + 1) % SLICES_A_REPORT === 0;
    if (isDue) report(traces.map((each) => each.moment(0)));
  }
  for (const trace of traces) trace.free();
}

export function SearchPanel({ studio: { figure, session } }: { studio: Studio }): JSX.Element {
  const text = t().compare;
  const [moments, setMoments] = useState<Moment[]>([]);
  useEffect(() => {
    const running = new AbortController();
    setMoments([]);
    void race(figure, running.signal, setMoments);
    return () => running.abort();
  }, [figure.board, figure.limit, figure.order]);
  return (
    <section class="compare" aria-labelledby="compare-title">
      <h2 id="compare-title">{text.title}</h2>
      {STRATEGIES.map((strategy, index) => (
        <Button
          key={strategy}
          pressed={strategy === figure.strategy}
          onClick={() => session.write({ strategy, at: null })}
        >
          <b>{text[strategy].name}</b> <span>{text[strategy].note}</span>{" "}
          {moments[index] &&
            thousands(moments[index].positions) + (moments[index].event === "done" ? "" : "+")}
        </Button>
      ))}
      <LimitSelect
        text={textIn(language())}
        limit={figure.limit}
        onChange={(limit) => session.write({ limit, at: null })}
      />
    </section>
  );
}
