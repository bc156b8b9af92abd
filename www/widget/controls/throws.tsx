import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Playing, Replay } from "../../model/modes/replay.ts";
import { countThrows } from "../../model/route.ts";
import { Button } from "../../ui/button.tsx";
import { keyOf } from "../input/keys.ts";
import type { Text } from "../text.ts";
import { transportKey } from "./transport.tsx";

/** A long route has buttons for this many throws on each side of the present one. */
const REACH = 30;

interface ThrowsProps {
  state: Playing;
  replay: Replay;
  text: Text;
}

/** An arrow for each throw, which acts it out. It is one stop for Tab, and the arrow keys step. */
export function Throws({ state: { moves, at }, replay, text }: ThrowsProps): JSX.Element {
  const row = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const list = row.current;
    const present = list?.querySelector<HTMLElement>("[tabindex='0']");
    if (!list || !present) return;
    if (list.matches(":focus-within")) present.focus({ preventScroll: true });
    // Not `scrollIntoView`, which would scroll the page too.
    list.scrollLeft = present.offsetLeft - list.clientWidth / 2;
  }, [at]);

  const onKeyDown = (event: KeyboardEvent): void => {
    const key = keyOf(event);
    if (key.key !== " " && transportKey(key, replay)) event.preventDefault();
  };
  const first = Math.max(0, at - REACH);
  return (
    <div class="throws" role="toolbar" aria-label={text.route} ref={row} onKeyDown={onKeyDown}>
      {moves.slice(first, at + REACH).map(({ direction, outcome }, offset) => {
        const place = first + offset + 1;
        const name = outcome === "blocked" ? text.blocked : countThrows(moves.slice(0, place));
        return (
          <Button
            key={place}
            icon={direction}
            label={`${name}: ${text[direction]}`}
            aria-current={place === at}
            tabIndex={place === Math.max(1, at) ? 0 : -1}
            onClick={() => replay.showThrow(place)}
          />
        );
      })}
    </div>
  );
}
