// A figure in words, for screen readers and for the description of a picture.
import type { Square } from "../engine/index.ts";
import type { Playing } from "../model/modes/replay.ts";
import { countThrows, type Move } from "../model/route.ts";
import type { Common } from "../model/session.ts";
import { BLOCK, type Cell, cellAt, find, GOAL, ICE, STONE } from "../model/squares.ts";
import type { Text } from "./text.ts";

/** All that a sentence is made from. */
export interface Telling<State = unknown> {
  state: State & Common;
  text: Text;
}

/** The most things in a list that is read out. */
export const MOST_LISTED = 30;

export const sentences = (...parts: (string | false | undefined)[]): string =>
  parts.filter(Boolean).join(" ");

export const cellName = (text: Text, cell: Cell): string => text.cells[+cell];

/** People count rows and columns from 1, unless the axes show otherwise. */
const firstOf = ({ figure }: Common): number => figure.axes ?? 1;

export const squareName = ({ state, text }: Telling, { x, y }: Square): string =>
  text.square(x + firstOf(state), y + firstOf(state));

export const describeSquare = (ui: Telling, square: Square): string =>
  `${cellName(ui.text, cellAt(ui.state.position, square) ?? ICE)}: ${squareName(ui, square)}`;

export function describeBoard(ui: Telling): string {
  const { position } = ui.state;
  const pieces = ([STONE, GOAL] as const).map((cell) => describeSquare(ui, find(position, cell)));
  return [ui.text.board(position.width, position.height), ...pieces].join(". ");
}

/** Such as "Row 2: Stone 3; Block 1, 5", with the columns of each thing. */
export function describeRow({ state, text }: Telling, y: number): string {
  const first = firstOf(state);
  const things = ([STONE, GOAL, BLOCK] as const).flatMap((cell) => {
    const columns = [...state.position.rows[y]].flatMap((digit, x) =>
      digit === cell ? x + first : [],
    );
    return columns.length > 0 ? `${cellName(text, cell)} ${columns.join(", ")}` : [];
  });
  return `${text.row(y + first)}: ${things.join("; ") || cellName(text, ICE)}`;
}

export function describeMove(ui: Telling, { direction, outcome, to }: Move): string {
  const { text } = ui;
  return `${text[direction]}. ${outcome === "stopped" ? text.stopped(squareName(ui, to)) : text[outcome]}`;
}

/** The throw that the reader has just moved to. A blocked one has no number. */
export function routeNews(ui: Telling<Playing>): string {
  const { told, moves } = ui.state;
  if (told === undefined) return "";
  if (told === 0) return ui.text.throws(0);
  const move = moves[told - 1];
  const number = move.outcome === "blocked" ? "" : `${countThrows(moves.slice(0, told))}: `;
  return number + describeMove(ui, move);
}

export function describeMarks(ui: Telling): string {
  const { ring, arrow } = ui.text;
  const marks = ui.state.marks.map(({ at, to, label }) =>
    to
      ? `${arrow}: ${squareName(ui, at)} → ${squareName(ui, to)}.`
      : `${label ? `“${label}”` : ring}: ${squareName(ui, at)}.`,
  );
  return sentences(...marks);
}

export const noneText = ({ state, text }: Telling): string =>
  state.figure.limit < Infinity ? text.noneWithin : text.noRoute;

/** How a route ends, which may be badly: its count, and a line under that. */
export function routeLines({ state, text }: Telling, moves: readonly Move[]): [string, string] {
  const outcome = moves.at(-1)?.outcome ?? "stopped";
  const throws = countThrows(moves);
  const { limit } = state.figure;
  const ending = outcome === "stopped" ? text.short : text[outcome];
  return [text.throws(throws), sentences(ending, throws > limit && text.overLimit(limit))];
}

export function describeRoute(ui: Telling, moves: readonly Move[]): string {
  if (moves.length === 0) return "";
  const ways = moves.slice(0, MOST_LISTED).map(({ direction }) => ui.text[direction]);
  const more = moves.length > MOST_LISTED ? "…" : ".";
  return `${ui.text.route}: ${ways.join(", ")}${more} ${routeLines(ui, moves).join(". ")}`;
}

/** What is known about the board: a headline, and a line under it. */
export function verdictLines({ state: { best, figure }, text }: Telling): [string, string] {
  const { status, atLeast, route } = best;
  const { limit } = figure;
  if (status === "impossible") return [text.impossible, text.proven];
  // A route as short as the bound is a shortest, even if the search has yet to finish.
  if (route.length === atLeast) {
    return [atLeast > limit ? text.needs(atLeast, limit) : text.throws(atLeast), text.shortest];
  }
  const range = route.length > 0 ? text.between(atLeast, route.length) : text.atLeast(atLeast);
  return [
    range + (status === "stopped" ? text.gaveUp : text.searching),
    sentences(
      atLeast > limit && text.overLimit(limit),
      route.length > 0 ? text.maybeShorter : text.maybeNone,
    ),
  ];
}
