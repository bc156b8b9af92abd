import type { JSX } from "preact";
import { describeBoard } from "../describe.ts";
import type { Props, View } from "../view.ts";
import { Probes } from "./look.tsx";
import { Narrator } from "./narrator.tsx";

export interface Shown {
  view: View;
  props: Props;
  /** Whether a press on the board does anything. */
  handled: boolean;
  /** Whether a tap has given the board the finger, which otherwise scrolls the page. */
  grabbed: boolean;
}

function fingerLabel({ props: { state, text }, grabbed }: Shown): string {
  if (grabbed) return text.touchOutside;
  return state.fingerScrolls ? text.tapFirst : "";
}

function Board({ shown }: { shown: Shown | undefined }): JSX.Element {
  const takesKeys = !!shown?.view.keys;
  return (
    // biome-ignore lint/a11y/useAriaPropsSupportedByRole: both roles take a label.
    <div
      part="board"
      hidden={!shown}
      data-handled={shown?.handled}
      data-grabbed={shown?.grabbed}
      // As an application it gets the arrow keys, which a screen reader otherwise keeps.
      role={takesKeys ? "application" : "img"}
      tabIndex={takesKeys ? 0 : undefined}
      aria-label={shown && describeBoard(shown.props)}
      aria-describedby="about"
    >
      <div class="room" aria-hidden="true">
        <canvas />
      </div>
      <p class="finger" aria-hidden="true">
        {shown && fingerLabel(shown)}
      </p>
    </div>
  );
}

/** The element's shadow DOM. The probes, the board and the notes stay for the element's life. */
export function Parts({ shown, error }: { shown?: Shown; error?: string }): JSX.Element {
  const { Above, Below } = shown?.view ?? {};
  return (
    <>
      <Probes />
      {shown && Above ? <Above {...shown.props} /> : null}
      <Board shown={shown} />
      {shown ? <Narrator view={shown.view} props={shown.props} /> : null}
      {shown && Below ? <Below {...shown.props} /> : null}
      {error ? <p part="error">{`<curling-board> ${error}`}</p> : null}
      <slot part="notes" />
    </>
  );
}
