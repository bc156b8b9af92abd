import type { Mode } from "../../model/figure.ts";
import type { View } from "../view.ts";
import { editView } from "./edit/view.tsx";
import { playView } from "./play/view.tsx";
import { replayView, stillView } from "./replay/view.tsx";
import { searchView } from "./search/view.tsx";

const VIEWS = {
  view: stillView,
  replay: replayView,
  play: playView,
  edit: editView,
  search: searchView,
};

/** The view that goes with the state and the model of a session in this mode. */
export const viewOf = (mode: Mode): View => VIEWS[mode] as View;
