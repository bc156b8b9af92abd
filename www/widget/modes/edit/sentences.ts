// The editor's advice in words.
import type { Square } from "../../../engine/index.ts";
import { isBlank } from "../../../model/draft.ts";
import type { EditorState } from "../../../model/modes/editor.ts";
import { same } from "../../../model/squares.ts";
import {
  describeSquare,
  MOST_LISTED,
  noneText,
  sentences,
  squareName,
  type Telling,
  verdictLines,
} from "../../describe.ts";

/** The headline and the line under it. Bare ice is a beginning, and no failure. */
export function answerLines(ui: Telling<EditorState>): [string, string] {
  const { board, best } = ui.state;
  const isBeginning = best.status === "impossible" && isBlank(board);
  return isBeginning ? [ui.text.firstBlock, ui.text.whyBlocks] : verdictLines(ui);
}

/** The edit that was just made and its answer, once that is known. */
export function editNews(ui: Telling<EditorState>): string {
  const { edited, best, advice, harder } = ui.state;
  if (harder === "none") return remedy(ui);
  if (!edited || best.status === "searching" || advice?.status === "working") return "";
  const square = edited.square && `${describeSquare(ui, edited.square)}.`;
  const travel = edited.by && `${ui.text[edited.by]}.`;
  return sentences(travel, square, `${answerLines(ui)[0]}.`, reason(ui), remedy(ui));
}

/** Why there is no route. If there is one beyond the limit, the headline says so. */
export function reason({ state, text }: Telling<EditorState>): string {
  const why = state.advice?.why;
  if (!why) return "";
  const tint = why.inLine.length > 0 && text.tint;
  if (why.cause !== "no-line") return sentences(text[why.cause], tint);
  const never = state.best.status === "impossible";
  const dots = sentences(never ? text.stops : text.stopsInTime, !why.exact && text.stopsBound);
  return sentences(never && text.noLine, why.stops.length > 0 && dots, tint);
}

/** What the marked squares would do. */
export function remedy(ui: Telling<EditorState>): string {
  const { state, text } = ui;
  const { advice, harder } = state;
  const within = state.figure.limit < Infinity ? text.within : "";
  const hardening = harder && (harder === "none" ? text.hardest(within) : text.busy);
  if (!advice) return hardening ?? "";
  const { why, changes, offer, goal, status } = advice;
  const progress = { working: text.busy, stopped: text.unsettled, done: "" }[status];
  if (!why) return sentences(hardening, progress, text.legend);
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
