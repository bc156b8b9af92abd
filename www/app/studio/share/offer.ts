// What Share can send, and the figure that each choice gives. The preview, the link, the snippet
// and the pictures are all made from that one figure.
import type { Square } from "../../../engine/index.ts";
import type { Figure } from "../../../model/figure.ts";
import { toLetters } from "../../../model/route.ts";
import type { Session } from "../../../model/session.ts";
import { same } from "../../../model/squares.ts";
import { inMode } from "../state/link.ts";

export type Subject = "route" | "game" | "challenge" | "search" | "drawing";

/** What was on show when Share was pressed. */
export interface Offer {
  subjects: Subject[];
  /** The one that is closest to what was on show. */
  usual: Subject;
  /** The route of the Replay tab, or else the best that is known, in letters. */
  route: string;
  kindOfRoute: "best" | "unproven" | "given";
  /** The throws made in Play. */
  game: string;
  /** The throw or step of `usual` that the user had stopped at, short of both ends. */
  stop: number | undefined;
}

export interface Choices {
  subject: Subject;
  /** Whether it starts at the offer's `stop`. */
  atStop: boolean;
  /** Whether a challenge hides the best count too. */
  secret: boolean;
  tree: boolean;
}

function stopOf(session: Session): number | undefined {
  const state = session.snapshot();
  if (state.mode === "search")
    return state.now.event === "done" ? undefined : state.at || undefined;
  const isStopped = "playing" in state && !state.playing && state.at < state.moves.length;
  return isStopped ? state.at || undefined : undefined;
}

export function offerOf(session: Session): Offer {
  const { figure, answer } = session;
  const play = session.stateOf("play");
  const given = figure.mode === "replay" ? figure.route : "";
  const route = given || toLetters(answer.best.route);
  const game = play?.letters ?? "";
  const subjects: Subject[] = ["challenge", "search", "drawing"];
  if (game) subjects.unshift("game");
  if (route) subjects.unshift("route");

  let usual: Subject = route ? "route" : "drawing";
  if (figure.mode === "search") usual = "search";
  if (figure.mode === "play" && !play?.revealed) usual = "challenge";
  if (figure.mode === "edit" && figure.whatIf) usual = "drawing";
  const best = answer.best.status === "solved" ? "best" : "unproven";
  const stop = usual === "route" || usual === "search" ? stopOf(session) : undefined;
  return { subjects, usual, route, kindOfRoute: given ? "given" : best, game, stop };
}

export function figureToSend(shown: Figure, offer: Offer, choices: Choices): Figure {
  const { subject, atStop, secret, tree } = choices;
  const at = atStop && subject === offer.usual ? (offer.stop ?? null) : null;
  switch (subject) {
    case "route":
      // Another search might stop at another route, so one that is not proved is written out.
      return {
        ...inMode(shown, "replay"),
        route: offer.kindOfRoute === "best" ? "" : offer.route,
        at,
      };
    case "game":
      return { ...inMode(shown, "replay"), route: offer.game, at };
    case "challenge":
      return { ...inMode(shown, "play"), spoilers: secret ? "none" : "auto" };
    case "search":
      return { ...inMode(shown, "search"), tree, at };
    case "drawing":
      return { ...inMode(shown, "edit"), at };
  }
}

/** The figure with no controls. A still figure shows its route only when it is told a throw. */
export function stillFigure(figure: Figure): Figure {
  if (figure.mode === "search") return { ...figure, controls: "none" };
  return { ...inMode(figure, "view"), at: figure.mode === "replay" ? (figure.at ?? 0) : null };
}

/** A tap rings a square, and a drag draws an arrow. The same again takes it away. */
export function toggleMark(marks: string, from: Square, to: Square): string {
  const mark = `${from.x},${from.y}${same(from, to) ? "" : `>${to.x},${to.y}`}`;
  const words = marks.split(" ").filter(Boolean);
  const others = words.filter((word) => word !== mark);
  return (others.length < words.length ? others : [...words, mark]).join(" ");
}
