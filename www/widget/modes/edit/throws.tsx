import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Playing, Replay } from "../../../model/modes/replay.ts";
import { Button } from "../../../ui/button.tsx";
import { transportKey } from "../../controls/transport.tsx";
import { keyOf } from "../../input/keys.ts";
import type { Text } from "../../text.ts";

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
      {moves.slice(first, at + REACH).map(({ direction }, offset) => {
        const place = first + offset + 1;
        return (
          <Button
            key={place}
            icon={direction}
            label={`${place}: ${text[direction]}`}
            aria-current={place === at}
            tabIndex={place === Math.max(1, at) ? 0 : -1}
            onClick={() => replay.showThrow(place)}
          />
        );
      })}
    </div>
  );
}
