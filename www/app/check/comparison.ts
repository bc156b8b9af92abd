// One wrong board: the right route beside the one that the program believes in.
import type { Belief, Difference, Mistake, Review } from "../../engine/check.ts";
import { type Board, format } from "../../engine/index.ts";
import { follow, type Move } from "../../model/route.ts";
import { oneLine } from "../../model/squares.ts";
import { h } from "../../ui/dom.ts";
import { copyButton } from "../shell/controls.ts";
import { boardLink } from "./controls.ts";
import { believedRoute, type Story } from "./story.ts";
import { t } from "./text/index.ts";

const LIMIT = 10;

export function comparison(
  boards: readonly Board[],
  review: Review,
  difference: Difference,
): HTMLElement[] {
  const { index, expected, got } = difference;
  const board = boards[index] as Board;
  const { account } = review;
  const mistake = account?.mistake;
  const belief = review.belief(difference);
  const right = h("curling-board", { board: oneLine(board), mode: "replay", autoplay: true });
  const believed =
    belief && mistake
      ? believedRoute(story(board, difference, belief, mistake))
      : [h("p", { class: "blank muted" }, account ? t().noBelief : t().trying)];
  const sides = h(
    "div",
    { class: "sides" },
    side("good", t().rightAnswer, `${expected}`, [right]),
    side("bad", t().yourAnswer, got, believed),
  );
  sides.style.setProperty("--columns", `${Math.max(board.width, belief?.rows[0]?.length ?? 0)}`);
  sides.style.setProperty("--rows", `${Math.max(board.height, belief?.rows.length ?? 0)}`);

  // The program may keep something from any earlier board, unless its mistake is known not to.
  const needsEarlier = index > 0 && !account?.failsAlone;
  const input = boards.slice(needsEarlier ? 0 : index, index + 1);
  const copy = copyButton(needsEarlier ? t().copyUpToHere : t().copyBoard, () => format(input));
  const link = boardLink(board, t().openBoard);
  link.className = "button";
  const actions = h("div", { class: "actions" }, copy, link);
  if (!needsEarlier) return [sides, actions];
  return [sides, actions, h("p", { class: "status muted" }, t().whyEarlier)];
}

function side(look: string, label: string, answer: string, content: HTMLElement[]): HTMLElement {
  return h(
    "div",
    { class: `side ${look}` },
    h("h3", {}, label, " ", h("b", {}, answer)),
    ...content,
  );
}

function drawn(slide: Belief["route"][number]): Move {
  return { ...slide, outcome: slide.wins ? "goal" : "stopped" };
}

function story(real: Board, difference: Difference, belief: Belief, mistake: Mistake): Story {
  const { rows, missing, illegal, stuckAfter } = belief;
  const board = { rows, width: rows[0]?.length ?? 0, height: rows.length };
  const route = belief.route.map(drawn);
  const why = missing.length > 0 ? t().missing : t().otherBoard;
  const sentences = oneLine(board) === oneLine(real) ? [] : [why];
  const spills = board.width * board.height > real.width * real.height;
  if (spills) sentences.push(t().outside);
  const tell = (sentence: string, rest: Partial<Story> = {}): Story => ({
    board,
    inside: spills ? real : board,
    missing,
    moves: route,
    sentences: [...sentences, sentence],
    ...rest,
  });

  if (illegal !== undefined) {
    const directions = route.map((move) => move.direction);
    const really =
      illegal === LIMIT ? "limit" : (follow(real, directions)[illegal]?.outcome ?? "goal");
    return tell(t().illegal(illegal + 1, t().really[really]), { flaw: route[illegal] });
  }
  if (stuckAfter) {
    const missed = stuckAfter.length;
    const flaw = follow(real, difference.route)[missed];
    if (route.length > 0) return tell(t().settles(missed + 1), { flaw });
    return tell(t().stuck(missed + 1), { flaw, moves: stuckAfter.map(drawn) });
  }
  if (route.length > 0) return tell(mistake.code === "wrong-win-kept" ? t().longer : t().believes);
  return tell(mistake.code === "best-not-reset" ? t().oldBest : t().findsNone);
}
