import type { JSX } from "preact";
import { Button } from "../../ui/button.tsx";
import type { Props } from "../view.ts";

/** Shows only where the squares are small. */
export function ZoomButton({ state, session, text }: Props): JSX.Element | null {
  if (!state.zoomable) return null;
  const onClick = (): void => session.toggleZoom();
  return <Button icon="zoom" label={text.zoom} pressed={state.zoomed} onClick={onClick} />;
}

/** Stops a long search for the answer, or starts it again. */
export function StopButton({ state, session, text }: Props): JSX.Element | null {
  const { status } = state.best;
  if (status !== "searching" && status !== "stopped") return null;
  return (
    <Button class="link" onClick={() => session.toggleSearch()}>
      {status === "stopped" ? text.again : text.stop}
    </Button>
  );
}
