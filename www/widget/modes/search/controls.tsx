import type { JSX } from "preact";
import { SPEEDS } from "../../../model/modes/search.ts";
import { Button } from "../../../ui/button.tsx";
import { ZoomButton } from "../../controls/buttons.tsx";
import { Slider, Transport } from "../../controls/transport.tsx";
import type { SearchProps } from "./props.ts";

function SpeedSelect({ state, model, text }: SearchProps): JSX.Element {
  const onInput = (event: Event): void => {
    model.speed = Number((event.target as HTMLSelectElement).value);
  };
  return (
    <select class="field" aria-label={text.speed} value={state.speed} onInput={onInput}>
      {SPEEDS.map((speed, index) => (
        <option key={speed} value={speed}>
          {text.speeds[index]}
        </option>
      ))}
    </select>
  );
}

/** Step, play and scrub. A long search also has a speed, and three ways to jump ahead. */
export function Controls(props: SearchProps): JSX.Element {
  const { state, model: search, text } = props;
  const { heading, furthest, ends, moving, small } = state;
  const unfinished = state.step.kind !== "done";
  return (
    <div part="controls" class="search">
      <div class="transport">
        <Transport
          player={search}
          text={text}
          canGoBack={heading > 0}
          canGoOn={unfinished}
          playing={moving}
        />
        <Slider
          label={text.step}
          value={heading}
          most={furthest}
          seek={(at) => search.jumpTo(at)}
        />
        {!ends && <span aria-hidden="true">…?</span>}
        {!small && <SpeedSelect {...props} />}
        <ZoomButton {...props} />
      </div>
      {!small && (
        <div class="row">
          <Button enabled={unfinished} onClick={() => search.skip()}>
            {text.skip}
          </Button>
          <Button enabled={unfinished} onClick={() => search.findGoal()}>
            {text.next}
          </Button>
          <Button enabled={unfinished} onClick={() => search.seek(Infinity)}>
            {text.end}
          </Button>
        </div>
      )}
    </div>
  );
}
