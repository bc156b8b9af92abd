import { nextSlice, SLICES_A_SECOND } from "../../../engine/slices.ts";
import type { Figure } from "../../../model/figure.ts";
import { countThrows } from "../../../model/route.ts";
import type { Snapshot } from "../../../model/session.ts";
import { stillInSlices } from "../../../widget/still.ts";
import { isDark } from "../../shell/index.ts";
import { doubtsOf } from "../state/marking.ts";
import { t } from "../text/index.ts";

const SLICES_A_REPORT = Math.round(SLICES_A_SECOND / 2);
/** Most figures are done within this many slices, and so never show half-made. */
const FIRST_REPORT = 30;

/**
 * Works out what a figure shows, in the page's theme. A long search for a route also reports what
 * it knows on the way. Rejects if the figure's step is too far into a search to reach.
 */
export async function workOut(
  figure: Figure,
  signal: AbortSignal,
  report: (state: Snapshot) => void,
): Promise<void> {
  const slices = stillInSlices({ ...figure, theme: isDark() ? "dark" : "light" });
  for (let count = 0; !signal.aborted; count++) {
    const { done, value } = slices.next();
    if (done) return report(value.state);
    const isDue = figure.mode !== "search" && count % SLICES_A_REPORT === FIRST_REPORT;
    if (isDue) report(value.snapshot());
    await nextSlice();
  }
  slices.return(undefined as never);
}

export function doubtText(state: Snapshot): string {
  const throws = "moves" in state ? countThrows(state.moves) : 0;
  return doubtsOf(state)
    .map((doubt) => t().doubts[doubt](throws, state.figure.limit))
    .join(" ");
}
