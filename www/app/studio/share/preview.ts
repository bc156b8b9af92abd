import { useEffect, useState } from "preact/hooks";
import { nextSlice, SLICES_A_SECOND } from "../../../engine/slices.ts";
import type { Figure } from "../../../model/figure.ts";
import { readMarks } from "../../../model/marks.ts";
import type { Snapshot } from "../../../model/session.ts";
import { stillInSlices } from "../../../widget/still.ts";
import { isDark } from "../../shell/theme.ts";

/** Rejects if a search's step is too far to reach. Advice is drawn as it stands after a second. */
async function workOut(figure: Figure, signal: AbortSignal): Promise<Snapshot> {
  const slices = stillInSlices(figure);
  try {
    for (let count = 0; ; count++) {
      const { done, value } = slices.next();
      if (done) return value.state;
      if (figure.mode !== "search" && count > SLICES_A_SECOND) return value.snapshot();
      await nextSlice();
      signal.throwIfAborted();
    }
  } finally {
    slices.return(undefined as never);
  }
}

export const withMarks = (state: Snapshot, marks: string): Snapshot => ({
  ...state,
  marks: readMarks(marks, state.board),
});

/** What a figure shows, in the page's theme. New marks or axes need no new search. */
export function useWorkedOut(figure: Figure): Snapshot | "working" | "tooFar" {
  const bare = { ...figure, marks: "", axes: null };
  const key = JSON.stringify(bare);
  const [result, setResult] = useState<{ key: string; state: Snapshot | "tooFar" }>();
  useEffect(() => {
    const work = new AbortController();
    const finish = (state: Snapshot | "tooFar"): void => {
      if (!work.signal.aborted) setResult({ key, state });
    };
    workOut(bare, work.signal).then(finish, () => finish("tooFar"));
    return () => work.abort();
  }, [key]);
  if (result?.key !== key) return "working";
  if (result.state === "tooFar") return "tooFar";
  const theme = isDark() ? "dark" : "light";
  return withMarks({ ...result.state, figure: { ...figure, theme } }, figure.marks);
}
