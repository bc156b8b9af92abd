// What a game says, on its card and to a screen reader.
import type { GameState } from "../../../model/modes/game.ts";
import { describeMove, routeLines, sentences, type Telling, verdictLines } from "../../describe.ts";

/** The throws of what the board shows, and what they are measured against. */
export function score(ui: Telling<GameState>): [string, string] {
  const { state, text } = ui;
  const { best, figure, revealed, secret, at, moves } = state;
  if (revealed) return [routeLines(ui, moves)[0], best.status === "solved" ? text.bestRoute : ""];
  if (secret) return [text.throws(at), ""];
  const isWithin = best.status === "solved" && best.atLeast <= figure.limit;
  return [text.throws(at), isWithin ? text.bestIs(best.atLeast) : verdictLines(ui)[0]];
}

/** The line under the score: how the game stands, or the hint. */
export function standing(ui: Telling<GameState>): string {
  const { state, text } = ui;
  const { best, at, last, action, hint, hinted, revealed, fingerScrolls } = state;
  const { limit } = state.figure;
  const overLimit = at > limit && text.overLimit(limit);
  if (revealed) return verdictLines(ui)[1];
  if (last?.outcome === "fell") return sentences(text.fell, text.takeBack);
  if (last?.outcome === "goal") {
    if (best.status !== "solved" || overLimit) return sentences(text.goal, overLimit);
    return at > best.atLeast ? text.won(at - best.atLeast) : text.perfect;
  }
  if (hint) {
    if (hinted) return text.tryThrow(text[hinted], hint.route.length);
    if (hint.status === "impossible") return text.lost;
    if (hint.status === "solved") return text.lostByLimit(limit);
    return hint.status === "stopped" ? text.atLeast(hint.atLeast) + text.gaveUp : text.busy;
  }
  if (typeof action === "object" && action.outcome === "blocked") return text.blocked;
  return overLimit || (fingerScrolls ? text.tapToPlay : text.howToPlay);
}

export function gameNews(ui: Telling<GameState>): string {
  const { action, actionCount, at, hint } = ui.state;
  const { text } = ui;
  // The same words twice would be no change, and so not be read.
  const again = actionCount % 2 ? "\u00a0" : "";
  if (!action) return "";
  if (action === "undo") return `${text.undo}. ${text.throws(at)}${again}`;
  if (action === "ask") return (hint ? standing(ui) : score(ui).join(". ")) + again;
  const ending = action.outcome === "goal" && `${text.throws(at)}. ${standing(ui)}`;
  return sentences(describeMove(ui, action), ending) + again;
}
