// A figure as a picture that needs no script: the same session, scene and shapes as the element.

import { failure } from "../engine/failure.ts";
import type { Board, Direction } from "../engine/index.ts";
import { checkedOptions } from "../engine/inputs.ts";
import { SLICES_A_SECOND } from "../engine/slices.ts";
import { attributeOf, FIELDS, type Figure, readFigure, spellField } from "../model/figure.ts";
import { Search } from "../model/modes/search.ts";
import { Session, type Snapshot } from "../model/session.ts";
import { drawScene } from "../picture/draw.ts";
import { type Palette, palettes } from "../picture/palette.ts";
import { sceneOf } from "../picture/scenes/index.ts";
import { type Drawing, TILE } from "../picture/shapes.ts";
import { scaled, sheet } from "../picture/sheet.ts";
import { svgTag, writeTag } from "../picture/svg.ts";
import { drawTree } from "../picture/tree.ts";
import type { Language } from "../ui/language.ts";
import { describeBoard, describeMarks, describeRoute, describeRow, sentences } from "./describe.ts";
import { caption, describeStep } from "./modes/search/sentences.ts";
import { type Text, textIn } from "./text.ts";

/** The pixels of a square, as in the element, and the longest side of a board. */
const SQUARE = 56;
const LONGEST = 1280;
const MOST_SLICES = 10 * SLICES_A_SECOND;
export const MOST_FRAMES = 200;
const FRAMES_A_ROW = 4;

export interface Still {
  /** In pixels. `paint` draws it on a canvas. */
  drawing: Drawing;
  svg: string;
  /** What was drawn. Its `best` says whether the best route is known, proved and within the limit. */
  state: Snapshot;
}

function boardDrawing(state: Snapshot, palette: Palette, largest: number): Drawing {
  const pixels = Math.min(largest, LONGEST / Math.max(state.board.width, state.board.height));
  return scaled(drawScene(sceneOf(state), palette, pixels), pixels / TILE);
}

/** One frame for each throw, showing the route up to it. */
function stripOf(state: Snapshot & { mode: "view" }, palette: Palette): Drawing {
  const { moves } = state;
  if (moves.length > MOST_FRAMES)
    throw failure("bad-argument", `a strip has at most ${MOST_FRAMES} throws`);
  const rows: Drawing[][] = [];
  for (let at = 1; at <= (moves.length || 1); at++) {
    if (at % FRAMES_A_ROW === 1) rows.push([]);
    rows.at(-1)?.push(boardDrawing({ ...state, moves: moves.slice(0, at), at }, palette, 32));
  }
  return sheet(rows, 12, palette.surface);
}

function drawingOf(state: Snapshot, text: Text, strip: boolean): Drawing {
  const palette = palettes[state.figure.theme === "dark" ? "dark" : "light"];
  if (strip && state.mode === "view") return stripOf(state, palette);
  if (state.mode !== "search" || !state.tree) return boardDrawing(state, palette, SQUARE);
  const tree = drawTree(state.tree.roots, (node) => caption(text, node), palette);
  return sheet([[boardDrawing(state, palette, 36)], [tree]], 12, palette.surface);
}

/** Works out a figure's picture, pausing after each slice of a long search. It needs `init()`. */
export function* stillInSlices(
  figure: Figure,
  language: Language = "en",
  strip = false,
): Generator<Session, Still> {
  const session = new Session();
  session.calm = true;
  session.show(strip ? { ...figure, mode: "view", at: 0 } : figure);
  const { model } = session;
  try {
    if (model instanceof Search) {
      for (let slices = 0; model.snapshot().racing; slices++) {
        if (slices > MOST_SLICES) throw failure("bad-argument", "`at` is too far into the search");
        model.tick(0);
        yield session;
      }
      while (model.growTree()) yield session;
    } else if (figure.mode !== "play" || strip) {
      while (model.wantsBest && session.work()) yield session;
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
    "moves" in state ? describeRoute(ui, state.moves) : describeStep({ ...ui, state }),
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
