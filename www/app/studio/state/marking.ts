// Marks made by pointing, and what must be said of a picture before it is saved.
import type { Square } from "../../../engine/index.ts";
import type { Figure } from "../../../model/figure.ts";
import { readMarks } from "../../../model/marks.ts";
import { countThrows } from "../../../model/route.ts";
import type { Snapshot } from "../../../model/session.ts";
import { same } from "../../../model/squares.ts";

/** A tap rings a square, and a drag draws an arrow. The same again takes it away. */
export function toggleMark(marks: string, from: Square, to: Square): string {
  const mark = `${from.x},${from.y}${same(from, to) ? "" : `>${to.x},${to.y}`}`;
  const words = marks.split(" ").filter(Boolean);
  const others = words.filter((word) => word !== mark);
  return (others.length < words.length ? others : [...words, mark]).join(" ");
}

export function remarked(state: Snapshot, change: Pick<Figure, "marks" | "axes">): Snapshot {
  const { marks, axes } = change;
  return {
    ...state,
    figure: { ...state.figure, marks, axes },
    marks: readMarks(marks, state.board),
  };
}

type Doubt = "overLimit" | "unproven" | "searching" | "notFound" | "impossible";

/** What a reader of the picture could not tell about its route. */
export function doubtsOf(state: Snapshot): Doubt[] {
  if (state.mode === "search" || state.mode === "play") return [];
  const { figure, best, moves } = state;
  const over: Doubt[] = countThrows(moves) > figure.limit ? ["overLimit"] : [];
  const isBare = figure.mode === "view" && figure.at === null;
  if (figure.route || isBare || best.status === "solved") return over;
  if (best.status === "impossible") return ["impossible"];
  if (moves.length > 0) return ["unproven", ...over];
  return [best.status === "searching" ? "searching" : "notFound"];
}
