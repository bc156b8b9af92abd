// Everything that the page shows, as one plain value, and its form in the browser's history.
import { type Board, parse } from "../../../engine/index.ts";
import { type Figure, readFigure, spell, writeFigure } from "../../../model/figure.ts";
import { oneLine } from "../../../model/squares.ts";
import { PAGE_DEFAULTS } from "./link.ts";
import { type Difficulty, difficulties } from "./puzzles.ts";
import { readRecord, type Version, writeRecord } from "./shelf.ts";

const FORMAT = 2;
/** A history entry is written at every change, so a list with more squares stays out of it. */
const MOST_LISTED_SQUARES = 50_000;

export type Tab = Exclude<Figure["mode"], "view">;

/** Where a board came from. Any edit makes it a drawing. */
export type Origin =
  | { kind: "example" | "link" }
  | { kind: "file"; row?: number }
  | { kind: "puzzle"; level?: Difficulty }
  | { kind: "drawing"; drawing: string; saved: number };

export interface Sheet {
  /** Its `mode` is the tab, its `route` the Replay tab's, and its `at` where a link said to start. */
  figure: Figure & { mode: Tab };
  origin: Origin;
  /** The throws made in Play, as letters. */
  game: string;
  /** Only a link leads to a replay. Its tab stays until the board changes. */
  hasReplay: boolean;
  /** The user's drawing that this board took the place of. */
  leftBehind?: Version;
  /** The boards of a file. */
  list?: readonly Board[];
}

export function sheetOf(figure: Figure, origin: Origin): Sheet {
  const { mode, route } = figure;
  const hasReplay = mode === "replay" || (mode === "view" && route !== "");
  // The element's still figure has no tab of its own.
  const tab = mode === "view" ? "edit" : mode;
  return {
    figure: { ...figure, mode: tab, route: hasReplay ? route : "" },
    origin,
    game: "",
    hasReplay,
  };
}

/** The row of the list whose board is on show, if any. */
export function pickedRow({ origin, list, figure }: Sheet): number | undefined {
  const row = origin.kind === "file" ? origin.row : undefined;
  const board = list?.[row ?? -1];
  return board && oneLine(board) === figure.board ? row : undefined;
}

export function writeEntry({ figure, leftBehind, list = [], ...rest }: Sheet): object {
  let squares = 0;
  const fits = list.every(({ width, height }) => {
    squares += width * height;
    return squares <= MOST_LISTED_SQUARES;
  });
  return {
    version: FORMAT,
    ...rest,
    figure: writeFigure(figure),
    leftBehind: leftBehind && writeRecord(leftBehind),
    list: fits ? list.map(oneLine).join("\n") : "",
  };
}

interface Entry extends Pick<Sheet, "origin" | "game" | "hasReplay"> {
  version: number;
  figure: Record<string, string>;
  leftBehind?: object;
  list: string;
}

interface FirstFormat extends Pick<Figure, "board" | "limit" | "mode"> {
  route?: string;
  origin: Origin["kind"];
  leftBehind?: Pick<Figure, "board" | "limit">;
}

function upgrade({ origin: kind, leftBehind, route = "", ...figure }: FirstFormat): Entry {
  const saved = Date.now();
  return {
    version: FORMAT,
    figure: writeFigure({ ...PAGE_DEFAULTS, ...figure, route }),
    origin: kind === "drawing" ? { kind, drawing: figure.board, saved } : { kind },
    game: "",
    hasReplay: figure.mode === "replay" || route !== "",
    leftBehind: leftBehind && { ...leftBehind, version: 1, limit: spell(leftBehind.limit), saved },
    list: "",
  };
}

function isOrigin(origin: Origin): boolean {
  if (origin.kind === "drawing") return typeof origin.drawing === "string" && origin.saved >= 0;
  if (origin.kind === "puzzle") return !origin.level || origin.level in difficulties;
  return ["example", "link", "file"].includes(origin.kind);
}

/** Gives nothing for an entry that this page did not write, or cannot read. */
export function readEntry(state: unknown): Sheet | undefined {
  try {
    const { version, sheet } = state as { version: number; sheet: FirstFormat };
    const entry = version === 1 ? upgrade(sheet) : (state as Entry);
    const { origin, game, hasReplay } = entry;
    const figure = readFigure((name) => entry.figure[name] ?? null);
    if (entry.version !== FORMAT || figure.mode === "view") return undefined;
    if (!isOrigin(origin) || !/^[UDLR]*$/.test(game)) return undefined;
    return {
      figure: { ...figure, mode: figure.mode },
      origin,
      game,
      hasReplay,
      leftBehind: readRecord(entry.leftBehind),
      list: entry.list ? parse(entry.list) : undefined,
    };
  } catch {
    return undefined;
  }
}
