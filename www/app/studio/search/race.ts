// Runs the three strategies on one board, in turns, to count their positions.
import { useEffect, useState } from "preact/hooks";
import { nextSlice, SLICES_A_SECOND } from "../../../engine/slices.ts";
import { type Moment, type Plan, STRATEGIES, startTrace } from "../../../engine/trace.ts";

/** The race ends after this long, to spare the battery. */
const MOST_SLICES = 10 * SLICES_A_SECOND;
const SLICES_A_REPORT = 30;

export interface Race {
  /** How far each strategy has come. None at first. */
  moments: Moment[];
  running: boolean;
}

async function race(plan: Plan, signal: AbortSignal, report: (race: Race) => void): Promise<void> {
  const traces = STRATEGIES.map((strategy) => startTrace({ ...plan, strategy }));
  let open = traces;
  for (let slices = 1, running = true; running; slices++) {
    await nextSlice();
    if (signal.aborted) break;
    const [trace, ...others] = open;
    open = trace.run("step", Infinity) ? others : [...others, trace];
    running = open.length > 0 && slices < MOST_SLICES;
    if (running && slices % SLICES_A_REPORT > 0) continue;
    report({ moments: traces.map((each) => each.moment(0)), running });
  }
  for (const trace of traces) trace.free();
}

export function useRace(plan: Plan): Race {
  const course = `${plan.board} ${plan.limit} ${plan.order}`;
  const [latest, setLatest] = useState<{ course: string; race: Race }>();
  useEffect(() => {
    const running = new AbortController();
    void race(plan, running.signal, (race) => setLatest({ course, race }));
    return () => running.abort();
  }, [course]);
  return latest?.course === course ? latest.race : { moments: [], running: true };
}
