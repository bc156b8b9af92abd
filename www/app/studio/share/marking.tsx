// Rings, arrows and axes for what is shared. They belong to the figure, so the page shows them too.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Square } from "../../../engine/index.ts";
import { checkedMarks } from "../../../model/figure.ts";
import type { Session, Snapshot } from "../../../model/session.ts";
import { nearest } from "../../../model/squares.ts";
import { marginOf } from "../../../picture/draw.ts";
import { sceneOf } from "../../../picture/scenes/index.ts";
import { Segmented } from "../../../ui/button.tsx";
import { errorText } from "../../../ui/errors.ts";
import { language } from "../../shell/language.ts";
import { t } from "../text/index.ts";
import { fitted, Picture } from "../view/picture.tsx";
import { toggleMark } from "./offer.ts";
import { withMarks } from "./preview.ts";

const LONGEST_PIXELS = 640;
const AXES = [null, 0, 1] as const;

function squareAt(event: PointerEvent, { board, figure }: Snapshot): Square {
  const { left, top, width } = (event.currentTarget as Element).getBoundingClientRect();
  const margin = marginOf(board, figure.axes);
  const along = (pixels: number): number =>
    (pixels / width) * (board.width + margin) - margin - 0.5;
  return nearest(board, { x: along(event.clientX - left), y: along(event.clientY - top) });
}

/** The board alone, on which a tap rings a square and a drag draws an arrow. */
export function MarkingBoard({
  session,
  state,
}: {
  session: Session;
  state: Snapshot;
}): JSX.Element {
  const [drag, setDrag] = useState<{ from: Square; to: Square }>();
  const { marks } = state.figure;
  const shown = drag ? withMarks(state, toggleMark(marks, drag.from, drag.to)) : state;
  return (
    <Picture
      class="marking"
      drawing={fitted(sceneOf(shown), LONGEST_PIXELS)}
      label={t().share.preview}
      onPointerDown={(event) => {
        if (!event.isPrimary || event.button !== 0) return;
        event.currentTarget.setPointerCapture(event.pointerId);
        setDrag({ from: squareAt(event, state), to: squareAt(event, state) });
      }}
      onPointerMove={(event) => drag && setDrag({ ...drag, to: squareAt(event, state) })}
      onPointerCancel={() => setDrag(undefined)}
      onPointerUp={(event) => {
        if (drag) session.write({ marks: toggleMark(marks, drag.from, squareAt(event, state)) });
        setDrag(undefined);
      }}
    />
  );
}

export function MarkingTools({ session, marks }: { session: Session; marks: string }): JSX.Element {
  const text = t().marks;
  /** What is in the field, until it is left with marks that can be read. */
  const [typed, setTyped] = useState<string>();
  const [fault, setFault] = useState<unknown>();
  const apply = (value: string): void => {
    try {
      session.write({ marks: checkedMarks("marks", value, session.board) });
      setTyped(undefined);
      setFault(undefined);
    } catch (error) {
      setFault(error);
    }
  };
  return (
    <div class="stack">
      <p class="muted">{text.help}</p>
      <input
        class="field"
        type="text"
        spellcheck={false}
        placeholder="1,0 1,0>3,2 2,2:A"
        aria-label={text.field}
        value={typed ?? marks}
        onInput={({ currentTarget }) => setTyped(currentTarget.value)}
        onChange={({ currentTarget }) => apply(currentTarget.value)}
      />
      {!!fault && (
        <p class="problem" role="alert">
          {errorText(fault, language())}
        </p>
      )}
      <Segmented
        label={text.axes}
        options={AXES}
        nameOf={text.axesFrom}
        value={session.figure.axes}
        onChange={(axes) => session.write({ axes })}
      />
    </div>
  );
}
