import type { Advice } from "../../model/modes/advice.ts";
import type { Mark } from "../scene.ts";

/** Why there is no route, under the stone. */
export function reasonMarks({ why }: Advice): Mark[] {
  return [
    ...(why?.inLine ?? []).map((at): Mark => ({ kind: "tint", at, tone: "goal" })),
    ...(why?.stops ?? []).map((at): Mark => ({ kind: "dot", at, tone: "stone", scale: 1.2 })),
  ];
}

/** What each change would do. The signs tell them apart without their colours. */
export function changeMarks({ why, throws: own, changes, offer = [], goal }: Advice): Mark[] {
  if (goal) return [{ kind: "ring", at: goal, tone: "good" }];
  if (why && changes.length === 0)
    return offer.map((at) => ({ kind: "slot", at, tone: "good", text: "±" }));
  return changes.map(({ throws, ...at }) => {
    if (throws === null) return { kind: "tag", at, tone: "bad", text: "×" };
    if (why) return { kind: "slot", at, tone: "good", text: `${throws}` };
    const harder = throws > own;
    const text = (harder ? "+" : "−") + Math.abs(throws - own);
    return { kind: "tag", at, tone: harder ? "harder" : "good", text };
  });
}
