// The editor's advice in words.
import type { Square } from "../../../engine/index.ts";
import { type EditorState, showsChanges } from "../../../model/modes/editor.ts";
import { same } from "../../../model/squares.ts";
import { MOST_LISTED, noneText, sentences, squareName, type Telling } from "../../describe.ts";

/** Why there is no route. If there is one beyond the limit, the headline says so. */
export function reason({ state, text }: Telling<EditorState>): string {
  const why = state.advice?.why;
  if (!why) return "";
  if (why.cause !== "no-line") return text[why.cause];
  const never = state.best.status === "impossible";
  const dots = sentences(never ? text.stops : text.stopsInTime, !why.exact && text.stopsBound);
  return sentences(never && text.noLine, why.stops.length > 0 && dots);
}

/** What the marked squares would do. */
export function remedy(ui: Telling<EditorState>): string {
  const { state, text } = ui;
  const { advice } = state;
  if (!advice || !showsChanges(state)) return "";
  const { why, changes, offer, goal, status } = advice;
  const progress = { working: text.busy, stopped: text.unsettled, done: "" }[status];
  const within = state.figure.limit < Infinity ? text.within : "";
  const hardest = !offer && text.hardest(within);
  if (!why) return sentences(text.legend, `${noneText(ui)}.`, progress || hardest);
  // Tiny squares have no room for their numbers.
  const numbers = (state.zoomed || !state.zoomable) && text.mendNumbers;
  if (changes.length > 0) return sentences(text.mends(changes.length), numbers, progress);
  const larger = goal ? text.moveGoal : offer && text.together(offer.length);
  return sentences(progress || text.noMend(within), larger);
}

/** The advice on one square, or a list of it. */
export function describeChanges(ui: Telling<EditorState>, square?: Square): string {
  const { state, text } = ui;
  const changes = state.advice?.changes.filter((change) => !square || same(change, square)) ?? [];
  const listed = changes.slice(0, MOST_LISTED).map(({ throws, ...at }) => {
    const outcome = throws ? text.throws(throws) : noneText(ui);
    return `${square ? "" : `${squareName(ui, at)}: `}${outcome}.`;
  });
  return listed[0] ? sentences(`${text.ifChanged}:`, ...listed) : "";
}
