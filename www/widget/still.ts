// A figure as a picture that needs no script: the same session, scene and shapes as the element.

import { failure } from "../engine/failure.ts";
import type { Board, Direction } from "../engine/index.ts";
import { checkedOptions } from "../engine/inputs.ts";
import { attributeOf, FIELDS, type Figure, readFigure, spellField } from "../model/figure.ts";
import { Search } from "../model/modes/search.ts";
import { Session, type Snapshot } from "../model/session.ts";
import { inRows, lineOfText, scaled } from "../picture/arrange.ts";
import { drawScene } from "../picture/draw.ts";
import { type Palette, palettes } from "../picture/palette.ts";
import { sceneOf } from "../picture/scenes/index.ts";
import { type Drawing, TILE } from "../picture/shapes.ts";
import { drawStrip, fitsStrip, MOST_FRAMES, MOST_SQUARES } from "../picture/strip.ts";
import { svgTag, writeTag } from "../picture/svg.ts";
import { drawTree, thousands } from "../picture/tree.ts";
import type { Language } from "../ui/language.ts";
import { describeBoard, describeMarks, describeRoute, describeRow, sentences } from "./describe.ts";
import { caption, describeEffort, describeStep } from "./modes/search/sentences.ts";
import { type Text, textIn } from "./text.ts";

/** The pixels of a square, as in the element, and the longest side of a board. */
const SQUARE = 56;
const LONGEST = 1280;
const TREE_SCALE = 0.75;
/** About a second's work. */
const MOST_STEPS = 10_000_000;

export { fitsStrip, MOST_FRAMES };

export interface Still {
  /** In pixels. `paint` draws it on a canvas. */
  drawing: Drawing;
  svg: string;
  /** What was drawn. Its `best` says whether the best route is known, proved and within the limit. */
  state: Snapshot;
}

const squareOf = ({ board }: Snapshot, largest: number): number =>
  Math.min(largest, LONGEST / Math.max(board.width, board.height));

function boardDrawing(state: Snapshot, palette: Palette, largest: number): Drawing {
  const pixels = squareOf(state, largest);
  return scaled(drawScene(sceneOf(state), palette, pixels), pixels / TILE);
}

function checkStrip(board: Board, throws: number): void {
  if (fitsStrip(board, throws)) return;
  const most = `${MOST_FRAMES} throws, and ${thousands(MOST_SQUARES)} squares in all its frames`;
  throw failure("bad-argument", `a strip has at most ${most}`);
}

function drawingOf(state: Snapshot, text: Text, strip: boolean): Drawing {
  const palette = palettes[state.figure.theme === "dark" ? "dark" : "light"];
  if (strip && state.mode === "view") {
    checkStrip(state.board, state.moves.length);
    return drawStrip(state, palette, squareOf(state, 32));
  }
  if (state.mode !== "search") return boardDrawing(state, palette, SQUARE);
  const { tree } = state;
  const rows = [[boardDrawing(state, palette, tree ? 36 : SQUARE)]];
  if (tree) {
    const drawing = drawTree(tree.roots, (node) => caption(text, node), palette);
    rows.push([scaled(drawing, TREE_SCALE)]);
  }
  rows.push([lineOfText(describeEffort({ state, text }), palette)]);
  return inRows(rows, palette);
}

/** Works out a figure's picture, pausing after each slice of a long search. It needs `init()`. */
export function* stillInSlices(
  figure: Figure,
  language: Language = "en",
  strip = false,
): Generator<Session, Still> {
  const session = new Session();
  session.calm = true;
  // An `at` past the end means the end, so only a search that is still going then is refused.
  const at = figure.at && Math.min(figure.at, MOST_STEPS + 1);
  session.show(strip ? { ...figure, mode: "view", at: 0 } : { ...figure, at });
  const { model } = session;
  try {
    if (model instanceof Search) {
      while (model.snapshot().racing) {
        model.tick(0);
        yield session;
      }
      if (model.snapshot().at > MOST_STEPS) {
        const most = thousands(MOST_STEPS);
        throw failure("bad-argument", `a picture goes at most ${most} steps into a search`);
      }
      while (model.growTree()) yield session;
    } else if (figure.mode !== "play" || strip) {
      while (model.wantsBest && session.work()) {
        if (strip) checkStrip(session.board, session.answer.best.atLeast);
        yield session;
      }
    }
  } finally {
    session.rest();
  }

  return stillOf(session.snapshot(), language, strip);
}

/** The picture of a state that is already worked out, so that new marks need no new search. */
export function stillOf(state: Snapshot, language: Language, strip = false): Still {
  const ui = { state, text: textIn(language) };
  const description = sentences(
    ...state.position.rows.map((_, y) => `${describeRow(ui, y)}.`),
    state.mode === "search"
      ? `${describeStep({ ...ui, state })} (${describeEffort({ ...ui, state })}).`
      : describeRoute(ui, state.moves),
    describeMarks(ui),
  );
  const head = [
    { name: "title", content: describeBoard(ui) },
    { name: "desc", content: description },
  ];
  const drawing = drawingOf(state, ui.text, strip);
  return { drawing, state, svg: writeTag(svgTag(drawing, head)) };
}

/** A whole SVG document of what the element shows with these properties. It needs no DOM. */
export function svg(
  board: Board | string,
  options: {
    mode?: Figure["mode"];
    route?: string | readonly Direction[];
    at?: number;
    limit?: number | "none";
    axes?: 0 | 1;
    marks?: string;
    theme?: Figure["theme"];
    strategy?: Figure["strategy"];
    order?: string;
    tree?: boolean;
    /** Gives a frame for each throw. */
    strip?: boolean;
  } = {},
): string {
  const { mode = "view", strip, ...rest } = checkedOptions(options);
  const given: Record<string, unknown> = { ...rest, mode, board };
  const attributes = new Map(
    FIELDS.map((field) => [attributeOf(field), spellField(field, given[field])]),
  );
  const figure = readFigure((name) => attributes.get(name) ?? null);
  const slices = stillInSlices(figure, "en", strip);
  for (;;) {
    const { done, value } = slices.next();
    if (done) return value.svg;
  }
}
