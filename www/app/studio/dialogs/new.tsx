import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { BLANK_BOARD } from "../../../model/draft.ts";
import { Button } from "../../../ui/button.tsx";
import { type Difficulty, difficulties, LEVELS, makePuzzle } from "../state/puzzles.ts";
import type { Studio } from "../state/studio.ts";
import { t } from "../text/index.ts";
import { Dialog } from "../view/dialog.tsx";

type Making = "making" | "failed" | undefined;

/** Makes a puzzle and opens it. Another try, or leaving the view that asked, calls it off. */
export function usePuzzle(
  studio: Studio,
  onOpen: () => void,
): [Making, (level: Difficulty) => void] {
  const [state, setState] = useState<Making>();
  const making = useRef<AbortController>(null);
  useLayoutEffect(() => () => making.current?.abort(), []);
  const make = async (level: Difficulty): Promise<void> => {
    making.current?.abort();
    making.current = new AbortController();
    const { signal } = making.current;
    setState("making");
    const puzzle = await makePuzzle(level, signal).catch(() => undefined);
    if (signal.aborted) return;
    setState(puzzle ? undefined : "failed");
    if (!puzzle) return;
    studio.open(puzzle, { kind: "puzzle", level });
    onOpen();
  };
  return [state, make];
}

export function NewDialog({ studio, onClose }: { studio: Studio; onClose(): void }): JSX.Element {
  const text = t().fresh;
  const [state, make] = usePuzzle(studio, onClose);
  const openBlank = (): void => {
    onClose();
    studio.open({ board: BLANK_BOARD, mode: "edit", whatIf: false }, { kind: "blank" });
  };
  return (
    <Dialog title={text.title} onClose={onClose}>
      <Button class="choice" autofocus onClick={openBlank}>
        <b>{text.blank}</b> <span class="muted">{text.blankHelp}</span>
      </Button>
      <h3>{text.puzzle}</h3>
      <div class="levels">
        {LEVELS.map((level) => (
          <Button key={level} class="choice" onClick={() => make(level)}>
            <b>{text[level]}</b>{" "}
            <span class="muted">
              {text.range(difficulties[level].least, difficulties[level].most)}
            </span>
          </Button>
        ))}
      </div>
      <p class="muted" role="status">
        {state && text[state]}
      </p>
    </Dialog>
  );
}
