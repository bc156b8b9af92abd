import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { DEFAULTS } from "../../../model/figure.ts";
import { clamp, fromLine } from "../../../model/squares.ts";
import { Button } from "../../../ui/button.tsx";
import { CopyButton } from "../../shell/handing.tsx";
import { type Batch, judgeAnswer } from "../state/batch.ts";
import type { Studio } from "../state/studio.ts";
import { t } from "../text/index.ts";

/** Rows that exist on each side of the first in sight, so that a fast scroll shows no gap. */
const REACH = 12;
const KEY_MOVES: Record<string, number> = {
  ArrowUp: -1,
  ArrowDown: 1,
  PageUp: -5,
  PageDown: 5,
  Home: -Infinity,
  End: Infinity,
  Enter: 0,
};

interface ListProps {
  studio: Studio;
  batch: Batch;
}

function Rows({ studio, batch: { boards, verdicts } }: ListProps): JSX.Element {
  const { origin } = studio.visit;
  const picked = origin.kind === "row" ? origin.row : undefined;
  const box = useRef<HTMLDivElement>(null);
  const [top, setTop] = useState(0);
  const rowHeight = (): number => (box.current?.scrollHeight ?? 0) / boards.length;
  useLayoutEffect(() => {
    if (!box.current || picked === undefined) return;
    const { scrollTop, clientHeight } = box.current;
    const offset = picked * rowHeight();
    box.current.scrollTop = clamp(scrollTop, offset + rowHeight() - clientHeight, offset);
  }, [picked]);

  const onKeyDown = (event: KeyboardEvent): void => {
    if (!(event.key in KEY_MOVES)) return;
    event.preventDefault();
    studio.pickRow(clamp((picked ?? top) + KEY_MOVES[event.key], 0, boards.length - 1));
  };
  const first = Math.max(0, top - REACH);
  const isPickedThere = picked !== undefined && picked >= first && picked < top + REACH;
  return (
    <div
      class="rows"
      role="listbox"
      ref={box}
      tabIndex={0}
      aria-labelledby="list-title"
      aria-activedescendant={isPickedThere ? `row-${picked}` : undefined}
      onScroll={({ currentTarget }) => setTop(Math.floor(currentTarget.scrollTop / rowHeight()))}
      onKeyDown={onKeyDown}
      style={{ "--rows": boards.length }}
    >
      {boards.slice(first, top + REACH).map(({ board }, offset) => {
        const index = first + offset;
        const { width, height } = fromLine(board);
        const verdict = verdicts[index];
        return (
          // biome-ignore lint/a11y: the list has the focus and the keys.
          <div
            key={index}
            id={`row-${index}`}
            role="option"
            aria-selected={index === picked}
            aria-posinset={index + 1}
            aria-setsize={boards.length}
            style={{ "--row": index }}
            onClick={() => studio.pickRow(index)}
          >
            <span>{t().list.board(index + 1)}</span>
            <span class="muted">
              {width} × {height}
            </span>
            <b>{verdict ? judgeAnswer(verdict).replace(">=", "≥ ") : "…"}</b>
          </div>
        );
      })}
    </div>
  );
}

/** The boards of a file with their answers. */
export function BoardList({ studio, batch }: ListProps): JSX.Element {
  const { list } = t();
  const [, setFrame] = useState(0);
  useLayoutEffect(() => {
    let request = 0;
    batch.onProgress = () => {
      cancelAnimationFrame(request);
      request = requestAnimationFrame(setFrame);
    };
    return () => cancelAnimationFrame(request);
  }, [batch]);

  const { boards, settled, running, limit } = batch;
  const left = boards.length - settled;
  return (
    <section class="list" aria-labelledby="list-title">
      <div class="beside">
        <h2 id="list-title">{list.title(boards.length)}</h2>
        <Button class="link" onClick={() => print()}>
          {list.print}
        </Button>
        <Button class="bare" icon="close" label={list.close} onClick={() => studio.closeList()} />
      </div>
      <Rows key={studio.list?.id} studio={studio} batch={batch} />
      <p class="muted" role="status" aria-busy={running}>
        {left > 0 && (running ? list.solving(settled) : list.stopped(left))}
      </p>
      {running ? (
        <Button onClick={() => batch.stop()}>{t().stop}</Button>
      ) : (
        <CopyButton text={() => batch.answers()}>
          {limit === DEFAULTS.limit ? list.copy : list.copyWith(limit)}
        </CopyButton>
      )}
    </section>
  );
}
