// A search in words: its last step, and the nodes of its tree.
import type { SearchState } from "../../../model/modes/search.ts";
import type { TreeNode } from "../../../model/modes/tree.ts";
import { find, STONE } from "../../../model/squares.ts";
import { boundText } from "../../../picture/scenes/search.ts";
import { thousands } from "../../../picture/tree.ts";
import { noneText, type Telling } from "../../describe.ts";
import type { Text } from "../../text.ts";

/** What the board shows in place of the step, if anything. */
export function asideOf({ state, text }: Telling<SearchState>): string {
  if (state.pointed !== undefined) return text.pointed;
  return state.racing ? text.busy : "";
}

export const boundHere = ({ bound, position }: SearchState): string =>
  boundText(bound?.(find(position, STONE)) ?? 0);

/** What the last step did, in a line. */
export function describeStep({ state, text }: Telling<SearchState>): string {
  const { event, last, stack, best, allowance, step } = state.now;
  const { events, colon } = text;
  const said = events[event];
  if (event === "start" && step > 0) return text.round + colon + text.throws(allowance);
  if (event === "tooFar")
    return `${said}${colon}${stack.length} + ${boundHere(state)} > ${allowance}`;
  if (event === "done") {
    return said + colon + (best.length > 0 ? text.throws(best.length) : noneText({ state, text }));
  }
  return last && event !== "restored" ? text[last.direction] + colon + said : said;
}

/** Such as "12 positions · limit 4". */
export const describeEffort = ({ state, text }: Telling<SearchState>): string =>
  `${text.tried(thousands(state.now.positions))} · ${text.withLimit(state.figure.limit)}`;

/** The few words under a node. */
export function caption(text: Text, { event, fold, branch, above, allowed }: TreeNode): string {
  if (above) return text.above(thousands(above));
  if (fold === "opening") return "…";
  if (allowed && event === "start") return `≤ ${allowed}`;
  if (fold === "closed") return branch?.best ? `${text.best.toLowerCase()} ${branch.best}` : "";
  if (event === "goal" || event === "notShorter") return `${text.ends.goal} ${branch?.depth}`;
  return (text.ends as Record<string, string>)[event] ?? "";
}

/** All that a node shows, for a screen reader and as a tooltip. */
export function describeNode(text: Text, node: TreeNode): string {
  const { event, direction, fold, branch, saved, above, allowed } = node;
  const { colon } = text;
  const what = event === "untried" || event === "hidden" ? text.untried : text.events[event];
  const parts = [
    direction ? text[direction] + colon + what : what,
    allowed && text.allowed + colon + allowed,
    fold && branch && text.positions + colon + thousands(branch.positions),
    fold && branch?.best && text.best + colon + branch.best,
    saved && text.saved(thousands(saved)),
    above && text.above(thousands(above)),
  ];
  return parts.filter(Boolean).join(". ");
}
