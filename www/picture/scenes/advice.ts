import type { Square } from "../../engine/index.ts";
import type { Advice } from "../../model/modes/advice.ts";
import type { Move } from "../../model/route.ts";
import { beyond, same } from "../../model/squares.ts";
import type { Mark } from "../scene.ts";

const crosses = ({ from, to }: Move, { x, y }: Square): boolean =>
  (x - from.x) * (x - to.x) <= 0 && (y - from.y) * (y - to.y) <= 0;

/** Why there is no route, under the stone. */
export function reasonMarks({ why, changes }: Advice): Mark[] {
  if (!why) return [];
  // A mend's number takes the middle of its square.
  const spot = (at: Square): Square =>
    changes.some((change) => same(change, at)) ? beyond(at, "up", 0.33) : at;
  return [
    ...why.inLine.map((at): Mark => ({ kind: "tint", at, tone: "goal" })),
    ...why.stops.map((at): Mark => ({ kind: "dot", at: spot(at), tone: "stone", scale: 1.2 })),
  ];
}

/** What each change would do. The signs tell them apart without their colours. */
export function changeMarks(advice: Advice, route: readonly Move[]): Mark[] {
  const { why, throws: own, changes, offer = [], goal } = advice;
  if (goal) return [{ kind: "ring", at: goal, tone: "good" }];
  if (why && changes.length === 0)
    return offer.map((at) => ({ kind: "slot", at, tone: "good", text: "±" }));
  return changes.map(({ throws, ...at }) => {
    if (throws === null) return { kind: "tag", at, tone: "bad", text: "×" };
    if (why) return { kind: "slot", at, tone: "good", text: `${throws}` };
    // That a block in the way costs one throw is no news, and a tag for each would hide the route.
    const isInTheWay = route.some((move) => crosses(move, at));
    if (throws === own + 1 && isInTheWay) return { kind: "dot", at, tone: "harder", scale: 0.7 };
    const harder = throws > own;
    const text = (harder ? "+" : "−") + Math.abs(throws - own);
    return { kind: "tag", at, tone: harder ? "harder" : "good", text };
  });
}
