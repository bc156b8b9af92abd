import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "../../../ui/button.tsx";
import { usePuzzle } from "../dialogs/new.tsx";
import { levelOf } from "../state/puzzles.ts";
import type { Studio } from "../state/studio.ts";
import { t } from "../text/index.ts";

/** In Play: another puzzle, after a win or once this board's route is no secret. */
export function NextPuzzle({ studio, board }: { studio: Studio; board: HTMLElement }): JSX.Element {
  const text = t().fresh;
  const { session, visit } = studio;
  const [state, make] = usePuzzle(studio, () => board.focus({ preventScroll: true }));
  const game = session.stateOf("play");
  const isWon = game?.last?.outcome === "goal";
  const row = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (isWon) row.current?.querySelector("button")?.focus({ preventScroll: true });
  }, [isWon]);

  const { origin } = visit;
  const level = origin.kind === "puzzle" ? origin.level : levelOf(session.answer.best.route.length);
  const usual = isWon ? text.next : text.another;
  return (
    <div class="next" ref={row}>
      {(isWon || !visit.isSecret) && (
        <Button class={isWon ? "primary" : ""} onClick={() => make(level)}>
          {state ? text[state] : usual}
        </Button>
      )}
    </div>
  );
}
