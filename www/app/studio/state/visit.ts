// What the page knows about the board on show besides its figure, and how a tab remembers both.
import { type Figure, readFigure, writeFigure } from "../../../model/figure.ts";
import type { Pasted } from "./pasted.ts";
import type { Difficulty } from "./puzzles.ts";

const FORMAT = 3;
/** An entry is written at every change, so a list with more squares stays out of it. */
const MOST_LISTED_SQUARES = 50_000;

/** Where a board came from. Any edit makes it a drawing. */
export type Origin =
  | { kind: "example" | "link" | "file" | "blank" }
  | { kind: "row"; row: number }
  | { kind: "puzzle"; level: Difficulty }
  | { kind: "drawing"; drawing: string; saved: number };

/** The boards of one file or paste. */
export interface List {
  id: string;
  /** For the rows that brought no limit of their own. */
  limit: number;
  rows: readonly Pasted[];
}

export interface Visit {
  origin: Origin;
  /** Only a link leads to a replay. Its tab stays until the board changes. */
  hasReplay: boolean;
  /** Whether the board was opened to be played, and its answer has not been seen. */
  isSecret: boolean;
}

/** One entry of the tab's history. */
export interface Entry {
  figure: Figure;
  visit: Visit;
  /** The throws made in Play, as letters. */
  game: string;
  /** The limit that the user last set by hand. */
  ownLimit: number;
  /** It has no rows if they did not fit. */
  list?: List;
}

function fitsEntry({ rows }: List): boolean {
  let squares = 0;
  return rows.every(({ board }) => {
    squares += board.length;
    return squares <= MOST_LISTED_SQUARES;
  });
}

export function writeEntry({ figure, list, ...rest }: Entry): string {
  const entry = {
    format: FORMAT,
    ...rest,
    figure: writeFigure(figure),
    list: !list || fitsEntry(list) ? list : { ...list, rows: [] },
  };
  return JSON.stringify(entry, (_, value) => (value === Infinity ? "Infinity" : value));
}

/** Gives nothing for an entry that this page did not write. */
export function readEntry(state: unknown): Entry | undefined {
  try {
    const entry = JSON.parse(state as string, (_, value) =>
      value === "Infinity" ? Infinity : value,
    );
    if (entry.format !== FORMAT) return undefined;
    return { ...entry, figure: readFigure((name) => entry.figure[name] ?? null) };
  } catch {
    return undefined;
  }
}
