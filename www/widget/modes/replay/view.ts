import type { Replay, ReplayState } from "../../../model/modes/replay.ts";
import type { ViewState } from "../../../model/modes/view.ts";
import { zoomButton } from "../../controls/buttons.ts";
import { routeCard, routeControls, routeNews } from "../../controls/route.ts";
import { transportKey } from "../../controls/transport.ts";
import { describeRoute, sentences } from "../../describe.ts";
import type { Ui, View } from "../../ui.ts";

export function replayView(ui: Ui<ReplayState, Replay>): View {
  const replay = ui.actions.model;
  return {
    below: [routeControls(ui, replay, zoomButton(ui)), routeCard(ui, replay)],
    keys: () => sentences(ui.text.replayKeys, ui.text.readKeys),
    news: () => routeNews(ui),
    key: (key) => transportKey(replay, key),
  };
}

/** The view mode: a replay that stands still, with no controls. */
export function stillView(ui: Ui<ViewState>): View {
  return { drawn: (square) => (square ? "" : describeRoute(ui, ui.state.moves)) };
}
