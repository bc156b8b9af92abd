// A picture's shapes as SVG in the page.
import { createElement, type JSX } from "preact";
import { ART, block, goal } from "../picture/art.ts";
import type { Palette, Tone } from "../picture/palette.ts";
import { type Shape, TILE } from "../picture/shapes.ts";
import { svgTag, type Tag } from "../picture/svg.ts";

export function elementOf({ name, attributes, content = [] }: Tag): JSX.Element {
  const children = typeof content === "string" ? [content] : content.map(elementOf);
  return createElement(name, attributes ?? null, ...children);
}

interface PieceProps {
  kind: "block" | "goal" | keyof typeof ART;
  palette: Palette;
  tone?: Tone;
  text?: string;
}

function shapesOf({ kind, palette, tone = "accent", text = "" }: PieceProps): Shape[] {
  if (kind === "block") return block(palette);
  if (kind === "goal") return goal(palette);
  const mark = ART[kind]({ palette, colour: palette[tone], text, age: 0, length: 90, line: 12 });
  if (kind === "dotted") return [{ at: { x: -45, y: 0 }, parts: mark }];
  return kind === "crack" ? [...block(palette), ...mark] : mark;
}

/** One thing of the board by itself, for a tool or a legend. */
export function Piece(props: PieceProps): JSX.Element {
  const half = TILE / 2;
  const box = { left: -half, top: -half, width: TILE, height: TILE };
  const tag = svgTag({ ...box, shapes: shapesOf(props) });
  const attributes = { ...tag.attributes, class: "piece", "aria-hidden": "true" };
  return elementOf({ ...tag, attributes });
}
