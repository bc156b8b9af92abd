import type { Search, SearchState } from "../../../model/modes/search.ts";
import { named, slider } from "../../../ui/controls.ts";
import { h } from "../../../ui/dom.ts";
import { wordButton, zoomButton } from "../../controls/buttons.ts";
import { transport, transportKey } from "../../controls/transport.ts";
import { sentences } from "../../describe.ts";
import type { Ui, View } from "../../ui.ts";
import { searchCard } from "./card.ts";
import { describeStep } from "./sentences.ts";
import { treePart } from "./tree.ts";

/** Steps a second. The last is thousands a frame. */
const SPEEDS = [1, 2, 5, 20, 100, 5000, 500_000];

/** Step, play, scrub and speed; then the three ways to jump ahead. */
function controls(ui: Ui<SearchState, Search>): HTMLElement {
  const search = ui.actions.model;
  const unfinished = (): boolean => ui.state.now.event !== "done";
  const back = (): boolean => ui.state.heading > 0;
  const can = { back, forward: unfinished, pause: () => ui.state.moving };
  const jump = (name: "skip" | "next" | "end", action: () => void): HTMLElement =>
    wordButton(ui, name, { enabled: unfinished, action });

  const range = (): [number, number] => [ui.state.heading, ui.state.furthest];
  const scrubber = slider(ui, range, (step) => search.jumpTo(step));
  const option = (value: number): HTMLElement =>
    h("option", { value, selected: value === search.speed }, `${value}/s`.replace("000/", "k/"));
  const onchange = (): void => {
    search.speed = Number(speed.value);
  };
  const speed: HTMLSelectElement = h("select", { onchange }, ...SPEEDS.map(option));
  // Until the end is known, the track goes on past the slider.
  const openEnd = h("span", { "aria-hidden": "true" }, "…?");
  ui.bind(() => {
    openEnd.hidden = ui.state.ends;
  });

  return h(
    "div",
    { part: "controls", class: "search" },
    h(
      "div",
      { class: "transport" },
      ...transport(ui, search, can),
      named(ui, scrubber, () => ui.text.step),
      openEnd,
      named(ui, speed, () => ui.text.speed),
    ),
    h(
      "div",
      { class: "row" },
      jump("skip", () => search.skip()),
      jump("next", () => search.findGoal()),
      jump("end", () => search.seek(Infinity)),
      zoomButton(ui),
    ),
  );
}

export function searchView(ui: Ui<SearchState, Search>): View {
  const search = ui.actions.model;
  const tree = treePart(ui);
  return {
    below: [controls(ui), tree.part, searchCard(ui)],
    keys: () => sentences(ui.text.replayKeys, ui.text.searchKeys, ui.text.readKeys),
    news: () => (ui.state.aloud && !ui.state.moving ? describeStep(ui) : ""),
    key(key) {
      if (key.key === "s") search.skip();
      else if (key.key === "n") search.findGoal();
      else return transportKey(search, key);
      return true;
    },
    draw: tree.draw,
  };
}
