// A route that breaks the real rules, which <curling-board> would refuse to play.

import type { Board } from "../../engine/index.ts";
import { between, beyond, same } from "../../model/squares.ts";
import { h } from "../../ui/dom.ts";
import { drawScene } from "../../widget/render/draw.ts";
import { type Palette, palettes } from "../../widget/render/palette.ts";
import { drawCross } from "../../widget/render/pieces.ts";
import { type DrawnMove, replayScene } from "../../widget/render/scene.ts";
import { texts } from "../../widget/text/index.ts";
import { button } from "../shell/controls.ts";
import { isDark, language } from "../shell/index.ts";
import { t } from "./text/index.ts";

export interface Story {
  board: Board;
  /** The part of it that is on the real board. The rest is tinted. */
  inside: Pick<Board, "width" | "height">;
  moves: readonly DrawnMove[];
  /** The throw to cross out: one of `moves`, or one that the program never makes. */
  flaw?: DrawnMove;
  sentences: string[];
}

const MILLISECONDS_PER_THROW = 700;
const ARROWS = { up: "↑", down: "↓", left: "←", right: "→" };

export function believedRoute(story: Story): HTMLElement[] {
  const { moves, flaw, sentences } = story;
  const picture = new Picture(story);
  const chips = moves.map((move, index) => {
    const name = `${index + 1}: ${texts[language()][move.direction]}`;
    const onclick = (): void => picture.play(index, index + 1);
    return h(
      "button",
      { type: "button", class: move === flaw && "flaw", "aria-label": name, onclick },
      ARROWS[move.direction],
    );
  });
  const words = h("div", { class: "story" }, ...sentences.map((sentence) => h("p", {}, sentence)));
  if (moves.length === 0) return [picture.element, words];
  const replay = button(t().replay, () => picture.play(0, moves.length));
  return [picture.element, h("div", { class: "throws" }, replay, ...chips), words];
}

/** Shows the whole route until it is asked to play a part of it. */
class Picture {
  #canvas = h("canvas", { role: "img", "aria-label": t().believedRoute });
  readonly element = h("div", { class: "picture" }, this.#canvas);
  #story: Story;
  #time: number;
  #frame = 0;

  constructor(story: Story) {
    this.#story = story;
    this.#time = story.moves.length;
    const sizes = new ResizeObserver(() =>
      this.element.isConnected ? this.#draw() : sizes.disconnect(),
    );
    sizes.observe(this.element);
    // The style sheet gives it a transition of colour, so that a change of theme ends in this event.
    this.element.ontransitionend = () => this.#draw();
  }

  play(from: number, to: number): void {
    cancelAnimationFrame(this.#frame);
    const isStill = matchMedia("(prefers-reduced-motion: reduce)").matches;
    const began = performance.now();
    const advance = (): void => {
      this.#time = isStill
        ? to
        : Math.min(to, from + (performance.now() - began) / MILLISECONDS_PER_THROW);
      this.#draw();
      if (this.#time < to && this.element.isConnected) this.#frame = requestAnimationFrame(advance);
    };
    advance();
  }

  #draw(): void {
    const { board, inside, moves, flaw } = this.#story;
    const { clientWidth, clientHeight } = this.element;
    const fitted = Math.min(clientWidth / board.width, clientHeight / board.height);
    const size = Math.max(1, Math.floor(fitted * devicePixelRatio));
    const canvas = Object.assign(this.#canvas, {
      width: board.width * size,
      height: board.height * size,
    });
    canvas.style.width = `${canvas.width / devicePixelRatio}px`;
    canvas.style.borderRadius = `${Math.min(12, fitted / 5)}px`;
    const context = canvas.getContext("2d");
    if (!context) return;
    const palette = palettes[isDark() ? "dark" : "light"];
    drawScene(context, replayScene(board, moves, this.#time), palette, size);
    context.setTransform(size, 0, 0, size, 0, 0);
    context.fillStyle = `${palette.goal}38`;
    context.rect(0, 0, board.width, board.height);
    context.rect(0, 0, inside.width, inside.height);
    context.fill("evenodd");
    if (flaw) crossOut(context, flaw, palette, size);
  }
}

function crossOut(
  context: CanvasRenderingContext2D,
  move: DrawnMove,
  palette: Palette,
  size: number,
): void {
  const { from, to = from, direction } = move;
  const end = same(from, to) ? beyond(from, direction, 1) : to;
  context.setTransform(size, 0, 0, size, size / 2, size / 2);
  context.strokeStyle = palette.goal;
  context.lineWidth = 0.09;
  context.beginPath();
  // Clear of what stands at either end.
  for (const { x, y } of [beyond(from, direction, 0.32), beyond(end, direction, -0.32)])
    context.lineTo(x, y);
  context.stroke();
  const middle = between(from, end, 0.5);
  context.translate(middle.x, middle.y);
  context.scale(0.75, 0.75);
  drawCross(context, palette);
}
