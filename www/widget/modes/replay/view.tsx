import type { JSX } from "preact";
import type { Replay, ReplayState } from "../../../model/modes/replay.ts";
import type { ViewState } from "../../../model/modes/view.ts";
import { countThrows } from "../../../model/route.ts";
import { Button } from "../../../ui/button.tsx";
import { StopButton, ZoomButton } from "../../controls/buttons.tsx";
import { Status } from "../../controls/status.tsx";
import { Slider, Transport, transportKey } from "../../controls/transport.tsx";
import { describeRoute, routeLines, routeNews, sentences, verdictLines } from "../../describe.ts";
import type { Props, View } from "../../view.ts";

function Below(props: Props<ReplayState, Replay>): JSX.Element {
  const { state, model: replay, text } = props;
  const { at, moves, playing, speed, authored } = state;
  const [headline, under] = authored ? routeLines(props, moves) : verdictLines(props);
  return (
    <>
      <div part="controls">
        <div class="transport">
          <Transport
            player={replay}
            text={text}
            canGoBack={at > 0}
            canGoOn={at < moves.length}
            playing={playing}
          />
          <Slider
            label={text.position}
            value={at}
            most={moves.length}
            seek={(to) => replay.seek(to)}
          />
          <span class="count">
            {countThrows(moves.slice(0, at))} / {countThrows(moves)}
          </span>
          <Button label={`${text.speed} ${speed}×`} onClick={() => replay.nextSpeed()}>
            {speed}×
          </Button>
          <ZoomButton {...props} />
        </div>
      </div>
      <Status headline={headline}>
        <p class="muted">
          {under} {!authored && <StopButton {...props} />}
        </p>
      </Status>
    </>
  );
}

export const replayView: View<ReplayState, Replay> = {
  Below,
  keys: ({ text }) => sentences(text.replayKeys, text.readKeys),
  news: routeNews,
  key: transportKey,
};

/** The view mode: a replay that stands still, with no controls. */
export const stillView: View<ViewState> = {
  drawn: (props, square) => (square ? "" : describeRoute(props, props.state.moves)),
};
