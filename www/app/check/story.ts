// A route that breaks the real rules, which <curling-board> would refuse to play.

import type { Board, Square } from "../../engine/index.ts";
import { Lens } from "../../model/lens.ts";
import { Playback } from "../../model/modes/playback.ts";
import type { Move } from "../../model/route.ts";
import { between, beyond, type Size, same } from "../../model/squares.ts";
import { palettes } from "../../picture/palette.ts";
import type { Mark } from "../../picture/scene.ts";
import { routeScene } from "../../picture/scenes/route.ts";
import { Clock } from "../../ui/clock.ts";
import { h, wantsLessMotion } from "../../ui/dom.ts";
import { icon } from "../../ui/icons.ts";
import { Stage } from "../../ui/stage.ts";
import { commonWords } from "../../widget/words.ts";
import { button } from "../shell/controls.ts";
import { isDark, language } from "../shell/index.ts";
import { t } from "./text/index.ts";

export interface Story {
  board: Board;
  /** The part of it that is on the real board. The rest is tinted. */
  inside: Size;
  /** Where the real board has a block that this one lacks. */
  missing: readonly Square[];
  moves: readonly Move[];
  /** The throw to cross out: one of `moves`, or one that the program never makes. */
  flaw?: Move;
  sentences: string[];
}

function marksOf({ board, inside, missing, flaw }: Story): Mark[] {
  const squares = board.rows.flatMap((row, y) => [...row].map((_, x) => ({ x, y })));
  const outside = squares.filter(({ x, y }) => x >= inside.width || y >= inside.height);
  const marks = outside.map((at): Mark => ({ kind: "tint", at, tone: "goal" }));
  marks.push(...missing.map((at): Mark => ({ kind: "ring", at, tone: "goal" })));
  if (!flaw) return marks;
  const { from, direction } = flaw;
  const end = same(from, flaw.to) ? beyond(from, direction, 1) : flaw.to;
  return [
    ...marks,
    {
      kind: "arrow",
      at: beyond(from, direction, 0.32),
      to: beyond(end, direction, -0.24),
      tone: "goal",
    },
    { kind: "cross", at: between(from, end, 0.5), scale: 0.75 },
  ];
}

/** Shows the whole route until it is asked to play a part of it. */
export function believedRoute(story: Story): HTMLElement[] {
  const { board, moves, flaw, sentences } = story;
  const stage = new Stage(h("div", { class: "room" }).appendChild(h("canvas")), new Lens());
  const playback = Object.assign(new Playback(), { moves });
  const watching = new AbortController();
  const draw = (): void => {
    if (!picture.isConnected) {
      watching.abort();
      return;
    }
    const scene = routeScene(board, moves, wantsLessMotion() ? playback.target : playback.time);
    stage.draw(
      { ...scene, marks: [...scene.marks, ...marksOf(story)] },
      palettes[isDark() ? "dark" : "light"],
    );
  };
  const clock = new Clock((elapsed) => {
    const moved = playback.tick(elapsed);
    draw();
    return moved;
  });
  const play = (from: number, to: number): void => {
    playback.seek(from);
    playback.target = to;
    clock.wake();
  };
  // The style sheet gives it a transition of colour, so that a change of theme ends in that event.
  const look = {
    class: "picture",
    role: "img",
    "aria-label": t().believedRoute,
    ontransitionend: draw,
  };
  const picture: HTMLElement = h("div", look, stage.room);
  playback.seek(moves.length);
  stage.watch(picture, draw, watching.signal);

  const chips = moves.map((move, index) => {
    const name = `${index + 1}: ${commonWords[move.direction][language()]}`;
    const onclick = (): void => play(index, index + 1);
    return h(
      "button",
      { type: "button", class: move === flaw && "flaw", "aria-label": name, onclick },
      icon(move.direction),
    );
  });
  const words = h("div", { class: "story" }, ...sentences.map((sentence) => h("p", {}, sentence)));
  if (moves.length === 0) return [picture, words];
  const replay = button(t().replay, () => play(0, moves.length));
  return [picture, h("div", { class: "throws" }, replay, ...chips), words];
}
